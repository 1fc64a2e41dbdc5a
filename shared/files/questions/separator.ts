import { parseTable, SEPARATORS } from "../table.ts";
import { filledCount } from "./cells.ts";
import { findHeadings } from "./headings.ts";
import { tidy } from "./item.ts";
import type { TableRow } from "./reading.ts";

const SAMPLE_LENGTH = 40_000;
const SAMPLE_LINES = 200;
/** A rival that splits this share as many rows as the best separator leaves a doubt. */
const CLOSE = 0.8;
/** What somebody may have typed between a term and its definition. Prose and sums use the signs that are left out. */
const OWN_SEPARATOR = / [-–—/] |-{2,}>?|->|[;|/*+]{2,}| {2,}|[:=~#@$%^&_<>\\→–—]+/g;

/** The rows that are not blank. A stray quote spoils only its own line, though the parser would run on past it. */
export function splitRows(text: string, separator: string): TableRow[] {
  const quotesAreText = separator !== "," && separator !== ";";
  function alone(line: string, row: number): TableRow {
    const [parsed] = parseTable(line, separator).rows;
    if (parsed && !parsed.badQuotes && line.split('"').length % 2 === 1) return { row, cells: parsed.cells };
    return { row, cells: line.split(separator), ...(!quotesAreText && { fault: "bad-quotes" }) };
  }
  return parseTable(text, separator)
    .rows.flatMap(({ line, text, cells, badQuotes }) =>
      badQuotes ? text.split("\n").map((each, index) => alone(each, line + index)) : { row: line, cells },
    )
    .map((row) => ({ ...row, cells: row.cells.map(tidy) }))
    .filter((row) => filledCount(row) > 0);
}

/** The separator that reveals the headings or, with none, the one that alone splits nearly every row. */
export function findSeparator(text: string): { separator: string | undefined; isSure: boolean } {
  const sample = text
    .replace(/^[\s,;|]*\n/, "")
    .slice(0, SAMPLE_LENGTH)
    .split("\n", SAMPLE_LINES)
    .join("\n");
  const own = commonest(sample.replace(/"[^"]*"/g, "").match(OWN_SEPARATOR) ?? []);
  const trials = [...SEPARATORS, ...own]
    .filter((separator) => sample.includes(separator))
    .map((separator) => {
      const rows = splitRows(sample, separator);
      const split = rows.filter((row) => !row.fault && filledCount(row) > 1);
      return { separator, rows, split, share: split.length / rows.length || 0 };
    });
  const [headed] = trials
    .flatMap(({ separator, rows }) => ({ separator, width: findHeadings(rows)?.cells.length ?? 0 }))
    .sort((one, other) => other.width - one.width);
  if (headed?.width) return { separator: headed.separator, isSure: true };
  if (trials.some(({ separator, share }) => separator === "\t" && share >= 0.5))
    return { separator: "\t", isSure: true };

  const [best, rival] = trials.sort((one, other) => other.share - one.share);
  if (!best?.share) return { separator: undefined, isSure: false };
  const { separator, rows, split, share } = best;
  const isUnmistakable = SEPARATORS.includes(separator) || separator.trim().length > 1;
  const splitsEnough = share >= CLOSE || (share > 0.5 && rows.length - split.length <= 2);
  return { separator, isSure: isUnmistakable && splitsEnough && (rival?.share ?? 0) < CLOSE * share };
}

function commonest(signs: string[]): string[] {
  const counts = new Map<string, number>();
  for (const sign of signs) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  return [...counts]
    .sort(([, one], [, other]) => other - one)
    .slice(0, 3)
    .map(([sign]) => sign);
}
