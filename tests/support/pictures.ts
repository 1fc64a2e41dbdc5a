import { contentId } from "../../shared/game/content-id.ts";

/** Begins and ends as a JPEG does, which is all that a server looks at. */
export function jpeg(number: number, length = 100) {
  const bytes = Buffer.alloc(length, `${number},`);
  bytes.set([255, 216, 255]);
  bytes.set([255, 217], length - 2);
  return { bytes, id: contentId(bytes), data: bytes.toString("base64") };
}

/** Cards that differ only in their pictures and answers. */
export const setWith = (pictures) => ({
  kind: "set",
  name: "Animals",
  items: pictures.map(({ id }, number) => ({
    prompt: "What is this?",
    right: [`animal ${number}`],
    wrong: [],
    picture: { id, description: `Picture ${number}` },
  })),
});
