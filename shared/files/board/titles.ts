import { hintsAtOrder } from "./columns.ts";
import { BOTH_KINDS, DATE, KIND, KINDS } from "./spelling.ts";

export const OPENS_LIST = new RegExp(`^\\W*${KIND} ?:`);
const MISSPELT_LIST = /\b(sn\w+|lad\w+|[snake]{4,}|[laders]{5,})\W+\d{1,3}\D{1,4}\d/;
const GAME = new RegExp(BOTH_KINDS);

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
