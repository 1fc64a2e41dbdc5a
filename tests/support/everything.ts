import { HEADER } from "../../shared/protocol/everything/archive.ts";
import { readEverything } from "../../shared/protocol/everything/file.ts";
import { loadEverything } from "../../shared/protocol/everything/load.ts";
import { checked } from "../../shared/protocol/everything/portable.ts";
import { saveEverything } from "../../shared/protocol/everything/save.ts";

export async function savedBytes(link) {
  const saved = await saveEverything(link);
  if (!saved.ok) throw new Error(`Save was refused: ${saved.reason}`);
  return Buffer.concat(saved.value.chunks);
}

/** All that a file holds, laid out as in the first format, or why it is refused. */
export async function contentsOf(bytes) {
  const file = await readEverything(bytes);
  if (typeof file === "string") return file;
  const contents = { ...HEADER, results: [], games: [], lessons: [], library: [] };
  for (const { part, read } of file.pages)
    contents[part].push(...read().map((item) => checked(part, file.whole(item))));
  return contents;
}

/** Loads a file's bytes, or contents that have been edited. */
export async function loadFile(link, file) {
  const read = await readEverything(file instanceof Uint8Array ? file : Buffer.from(JSON.stringify(file)));
  if (typeof read === "string") throw new Error(`The file was refused: ${read}`);
  return loadEverything(link, read);
}
