import type { Item } from "../../questions/sources.ts";
import { type CellReader, cellReader, filledCount } from "./cells.ts";
import { findLayout } from "./columns.ts";
import { makeItem } from "./item.ts";
import { byPosition, byText, looksLikeKey } from "./keys.ts";
import type { Choices, Found, Layout, Reading, Role, Skipped, SkipReason, TableRow } from "./reading.ts";
import { collect, stopped } from "./reading.ts";

const QUIZIZZ_INSTRUCTIONS = /^text of the question\b/i;

/** The questions of a table, whichever program it was made for. */
export function readRows(rows: TableRow[], choices: Choices): Reading {
  if (rows.length === 0) return stopped("empty");
  const { doubt, example, ...layout } = findLayout(rows, choices);
  if (doubt) return stopped(doubt, { layout, example });

  const cellsOf = cellReader(layout);
  const outcomes = rows.flatMap((each): Found | Skipped | [] => {
    const { row, cells } = each;
    const outcome = readRow(each, layout, cellsOf);
    if (!outcome) return [];
    if (typeof outcome === "object") return { row, item: outcome };
    return { row, reason: outcome, text: cells.filter(Boolean).join(" · ") };
  });
  return { ...collect(outcomes), layout };
}

/** Null for a row that was never meant as a question: a title, the headings, or a template's numbered blank. */
function readRow(row: TableRow, { columns, headings }: Layout, cellsOf: CellReader): Item | SkipReason | null {
  const texts = (role: Role): string[] => [...cellsOf(row, role).values()];
  const [prompt = ""] = texts("question");
  const answers = [...texts("right"), ...texts("key")];
  const options = cellsOf(row, "option");
  const others = [...options.values(), ...texts("wrong")];

  if (headings && row.row <= headings.row) {
    const mayBeQuestion = row !== headings && prompt && filledCount(row) >= Math.min(filledCount(headings), 3);
    return mayBeQuestion ? "heading" : null;
  }
  if (row.fault) return row.fault;
  if (row.cells.some((cell, column) => cell && !columns[column])) return "extra-cells";
  if (!prompt && answers.length + others.length === 0) return /\p{L}/u.test(row.cells.join("")) ? "no-question" : null;
  const repeatsHeadings = headings?.cells.every((heading, column) => heading === (row.cells[column] ?? ""));
  if (repeatsHeadings || (columns.includes("key") && QUIZIZZ_INSTRUCTIONS.test(prompt))) return "heading";
  if (row.formatted?.some((column) => columns[column] !== "unused")) return "formatted";

  const right = answers.map((answer) => {
    if (columns.includes("key") && looksLikeKey(answer)) return byPosition(answer, options);
    return options.size > 0 || columns.includes("key") ? byText(answer, options) : [answer];
  });
  if (prompt && right.includes(undefined)) return "no-such-option";
  return makeItem(
    prompt,
    right.flatMap((texts) => texts ?? []),
    others,
  );
}
