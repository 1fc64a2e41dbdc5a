import * as z from "zod/mini";
import { contentId } from "../game/content-id.ts";
import { LARGEST_PICTURE_BYTES } from "../questions/sources.ts";
import { accept, refuse } from "../room/result.ts";
import type { Handlers } from "./messages.ts";

/** How long a picture outlives the last set that named it, since Undo, a draft or an unsent edit may name it again. */
export const UNUSED_PICTURE_MS = 7 * 24 * 60 * 60_000;

/** Each picture once, in base 64, under the id of its bytes. A write resolves only when it would survive a crash. */
export interface PictureStore {
  get(id: string): string | undefined | Promise<string | undefined>;
  put(id: string, data: string): Promise<void>;
}

/** A page makes every picture a JPEG, and nothing else is kept. */
export function isPicture(bytes: Uint8Array): boolean {
  const isJpeg = `${bytes.subarray(0, 3)} ${bytes.subarray(-2)}` === "255,216,255 255,217";
  return isJpeg && bytes.length <= LARGEST_PICTURE_BYTES;
}

export function pictureData(bytes: Uint8Array): string {
  return z.util.uint8ArrayToBase64(bytes);
}

/** Undefined unless this is a picture that may be kept. */
export function pictureBytes(data: string | null): Uint8Array | undefined {
  const bytes = data && z.base64().safeParse(data).success && z.util.base64ToUint8Array(data);
  return bytes && isPicture(bytes) ? bytes : undefined;
}

/** Nothing lists pictures, and an id cannot be guessed, so only those who are sent a question can get its picture. */
export function pictureHandlers(store: PictureStore): Handlers<"picture:put" | "picture:get"> {
  return {
    "picture:put": ({ data }) => {
      const bytes = pictureBytes(data);
      if (!bytes) return refuse((data.length * 3) / 4 > LARGEST_PICTURE_BYTES ? "too-big" : "bad-request");
      const id = contentId(bytes);
      return store.put(id, data).then(
        () => accept({ id }),
        () => refuse("not-saved"),
      );
    },
    "picture:get": async ({ id }) => accept((await store.get(id)) ?? null),
  };
}
