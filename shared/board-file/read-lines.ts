import { type Draft, stateName, stateSize } from "./draft.ts";
import { readJumpList } from "./jump-list.ts";
import { Refusal, refuse } from "./problem.ts";
import { DATE, type JumpKind, KIND, KINDS, respell } from "./spelling.ts";
import { cellsOf, readRow, runsBackwards, type Table, tableUnder } from "./table.ts";

/** Room for every jump of the largest board. It also bounds the time that a pattern can take. */
const LONGEST_LINE = 3000;

const BLANK = /^[-\s,;|:"=_*+#]*$/;
const NAME = /^[\s,;"\ufeff]*(?:board )?name"?\s*([:：=,;\t])(.*)/i;
const AFTER_NAME = new RegExp(`(?:size|${KIND}) ?[:=][ [(]*\\d.*`, "i");
const STATED_SIZE = /(?:board |grid )?\bsize\b"?(?: ?[:=,;\t][\s",;]*| (?=\d))([^\s",;]+(?: ?(?:[x×*]|by) ?\d+)?)/;
const BARE_SIZE = /\b(\d+ ?(?:[x×]|by) ?\d+)\b(?: board| grid)?/;
const OPENS_LIST = new RegExp(`^\\W*${KIND} ?:`);

interface Reading extends Draft {
  heading?: JumpKind | undefined;
  table?: Table | undefined;
}

/** Reads typed lists and spreadsheets alike, since a file may be a little of each. */
export function readLines(text: string): Draft {
  const reading: Reading = { entries: [] };
  /** An unreadable line near the top: a title if a header follows it, and otherwise a mistake. */
  let doubt: Refusal | undefined;

  text.split("\n").forEach((written, index) => {
    const line = index + 1;
    if (BLANK.test(respell(written))) return;
    if (written.length > LONGEST_LINE) refuse("unclear", line, written);
    const rest = respell(takeName(reading, written, line));
    const table = tableUnder(rest);
    if (table) {
      reading.table = table;
      if (table.pairs.length && reading.entries.length === 0) doubt = undefined;
      return;
    }
    const row = takeSize(reading, rest, line);
    if (BLANK.test(row)) return;

    const atTop = reading.entries.length === 0 && !reading.table && !reading.heading;
    try {
      readLine(reading, row, line);
    } catch (error) {
      if (!atTop || !(error instanceof Refusal)) throw doubt ?? error;
      if (!isPlainlyTitle(row)) doubt ??= error;
    }
  });
  if (doubt) throw doubt;
  if (reading.entries.length === 0) throw new Refusal({ kind: "no-jumps" });
  return reading;
}

/** Gives what is left of the line. */
function takeName(reading: Reading, written: string, line: number): string {
  const [, mark = "", value = ""] = NAME.exec(written) ?? [];
  const inCells = /[,;\t]/.test(mark);
  if (!mark || (inCells && tableUnder(respell(written)))) return written;
  const rest = AFTER_NAME.exec(value)?.[0] ?? "";
  const name = value.slice(0, value.length - rest.length).replace(/^[\s,;]+|[\s,;]+$/g, "");
  const unquoted = /^\s*"/.test(written) && !inCells ? name.replace(/"$/, "") : name.replace(/^"(.*)"$/, "$1");
  stateName(reading, unquoted.replace(/""/g, '"'), line);
  return rest;
}

/** Gives what is left of the line. Inside a table, a bare 8x8 belongs to its column. */
function takeSize(reading: Reading, text: string, line: number): string {
  const found = STATED_SIZE.exec(text) ?? (reading.table ? null : BARE_SIZE.exec(text));
  if (!found) return text;
  stateSize(reading, found[1] as string, line);
  return text.replace(found[0], "");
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
  if (!/\d/.test(row)) return true;
  const words = row
    .replace(DATE, "")
    .replace(KINDS, "")
    .replace(/\b(19|20)\d\d(-\d+)?\b/g, "");
  const uncounted = words.replace(/(\p{L}{3}) #?\d+(?! ?([-,;\t>]|to\b) ?\w|\d)/u, "$1");
  return /\p{L}/u.test(words) && !/\b\d/.test(uncounted) && !/\b(from|at) \d\d?\b/.test(words);
}
