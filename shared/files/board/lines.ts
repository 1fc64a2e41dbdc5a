import { parseTable, type Row, separatorsIn } from "../table.ts";
import { readRow, startsFirst, type Table, tableUnder } from "./columns.ts";
import { type Draft, kindOf, setAside } from "./draft.ts";
import { isTitleWithRange, mayBeJump, OPENS_LIST, takeField, takeSize } from "./headings.ts";
import { readJumpList } from "./jump-list.ts";
import { attempt, type Quote, quote, Rejection, refuse } from "./problem.ts";
import { type JumpKind, KIND, kindIn, respell } from "./spelling.ts";

/** Room for every jump of the largest board. They also bound the time that reading takes. */
const LONGEST_LINE = 3000;
const MOST_LINES = 1000;
const BLANK = /^(sep=.)?[-\s,;|:"=_*+#]*$/;
/** Two cells of a word or two each, other than a spreadsheet's own A and B. */
const TWO_TITLES = /^[\s",;|]*(?!a\W+b\W*$)(?:[^\d\s",;|:]+(?: [^\d\s",;|:]+)?(?: ?"?[,;|\t][\s",;|]*|[ "]*$)){2}$/u;
const COUNTED_LABEL = new RegExp(`(?:^\\W*|[,.;] (?=\\d+ ${KIND} ?:))(\\d+) (${KIND})|(${KIND}) \\((\\d+)\\)`, "g");

interface Reading extends Draft {
  heading?: JumpKind | undefined;
  table?: Table | undefined;
  /** Each "2 snakes", or 2 on a line of its own, with the number of jumps before it. */
  counts: (Quote & { count: number; kind?: JumpKind | undefined; after: number })[];
}

/** Every line is understood, or set aside for the user to see, or refused because it may be a jump gone wrong. */
export function readLines(text: string): Draft {
  const reading: Reading = { entries: [], setAside: new Map(), counts: [] };
  const { entries, counts } = reading;
  const rows = rowsOf(text);
  const excess = rows.find((row, index) => row.text.length > LONGEST_LINE || index >= MOST_LINES);
  if (excess) refuse("unclear", excess.line, excess.text);
  const firstHeader = rows.find((row) => tableUnder(respell(row.text))?.pairs.length)?.line ?? 0;
  const lastLabel = rows.reduce((last, row) => (kindIn(respell(row.text)) ? row.line : last), firstHeader);

  for (const { line, text: written } of rows) {
    const rest = respell(takeField(reading, written, line));
    const table = tableUnder(rest, reading.table);
    if (table) reading.table = { ...table, line };
    const row = table ? "" : takeSize(reading, rest, line, reading.table);
    if (BLANK.test(row)) continue;

    const isAboveHeader = entries.length === 0 && line < firstHeader;
    const isTitle = entries.length === 0 && isTitleWithRange(row, line < lastLabel);
    const outcome = isTitle || attempt(() => readLine(reading, row, line, isAboveHeader));
    if (outcome instanceof Rejection && mayBeJump(row, isAboveHeader)) throw quotedAsWritten(outcome, written);
    // The words around a size, as in "Board with 64 squares", belong to it.
    if (outcome && (row === rest || /\d/.test(row))) setAside(reading, written, line);
    // What was set aside may be a misspelt heading.
    if (outcome && entries.length > 0) reading.heading = undefined;
  }
  counts.forEach(({ line, text, count, kind, after }, at) => {
    const counted = kind ? entries.filter((one) => kindOf(one) === kind) : entries.slice(after, counts[at + 1]?.after);
    if (counted.length !== count) refuse(kind ? "miscounted" : "unpaired", line, text);
  });
  if (!entries[0]) throw new Rejection({ kind: "no-jumps" });
  const above = rows[rows.findIndex(({ line }) => line === entries[0]?.line) - 1];
  const isUnexplained = !reading.table && !entries.some(({ kind }) => kind) && reading.setAside.size > 0;
  const titles = respell(above?.text ?? "");
  if (isUnexplained && TWO_TITLES.test(titles) && !startsFirst(titles)) reading.unknownHeadings = above;
  return reading;
}

/** The lines that say something. A quoted cell may hold line breaks, and then its row counts as one. */
function rowsOf(source: string): Quote[] {
  const linesOf = ({ text, badQuotes }: Row): string[] => (badQuotes ? text.split("\n") : [text.replace(/\n/g, " ")]);
  return parseTable(source, separatorsIn(source)[0]?.separator ?? ",")
    .rows.flatMap((row) => linesOf(row).map((text, at) => ({ line: row.line + at, text })))
    .filter(({ text }) => text && !BLANK.test(respell(text)));
}

function readLine(reading: Reading, row: string, line: number, isAboveHeader: boolean): void {
  if (OPENS_LIST.test(row) && /\d/.test(row)) reading.table = undefined;
  const { table, heading, entries, counts } = reading;
  const after = entries.length;
  if (table && /\d/.test(row)) {
    const found = attempt(() => readRow(reading, table, row, line, heading));
    // Under a later heading, an earlier header holds only for the rows that make sense by it.
    const fits = Array.isArray(found) && found.every((each) => kindOf(each) === kindOf({ jump: each.jump }));
    if (fits || !(table.hasEnded && heading)) {
      if (found instanceof Rejection) throw found;
      return void entries.push(...found);
    }
  } else if (/^ ?\d+ ?$/.test(row) && !isAboveHeader && (after === 0 || counts.some(({ kind }) => !kind)))
    return void counts.push({ line, text: quote(row), count: Number(row), after });

  const uncounted = row.replace(COUNTED_LABEL, " $2$3");
  const list = readJumpList(/[;\t]/.test(row) ? uncounted.replace(/,0+\b/g, ".0") : uncounted, line, heading);
  for (const [said, before, , , behind] of row.matchAll(COUNTED_LABEL))
    counts.push({ line, text: quote(said), count: Number(before ?? behind), kind: kindIn(said), after });
  entries.push(...list.entries);
  reading.heading = list.heading;
  if (table && after > 0) table.hasEnded = true;
}

/** Reading lowers the case and drops small words, but the writer must be able to find the quote. */
function quotedAsWritten({ problem }: Rejection, written: string): Rejection {
  if (!("text" in problem)) return new Rejection(problem);
  const spelt = respell(written);
  const at = spelt.indexOf(problem.text);
  const found = spelt.length === written.length ? written.slice(at, at + problem.text.length) : problem.text;
  return new Rejection({ ...problem, text: quote(at < 0 ? written : found) });
}
