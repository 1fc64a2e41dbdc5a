import type { Draft } from "./draft.ts";
import { takeName, takeSize } from "./headings.ts";
import { readJumpList } from "./jump-list.ts";
import { type Problem, quote, Rejection, refuse } from "./problem.ts";
import { DATE, type JumpKind, KIND, KINDS, respell } from "./spelling.ts";
import { cellsOf, hintsAtOrder, readRow, runsBackwards, type Table, tableUnder } from "./table.ts";

/** Room for every jump of the largest board. It also bounds the time that a pattern can take. */
const LONGEST_LINE = 3000;

const BLANK = /^[-\s,;|:"=_*+#]*$/;
const OPENS_LIST = new RegExp(`^\\W*${KIND} ?:`);
const OPENS_JUMPS = new RegExp(`${OPENS_LIST.source}|^\\d{1,3}[,;\\t]+[^,;\\t]`);

interface Reading extends Draft {
  heading?: JumpKind | undefined;
  table?: Table | undefined;
}

/** Reads typed lists and spreadsheets alike, since a file may be a little of each. */
export function readLines(text: string): Draft {
  const reading: Reading = { entries: [] };
  /** An unreadable line near the top: a title if a header follows it, and otherwise a mistake. */
  let doubt: Rejection | undefined;

  for (const [line, written] of numberedRows(text)) {
    if (BLANK.test(respell(written))) continue;
    if (written.length > LONGEST_LINE) refuse("unclear", line, written);
    const rest = respell(takeName(reading, written, line));
    const table = tableUnder(rest, reading.table);
    if (table) {
      reading.table = table;
      if (table.pairs.length && reading.entries.length === 0) doubt = undefined;
      continue;
    }
    const row = takeSize(reading, rest, line, !!reading.table);
    if (BLANK.test(row)) continue;

    const mayBeTitle = !(reading.entries.length || reading.table || reading.heading || OPENS_JUMPS.test(row));
    try {
      readLine(reading, row, line);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      quoteAsWritten(error.problem, written);
      if (!mayBeTitle) throw doubt ?? error;
      if (!isPlainlyTitle(row)) doubt ??= error;
    }
  }
  if (doubt) throw doubt;
  if (reading.entries.length === 0) throw new Rejection({ kind: "no-jumps" });
  return reading;
}

/** A quoted cell may hold line breaks, so a row can span several lines. It is numbered by its first. */
function numberedRows(text: string): [line: number, row: string][] {
  let next = 1;
  return text
    .replace(/(^|[,;\t])("[^"]*")+(?=[,;\t]|$)/gm, (cell) => cell.replace(/\n/g, "\r"))
    .split("\n")
    .map((row) => {
      const line = next;
      const parts = row.split("\r");
      next += parts.length;
      return [line, parts.join(" ")];
    });
}

/** Reading lowers the case and drops small words, but the writer must be able to find the quote. */
function quoteAsWritten(problem: Problem, written: string): void {
  if (!("text" in problem)) return;
  const spelt = respell(written);
  const at = spelt.indexOf(problem.text);
  if (at < 0) problem.text = quote(written);
  else if (spelt.length === written.length) problem.text = quote(written.slice(at, at + problem.text.length));
}

function readLine(reading: Reading, row: string, line: number): void {
  if (OPENS_LIST.test(row) && /\d/.test(row)) reading.table = undefined;
  const { table, heading } = reading;
  if (table && /\d/.test(row)) {
    const inOrder = table.pairs.length === 1 && runsBackwards(table, table.pairs[0] ?? [], heading) === false;
    // A row typed without the header's separator is still plain, if it can only run one way.
    if (!inOrder || cellsOf(row, table.separator).length > 1) {
      readRow(reading, table, row, line, heading);
      return;
    }
  }
  const list = readJumpList(/[;\t]/.test(row) ? row.replace(/,0+\b/g, ".0") : row, line, heading);
  reading.entries.push(...list.entries);
  reading.heading = list.heading;
}

/** "Class 4 board" is a title. "Snaks: 16-6", "16,six" and "16-Jun" may be jumps that went wrong. */
function isPlainlyTitle(row: string): boolean {
  if (hintsAtOrder(row)) return false;
  if (!/\d/.test(row)) return true;
  const words = row
    .replace(DATE, "")
    .replace(KINDS, "")
    .replace(/\b(19|20)\d\d(-\d+)?\b/g, "");
  const uncounted = words.replace(/(\p{L}{3}) #?\d+(?! ?([-,;\t>]|to\b) ?\w|\d)/u, "$1");
  return /\p{L}/u.test(words) && !/\b\d/.test(uncounted) && !/\b(from|at) \d\d?\b/.test(words);
}
