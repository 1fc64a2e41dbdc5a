/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse/papaparse.min.js";

export const SEPARATORS = ["\t", ";", "|", ","];

export interface Row {
  /** The line on which the row begins, from 1. A quoted cell may hold line breaks. */
  line: number;
  /** The row as it was written. */
  text: string;
  cells: string[];
  /** A quote is open or misplaced, so the row may have swallowed those after it. */
  badQuotes: boolean;
}

// A spreadsheet runs such a cell as a formula, unless an apostrophe comes first. A negative number is harmless.
const FORMULA = /^'*(?!-\d+(\.\d+)?$)(\s*[=+\-@]|[\t\r])/;

/** Every row, blank ones too. Without a `separator`, the parser picks the likeliest of `SEPARATORS`. */
export function parseTable(written: string, separator = ""): { separator: string; rows: Row[] } {
  const text = written.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const table = { separator, rows: [] as Row[] };
  let start = 0;
  let line = 1;
  Papa.parse(text, {
    delimiter: separator,
    delimitersToGuess: SEPARATORS,
    newline: "\n",
    step({ data, errors, meta }) {
      const source = text.slice(start, meta.cursor);
      const cells = data.map((cell) => (FORMULA.test(cell) ? cell.replace(/^'/, "") : cell));
      const badQuotes = errors.some(({ type }) => type === "Quotes");
      table.rows.push({ line, text: source.replace(/\n$/, ""), cells, badQuotes });
      table.separator = meta.delimiter;
      start = meta.cursor;
      line += source.split("\n").length - 1;
    },
  });
  return table;
}

/** CSV that `parseTable` reads back unchanged. Excel takes it for UTF-8 only with the byte-order mark. */
export function writeCsv(rows: (string | number)[][]): string {
  return `\ufeff${Papa.unparse(rows, { quotes: (cell) => typeof cell === "string", escapeFormulae: FORMULA })}\r\n`;
}
