import { MOST_QUESTIONS } from "../../questions/sources.ts";
import { decodeText, UNREADABLE } from "../text.ts";
import { isAiken, readAiken } from "./aiken.ts";
import { isAnki, readAnki } from "./anki.ts";
import { findHeadings } from "./headings.ts";
import { type Choices, MOST_BYTES, MOST_LINES, type Reading, stopped } from "./reading.ts";
import { readRows } from "./rows.ts";
import { findSeparator, splitRows } from "./separator.ts";

const ZIP = "PK\x03\x04";
/** How an old Excel or Word file, a PDF, rich text and pictures begin. */
const OTHER_FORMATS = ["\xd0\xcf\x11\xe0", "%PDF", "{\\rtf", "\x89PNG", "\xff\xd8\xff"];
const BYTE_ORDER_MARKS = ["\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"];
const EXCEL_SEPARATOR_LINE = /^"?sep=(.)"?$/im;

/** The questions in a file or in pasted text, or else what has to be settled first. */
export async function readQuestions(input: Uint8Array | string, choices: Choices = {}): Promise<Reading> {
  if (input.length > MOST_BYTES) return stopped("too-big");
  const reading = typeof input === "string" ? readText(input, choices) : await readBytes(input, choices);
  return reading.questions.length > MOST_QUESTIONS ? stopped("too-many") : reading;
}

async function readBytes(bytes: Uint8Array, choices: Choices): Promise<Reading> {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const startsWith = (signature: string): boolean => start.startsWith(signature);
  if (startsWith(ZIP)) return (await import("./workbook.ts")).readWorkbook(bytes, choices);
  if (OTHER_FORMATS.some(startsWith)) return stopped("unsupported");

  const text = decodeText(bytes, choices.encoding);
  // Where the encoding is known, a few unreadable rows are skipped like any others.
  const isKnown = choices.encoding !== undefined || BYTE_ORDER_MARKS.some(startsWith);
  const at = text.includes("\0") ? text.indexOf("\0") : isKnown ? -1 : text.indexOf(UNREADABLE);
  if (at < 0) return readText(text, choices);
  return stopped("encoding", { example: { row: text.slice(0, at).split(/\r\n?|\n/).length, cells: [] } });
}

function readText(written: string, choices: Choices): Reading {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: old Windows programs end a file with Ctrl-Z
  const whole = written.replace(/^\ufeff+|\x1a$/g, "").replace(/\r\n?/g, "\n");
  if (!whole.trim()) return stopped("empty");
  if (whole.split("\n", MOST_LINES + 1).length > MOST_LINES) return stopped("too-many");
  if (isAnki(whole)) return readAnki(whole, choices);

  const [firstLine = ""] = whole.split("\n", 1);
  const declared = EXCEL_SEPARATOR_LINE.exec(firstLine)?.[1];
  const text = declared ? whole.slice(firstLine.length) : whole;
  const given = choices.separator ?? declared;
  const { separator, isSure } = given ? { separator: given, isSure: true } : findSeparator(text);
  const rows = separator && isSure ? splitRows(text, separator) : undefined;
  if (!given && isAiken(text) && !findHeadings(rows ?? [])) return readAiken(text);
  return rows ? { ...readRows(rows, choices), separator } : stopped("separator", { separator });
}
