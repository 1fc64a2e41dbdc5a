import { hintsAtOrder, notesIn, type Table, tableUnder } from "./columns.ts";
import { type Draft, stateName, stateSize, stateWorld } from "./draft.ts";
import { BOTH_KINDS, DATE, KIND, KINDS, respell, TIMES } from "./spelling.ts";

export const OPENS_LIST = new RegExp(`^\\W*${KIND} ?:`);
const MISSPELT_LIST = /\b(sn\w+|lad\w+|[snake]{4,}|[laders]{5,})\W+\d{1,3}\D{1,4}\d/;
const GAME = new RegExp(BOTH_KINDS);
const FIELD = /^[\s,;"\ufeff]*(?:board )?(name|world)"?\s*([:：=,;\t])(.*)/i;
const NEXT_FIELD = new RegExp(`(?:size|${KIND}) ?[:=][ [(]*\\d.*`, "i");
const STATED_SIZE = new RegExp(
  `(?:(?:board |grid )?\\bsize|^"?(?:grid|rows|columns|squares(?=\\W+\\d+\\W*$)))\\b"?(?: ?[:=,;\\t][\\s",;]*| (?=\\d))([^\\s",;]+(?: ?(?:${TIMES.source}) ?\\d+)?)(?: squares)?`,
);
const AFTER_SIZE = `square|board|grid|game|with|and|by|x|${KIND}`;
const OTHER_SIZE = new RegExp(`\\b(class|group|font|shoe) size|\\bsize \\d+ (?!${AFTER_SIZE})\\p{L}`, "u");
const SIZE_IN_WORDS = [
  /\b(\d+ ?(?:[x×]|by) ?\d+)\b(?: board| grid)?/,
  /\b((\d+)\ufffd\2)\b(?: board| grid)?/,
  /\b([2-9]\d|1\d\d)(?: squares|-square)\b/,
  /\bsquares:? 1 ?(?:-|to) ?(25|36|49|64|81|100|121|144)\b/,
];

/** Reads a name or a world, and gives what is left of the line. */
export function takeField(draft: Draft, written: string, line: number): string {
  const [, field = "", mark = "", value = ""] = FIELD.exec(written) ?? [];
  const inCells = /[,;\t]/.test(mark);
  if (!mark || (inCells && tableUnder(respell(written)))) return written;
  const rest = NEXT_FIELD.exec(value)?.[0] ?? "";
  const bare = value.slice(0, value.length - rest.length).replace(/^[\s,;]+|[\s,;]+$/g, "");
  const unquoted = /^\s*"/.test(written) && !inCells ? bare.replace(/"$/, "") : bare.replace(/^"(.*)"$/, "$1");
  (/name/i.test(field) ? stateName : stateWorld)(draft, unquoted.replace(/""/g, '"'), line);
  return rest;
}

/** Reads a size, and gives what is left of the line. Inside a table, a bare 8x8 belongs to its column. */
export function takeSize(draft: Draft, text: string, line: number, table: Table | undefined): string {
  const isInNote = table && notesIn(table, text).some((note) => STATED_SIZE.test(note));
  if (isInNote || OTHER_SIZE.test(text)) return text;
  return [STATED_SIZE, ...(table ? [] : SIZE_IN_WORDS)].reduce((rest, pattern) => {
    const [said = "", size] = pattern.exec(rest) ?? [];
    if (size) stateSize(draft, size, line);
    return rest.replace(said, "");
  }, text);
}

/** "Snakes and Ladders 1-100" could be read as a jump. It is one only as the start of a list with no other labels. */
export function isTitleWithRange(row: string, labelsFollow: boolean): boolean {
  if (!GAME.test(row)) return labelsFollow && /^\W*1 ?(-|to) ?100\W*$/.test(row);
  return row.match(/\d+/g)?.length === 2 && (labelsFollow || !row.includes(":"));
}

/** For a line that cannot be read. "Class 4 board" is a title; "Snaks: 16-6", "16,six" and "16-Jun" are not. */
export function mayBeJump(row: string, isAboveHeader: boolean): boolean {
  if (/^\W*(# |\/\/|totals?\b)/.test(row)) return false;
  const words = row.replace(DATE, "").replace(GAME, "title");
  if (OPENS_LIST.test(row) || /^\d{1,3}[,;\t]+[^,;\t]/.test(row) || MISSPELT_LIST.test(words)) return true;
  if (isAboveHeader) return false;
  if (hintsAtOrder(row) || /^\p{L}+ to \p{L}+$/u.test(row)) return true;
  if (!/\d/.test(row)) return false;
  const plain = words.replace(KINDS, "").replace(/\b(19|20)\d\d(-\d+)?\b| \d+ of \d+\b/g, "");
  const uncounted = plain.replace(/(\p{L}{3}) #?\d+(?! ?([-,;\t>]|to\b) ?\w|\d)/u, "$1");
  return !/\p{L}/u.test(plain) || /\b\d/.test(uncounted) || /\b(from|at) \d\d?\b/.test(plain);
}
