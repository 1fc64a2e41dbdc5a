/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse/papaparse.min.js";
import { tidy } from "./text.ts";

export const SEPARATORS = ["\t", ";", "|", ","];
/** What somebody may have typed between two cells. Prose and sums use the signs that are left out. */
const OWN_SEPARATOR = / [-–—/] |-{2,9}>?|->|[;|/*+]{2,9}| {2,9}|[:=~#@$%^&_<>\\→–—]{1,9}/g;
export const MARKUPS = ["html", "text"] as const;
export const MOST_COLUMNS = 104;
const RULE = /^(?=.*--)(?=.*\|)[-|: ]+$/;
const SAMPLE = { lines: 200, characters: 40_000 };
/** A separator that splits this share as many rows as the best one is its rival. */
const CLOSE = 0.8;
// A spreadsheet runs such a cell as a formula, unless an apostrophe comes first. A negative number is harmless.
const FORMULA = /^'*(?!-\d+(\.\d+)?$)(\s*[=+\-@]|[\t\r])/;

export interface Row {
  /** The line on which the row begins, from 1. A quoted cell may hold line breaks. */
  line: number;
  /** The row as it was written. */
  text: string;
  cells: string[];
  /** A quote is open or misplaced, so the row may have swallowed those after it. */
  badQuotes?: boolean;
  hasPicture?: boolean;
}

export type Sheet = { name: string; rows: Row[] };
/** Which of a file's tables is meant. Sheets count from 1. */
export type TableChoice = { separator?: string; sheet?: number; markup?: (typeof MARKUPS)[number] };
/** One way to see a file as rows. It `isGuess` if nothing vouches for its separator. */
export type Table = { rows: Row[]; choice: TableChoice; isGuess?: boolean };

export const filledCount = ({ cells }: Row): number => cells.filter(Boolean).length;
/** The last column kept takes the first filled cell beyond it, so that the row is seen to have too many. */
const isKept = (cell: string, at: number): unknown => cell || at < MOST_COLUMNS - 1;
/** Neither blank nor the rule under a Markdown table's headings. */
const isFilled = (row: Row): boolean => filledCount(row) > 0 && !RULE.test(row.text);

/** Every row, blank ones too. */
export function parseTable(written: string, separator: string): { rows: Row[] } {
  const text = written.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const rows: Row[] = [];
  let [start, line] = [0, 1];
  Papa.parse(text, {
    delimiter: separator,
    newline: "\n",
    step({ data, errors, meta }) {
      const source = text.slice(start, meta.cursor);
      const cells = data.map((cell) => (FORMULA.test(cell) ? cell.replace(/^'/, "") : cell));
      rows.push({ line, text: source.replace(/\n$/, ""), cells, badQuotes: errors.length > 0 });
      start = meta.cursor;
      line += source.split("\n").length - 1;
    },
  });
  return { rows };
}

/** The rows that say something, without Markdown's bold. A stray quote spoils its own line, not those after it. */
export function splitRows(whole: string, separator: string): Row[] {
  function alone(text: string, line: number): Row {
    const [parsed] = parseTable(text, separator).rows;
    if (parsed && !parsed.badQuotes && text.split('"').length % 2 === 1) return { ...parsed, line };
    return { line, text, cells: text.split(separator), badQuotes: separator === "," || separator === ";" };
  }
  return parseTable(separator === "|" ? whole.replace(/\*\*([^*|\n]+)\*\*(?= *\|)/g, "$1") : whole, separator)
    .rows.flatMap((row) => (row.badQuotes ? row.text.split("\n").map((text, at) => alone(text, row.line + at)) : row))
    .map((row) => ({ ...row, cells: row.cells.filter(isKept).slice(0, MOST_COLUMNS).map(tidy) }))
    .filter(isFilled);
}

/** The one way to find a separator: each of `signs` that splits some rows, with the share that it splits, best first. */
export function separatorsIn(text: string, signs = SEPARATORS): { separator: string; share: number; rows: Row[] }[] {
  const trials = [...new Set(signs)].flatMap((separator) => {
    const rows = text.includes(separator) ? splitRows(text, separator) : [];
    const share = rows.filter((row) => !row.badQuotes && filledCount(row) > 1).length / rows.length;
    return share > 0 ? { separator, share, rows } : [];
  });
  return trials.sort((one, other) => other.share - one.share);
}

/** The likely tables in a file; none for a plain list. Headings that the caller knows settle it, as `choice` does. */
export function tablesOf(source: string | Sheet[], choice: TableChoice, headings: (rows: Row[]) => unknown): Table[] {
  if (typeof source !== "string") {
    const sheets = source.map(({ rows }, index) => ({ rows: rows.filter(isFilled), choice: { sheet: index + 1 } }));
    if (choice.sheet) return sheets.slice(choice.sheet - 1, choice.sheet);
    const headed = sheets.filter(({ rows }) => headings(rows));
    return headed.length > 0 ? headed : sheets.filter(({ rows }) => rows.length > 0);
  }
  const [excelHint = "", declared] = /^"?sep=(.)"?(?=\n)/i.exec(source) ?? [];
  const [text, given] = [source.slice(excelHint.length), choice.separator ?? declared];
  const table = (separator: string): Table => ({ rows: splitRows(text, separator), choice: { separator } });
  if (given) return [table(given)];

  const start = text.replace(/^[\s,;|]*\n/, "").slice(0, SAMPLE.characters);
  const sample = start.split("\n", SAMPLE.lines).join("\n");
  const own = [...new Set(sample.replace(/"[^"]*"/g, "").match(OWN_SEPARATOR))].slice(0, 12);
  const trials = separatorsIn(sample, [...SEPARATORS, ...own]);
  const plainest = trials.find(({ separator, share, rows }) => headings(rows) || (separator === "\t" && share >= 0.5));
  if (plainest) return [table(plainest.separator)];
  const rivals = trials.filter(({ share }) => share >= CLOSE * (trials[0]?.share ?? 0)).slice(0, 3);
  const isGuess = (sign: string): boolean => rivals.length > 1 || !(SEPARATORS.includes(sign) || sign.trim()[1]);
  return rivals.map(({ separator }) => ({ ...table(separator), isGuess: isGuess(separator) }));
}

/** CSV that `parseTable` reads back unchanged. Excel takes it for UTF-8 only with the byte-order mark. */
export function writeCsv(rows: (string | number)[][]): string {
  return `\ufeff${Papa.unparse(rows, { quotes: (cell) => typeof cell === "string", escapeFormulae: FORMULA })}\r\n`;
}
