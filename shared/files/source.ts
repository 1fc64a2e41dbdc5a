import type { Sheet } from "./table.ts";
import { decodeText, UNREADABLE } from "./text.ts";

export const MOST_MEGABYTES = 5;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
export const MOST_UNPACKED_MEGABYTES = 20;
export const MOST_LINES = 50_000;
export const MOST_SECONDS = 5;

export interface Unopened {
  problem: "too-big" | "unpacks-too-big" | "too-many" | "too-slow" | "old-browser" | "unsupported" | "encoding";
  /** The name of a format that is not read. */
  format?: string;
  line?: number;
}

/** A paste, a text file's bytes, or what `workbook.ts` made of a workbook's. */
export type Input = string | Uint8Array | Sheet[] | Unopened;

const FORMATS = { ".xls/.doc": /^\xd0\xcf.\xe0/, PDF: /^%PDF/, RTF: /^\{\\rtf/, PNG: /^\x89PNG/, JPEG: /^\xff\xd8/ };
const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 8));

export function isWorkbook(input: Input): input is Uint8Array {
  return input instanceof Uint8Array && input.length <= MOST_BYTES && startOf(input).startsWith("PK\x03\x04");
}

/** Text with plain line ends, or sheets. */
export function sourceOf(input: Input, encoding?: string): string | Sheet[] | Unopened {
  if (typeof input !== "string" && !(input instanceof Uint8Array)) return input;
  if (input.length > MOST_BYTES) return { problem: "too-big" };
  const [start, written] = typeof input === "string" ? ["", input] : [startOf(input), decodeText(input, encoding)];
  const format = Object.entries(FORMATS).find(([, signature]) => signature.test(start))?.[0];
  if (format) return { problem: "unsupported", format };
  // biome-ignore lint/suspicious/noControlCharactersInRegex: old Windows programs end a file with Ctrl-Z
  const text = written.replace(/^\ufeff+|\x1a$/g, "").replace(/\r\n?/g, "\n");
  const lines = text.trimEnd().split("\n", MOST_LINES + 1);
  // Where the encoding is known, a few unreadable rows are skipped like any others.
  const isKnown = encoding || /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(start);
  const line = lines.findIndex((each) => each.includes("\0") || (!isKnown && each.includes(UNREADABLE))) + 1;
  if (start && line) return { problem: "encoding", line };
  return lines.length > MOST_LINES ? { problem: "too-many" } : text;
}
