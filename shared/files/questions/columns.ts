import { cellReader, filledCount, most } from "./cells.ts";
import { findHeadings, mayBeHeadings, rolesOf } from "./headings.ts";
import { byPosition, byText, isAmbiguous, looksLikeKey } from "./keys.ts";
import type { Choices, Columns, Layout, Role, TableRow } from "./reading.ts";

const MOST_COLUMNS = 60;
const SAMPLES = 3;

interface Decision {
  columns: Columns;
  doubt?: "columns" | "answers";
  example?: TableRow;
}

/** The rows under the headings that have two cells or more, and for each column whether most of them fill it. */
interface Body {
  rows: TableRow[];
  isUsual: boolean[];
}

/** Says what each column holds: as the user chose, by the headings, or as the two sides of a card. */
export function findLayout(rows: TableRow[], choices: Choices): Layout & Decision {
  const headings = choices.headingRow ? rows.find(({ row }) => row === choices.headingRow) : findHeadings(rows);
  const filled = rows.filter((each) => each.row > (headings?.row ?? 0) && !each.fault && filledCount(each) > 1);
  const width = [headings ?? [], filled].flat().reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const isUsual = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) =>
    most(filled, ({ cells }) => cells[column]),
  );
  const body = { rows: filled, isUsual };
  const decision = choices.columns
    ? asChosen(choices.columns, body)
    : headings && rolesOf(headings).includes("question")
      ? byHeadings(headings, body, choices)
      : withoutHeadings(body);
  return { ...decision, headings, samples: filled.slice(0, SAMPLES) };
}

export function isComplete(columns: Columns): boolean {
  const count = (role: Role): number => columns.filter((each) => each === role).length;
  const hasAnswer =
    count("key") > 0 ? count("key") === 1 && count("option") > 0 && !count("right") : count("right") > 0;
  return count("question") === 1 && hasAnswer;
}

function asChosen(chosen: Columns, { isUsual }: Body): Decision {
  const columns = [...chosen, ...isUsual.slice(chosen.length).map((usual) => (usual ? "unused" : null))];
  return isComplete(columns) ? { columns } : { columns, doubt: "columns" };
}

function byHeadings(headings: TableRow, body: Body, choices: Choices): Decision {
  const roles = rolesOf(headings);
  const hasOthers = roles.includes("option") || roles.includes("wrong");
  let isDoubtful = false;
  const columns: Columns = [];
  for (const [column, isUsual] of body.isUsual.entries()) {
    const values = body.rows.flatMap(({ cells }) => cells[column] || []);
    const role = roles[column];
    if (role) columns.push(role);
    else if (column >= roles.length || values.length === 0) {
      columns.push(null);
      isDoubtful ||= isUsual;
    } else if (!headings.cells[column] && columns[column - 1] === "wrong") columns.push("wrong");
    else if (hasOthers || column < roles.indexOf("question")) columns.push("unused");
    else {
      // Wrong answers may stand under any heading, but a few values that keep returning are more like a category.
      columns.push("option");
      isDoubtful ||= new Set(values).size <= values.length / 2;
    }
  }
  // One such column alone is as likely to be a remark.
  isDoubtful ||= !hasOthers && columns.filter((role) => role === "option").length === 1;
  // "Answer" beside "Correct answer" is not a second right answer.
  const rights = headings.cells.filter((_, column) => roles[column] === "right");
  isDoubtful ||= new Set(rights.map((heading) => heading.toLowerCase().replace(/[\s\d]|\(.*/g, ""))).size > 1;
  if (isDoubtful || !isComplete(columns)) return { columns, doubt: "columns" };
  return rights.length === 1 && columns.includes("option") ? textOrKey(columns, headings, body, choices) : { columns };
}

/** Beside options, an answer column may hold their text, their positions, or an answer that they are all wrong for. */
function textOrKey(columns: Columns, headings: TableRow, { rows }: Body, choices: Choices): Decision {
  const cellsOf = cellReader({ columns, headings });
  const answered = rows.flatMap((row) =>
    [...cellsOf(row, "right").values()].map((answer) => ({ row, answer, options: cellsOf(row, "option") })),
  );
  const keyed = answered.filter(({ answer, options }) => byPosition(answer, options));
  const listed = answered.filter(({ answer, options }) => byText(answer, options));
  const ambiguous = keyed.find(({ answer, options }) => isAmbiguous(answer, options));

  const recast = (from: Role, to: Role): Decision => ({ columns: columns.map((role) => (role === from ? to : role)) });
  // An answer that comes after its options is nearly always meant to be one of them.
  const isListed = listed.length > answered.length / 2 || columns.indexOf("right") > columns.lastIndexOf("option");
  const asText = isListed ? { columns } : recast("option", "wrong");
  if (choices.answers) return choices.answers === "text" ? asText : recast("right", "key");
  const areMostlyKeys = keyed.length >= answered.length / 2;
  if (!ambiguous) {
    const isKeyed = areMostlyKeys || listed.length + keyed.length > answered.length / 2;
    return isKeyed && keyed.some((each) => !listed.includes(each)) ? recast("right", "key") : asText;
  }
  const isPlainlyText = listed.length === answered.length ? keyed.length < answered.length : !areMostlyKeys;
  return isPlainlyText ? asText : { columns, doubt: "answers", example: ambiguous.row };
}

/** Two columns are cards. Of more, nothing says which is right, so the likeliest reading is only offered. */
function withoutHeadings({ rows, isUsual }: Body): Decision {
  const used = isUsual.flatMap((usual, column) => (usual ? column : []));
  const columns: Columns = isUsual.map(() => null);
  const all = (column: number | undefined, passes: (cell: string) => boolean): boolean =>
    rows.every(({ cells }) => passes(cells[column ?? -1] ?? ""));
  const isNumber = (cell: string): boolean => /^\d*\.?$/.test(cell);
  const isSure = used.length === 2 && !mayBeHeadings(rows[0] as TableRow);

  function take(column: number | undefined, role: Role): void {
    if (column !== undefined) columns[column] = role;
  }
  if (used.length > 2 && all(used[0], isNumber)) take(used.shift(), "unused");
  take(used.shift(), "question");
  if (used.length > 2 && most(rows, ({ cells }) => looksLikeKey(cells[used[used.length - 1] ?? -1] ?? ""))) {
    take(used.pop(), "key");
    if (used.length > 2 && all(used[used.length - 1], isNumber) && !all(used[0], isNumber)) take(used.pop(), "unused");
    for (const column of used) take(column, "option");
  } else for (const [index, column] of used.entries()) take(column, index === 0 ? "right" : "wrong");
  return isSure ? { columns } : { columns, doubt: "columns" };
}
