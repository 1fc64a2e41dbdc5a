import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** What stands in the text for bytes that mean nothing in the encoding. */
export const UNREADABLE = "\ufffd";

/** A byte-order mark decides the encoding, or else `encoding` does. Nothing is guessed. */
export function decodeText(bytes: Uint8Array, encoding = "utf-8"): string {
  return legacyHookDecode(bytes, encoding);
}
