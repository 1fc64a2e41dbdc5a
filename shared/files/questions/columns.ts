import { filledCount, type Row } from "../table.ts";
import { findHeadings, numberOf, roleOf, rolesOf } from "./headings.ts";
import { placesIn } from "./keys.ts";
import { type Choices, type Layout, most, type Role } from "./reading.ts";

const MOST_COLUMNS = 60;
export const PICTURE_FILE = /\.(png|jpe?g|gif|webp|svg|bmp)(\?\S*)?$|^<img\b|^=image\(/i;
/** What the two sides of cards are often called. */
const SIDES = /^(english|spanish|french|german|hindi|urdu|ingl[eé]s|espa[nñ]ol|country|capital|sum|problem|name)$/i;
const ASKS = /[?؟]$/;

type Columns = Layout["columns"];
/** What each column may hold. It `isEvident` if the file itself says so. */
export type Plan = Layout & { split?: string; isEvident: boolean };

export function isComplete(columns: Columns): boolean {
  const count = (role: Role): number => columns.filter((each) => each === role).length;
  const isKeyed = count("key") === 1 && count("option") > 0 && !count("right");
  return count("question") === 1 && (count("key") > 0 ? isKeyed : count("right") > 0);
}

/** The likely plans of a table, likeliest first: with its headings or without, and in each known layout. */
export function plansFor(rows: Row[], { headingRow, columns, split }: Choices): Plan[] {
  const body = rows.filter((row) => !row.badQuotes && filledCount(row) > 1);
  const known = findHeadings(rows);
  const chosen = headingRow === undefined ? known : rows.find(({ line }) => line === headingRow);
  const tops = headingRow !== undefined || columns ? [chosen] : likelyHeadings(body, known);
  return tops.flatMap((headings): Plan[] => {
    const under = body.filter(({ line }) => line > (headings?.line ?? 0));
    const width = under.reduce((widest, { cells }) => Math.max(widest, cells.length), headings?.cells.length ?? 0);
    const values = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, at) =>
      under.map(({ cells }) => cells[at] ?? ""),
    );
    const plan = (columns: Columns, isEvident = false): Plan => ({
      columns,
      headings,
      samples: under.slice(0, 3),
      split,
      isEvident,
    });
    const rest = values.map((cells) => (most(cells, Boolean) ? "unused" : null));
    if (columns) return [plan([...columns, ...rest.slice(columns.length)], true)];
    const named = headings && rolesOf(headings).includes("question") ? [plan(...byHeadings(headings, values))] : [];
    const guessed = named[0]?.isEvident
      ? []
      : byContents(values).map((each, _, all) => plan(each, all.length === 1 && areCards(under)));
    return [...named, ...guessed].flatMap((each) => [...splitsOf(each, values), each]);
  });
}

/** "Front, Back" may be one of a pack of opposites, and a first row in unknown words may be headings. */
function likelyHeadings(body: Row[], known: Row | undefined): (Row | undefined)[] {
  const [first, ...others] = body;
  const shape = ({ cells }: Row): string =>
    cells
      .join()
      .replace(/\p{Lu}+/gu, "A")
      .replace(/\p{Ll}+/gu, "a");
  if (!first || (known && filledCount(known) > 2)) return [known];
  const isOpposite = /front/i.test(first.text) && most(others, (row) => shape(row) === shape(first));
  if (known) return known === first && !isOpposite ? [known] : [undefined, known];
  const isNamed = first.cells.some(
    (cell) => SIDES.test(cell) || (cell[1] && /question|right/.test(roleOf(cell) ?? "")),
  );
  const hasSigns = ({ text }: Row): boolean => /[?؟\p{N}]/u.test(text);
  const isSetOff = others[0]?.line === first.line + 2 && (others[1]?.line ?? first.line + 3) === first.line + 3;
  if (others[0] && (isNamed || isSetOff || (!hasSigns(first) && others.every(hasSigns)))) return [first, undefined];
  return filledCount(first) > 2 ? [undefined, first] : [undefined];
}

function byHeadings(headings: Row, values: string[][]): [Columns, isEvident: boolean] {
  const roles = rolesOf(headings);
  const hasOthers = roles.includes("option") || roles.includes("wrong");
  // "Answer" beside "Correct answer" is not a second right answer.
  const rights = headings.cells.filter((_, at) => roles[at] === "right");
  let isEvident = new Set(rights.map((heading) => heading.toLowerCase().replace(/[\s\d]|\(.*/g, ""))).size < 2;
  const columns: Columns = [];
  for (const [at, cells] of values.entries()) {
    const filled = cells.filter(Boolean);
    if (roles[at] || most(filled, (cell) => PICTURE_FILE.test(cell))) columns.push(roles[at] ?? "unused");
    else if (at >= roles.length || filled.length === 0) columns.push(null);
    else if (!headings.cells[at] && /wrong|option/.test(columns[at - 1] ?? "")) columns.push(columns[at - 1] as Role);
    else columns.push(hasOthers || at < roles.indexOf("question") ? "unused" : "option");
    // Wrong answers may stand under any heading, but a few values that keep returning are more like a category.
    if (!roles[at] && columns[at] === "option" && new Set(filled).size <= filled.length / 2) isEvident = false;
    if (!columns[at] && most(cells, Boolean)) isEvident = false;
  }
  // One such column alone is as likely to be a remark.
  const isRemark = !hasOthers && columns.filter((role) => role === "option").length === 1;
  return [columns, isEvident && !isRemark && isComplete(columns)];
}

/** Without headings: a key among options, an answer that repeats an option, or the answer and then wrong ones. */
function byContents(values: string[][]): Columns[] {
  const mostly = (at = -1, passes: (cell: string, row: number) => unknown = Boolean): boolean =>
    most(values[at] ?? [], passes);
  const isNumber = (cell: string): boolean => /^(Q ?)?\p{N}+\.?$/iu.test(cell);
  const used = [...values.keys()].filter((at) => mostly(at) && !mostly(at, (cell) => PICTURE_FILE.test(cell)));
  if (used.length > 2 && mostly(used[0], isNumber)) used.shift();
  const [question = 0, second = 1, ...others] = used;
  const last = others[others.length - 1] ?? second;
  const layout = (answer: number, role: Role, rest: Role, timer?: number, prompt = question): Columns =>
    values.map((cells, at) => {
      if (at === prompt || at === answer) return at === answer ? role : "question";
      return at > question &&
        at !== timer &&
        cells.some(Boolean) &&
        others[0] &&
        !mostly(at, (cell) => PICTURE_FILE.test(cell))
        ? rest
        : mostly(at)
          ? "unused"
          : null;
    });
  const isReversed = mostly(second, (cell, row) => ASKS.test(cell) && !ASKS.test(values[question]?.[row] ?? ""));
  if (!others[0])
    return [...(isReversed ? [layout(question, "right", "wrong", -1, second)] : []), layout(second, "right", "wrong")];
  const timer =
    others.length > 2 && !mostly(second, isNumber) ? others.find((at) => at !== last && mostly(at, isNumber)) : -1;
  const keyed = [last, second]
    .filter((at) => mostly(at, (cell) => placesIn(cell)))
    .map((at) => layout(at, "key", "option", timer));
  const isListed = mostly(last, (cell, row) => used.some((at) => at !== last && values[at]?.[row] === cell));
  const plain = [layout(second, "right", "wrong"), layout(second, "right", "unused")];
  return [...(isListed ? [layout(last, "right", "option", timer)] : []), ...keyed, ...plain];
}

/** Two columns are cards, unless a comma of the prose or of a number such as 1,000 is what made them. */
function areCards(rows: Row[]): boolean {
  const isProse = ({ text, cells: [front = ""] }: Row): boolean =>
    text.startsWith(`${front},`) &&
    !ASKS.test(front) &&
    /^.?, |^\d,\d{3}\b|^\d,\d+ |[?؟]$/.test(text.slice(front.length - 1));
  return !rows.some(isProse) && new Set(rows.map(({ cells }) => cells.find(Boolean))).size > rows.length / 2;
}

/** A lone column of options may list several in each cell. */
function splitsOf(plan: Plan, values: string[][]): Plan[] {
  const [at = -1, another] = plan.columns.flatMap((role, at) => (role === "wrong" || role === "option" ? at : []));
  if (another || plan.split || numberOf(plan.headings?.cells[at] ?? "")) return [];
  const split = ["\n", "|", ";", "،", ",", " / "].find((sign) => most(values[at] ?? [], (cell) => cell.includes(sign)));
  return split ? [{ ...plan, split, isEvident: false }] : [];
}
