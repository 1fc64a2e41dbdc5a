import { Rejection } from "./problem.ts";

// Browsers and Node both have these, but shared/ sees the types of neither.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

export const MOST_BYTES = 64 * 1024;

/** The text of a file or a paste, with `\n` for every line end and no byte-order mark. */
export function decode(input: Uint8Array | string): string {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input.slice(0, MOST_BYTES + 1)) : input;
  if (bytes.length > MOST_BYTES) throw new Rejection({ kind: "too-big" });
  const text = characters(bytes);
  if (/\0|^(%PDF|\{\\rtf)/.test(text)) throw new Rejection({ kind: "not-text" });
  return text.replace(/\r\n?/g, "\n");
}

function characters(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no dashes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, UTF-16 shows in the zero byte that follows or leads every digit and space.
  const lean = bytes.reduce((sum, byte, index) => (byte ? sum : sum + (index % 2 ? 1 : -1)), 0);
  return lean === 0 ? "utf-8" : lean > 0 ? "utf-16le" : "utf-16be";
}
