import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MOST_BYTES } from "../../shared/files/source.ts";
import { quoted } from "./flags.ts";

/** One byte past the limit is enough to refuse a file, however large it is. */
export function startOf(path: string, ifMissing = "does not exist"): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: MOST_BYTES })).catch(({ code = "" }: NodeJS.ErrnoException) => {
    const why = { ENOENT: ifMissing, EISDIR: "is a folder, not a file", EACCES: "cannot be read (permission denied)" };
    throw new Error(`${quoted(path)} ${why[code as keyof typeof why] ?? `cannot be read (${code})`}.`);
  });
}
