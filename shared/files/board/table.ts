import { type Draft, stateSize } from "./draft.ts";
import { readJumpList } from "./jump-list.ts";
import { refuse } from "./problem.ts";
import { type JumpKind, KINDS, kindIn, refuseDates, squareIn } from "./spelling.ts";

/** `top` and `bottom` are a start or an end according to the kind of jump. */
const ROLES = {
  from: /\b(from|start|begin|source|origin|head|mouth|desde|inicio|origen)(s|n?ing)?\b/,
  to: /\b(to|end|finish|destination|target|tail|hasta|fin|destino)(s|ing)?\b/,
  top: /\btop\b/,
  bottom: /\b(bottom|foot|base)\b/,
  type: /^(type|kind|or)\b|type$/,
  size: /^(board )?size$/,
};
type Role = keyof typeof ROLES | "jumps" | "square" | "other" | "blank";

interface Column {
  role: Role;
  kind?: JumpKind | undefined;
}

export interface Table {
  separator: string;
  columns: Column[];
  /** The columns that hold the two ends of a jump. Snakes and ladders may stand side by side. */
  pairs: [number, number][];
}

const SQUARE = /square|position|\bland(s|ing)?\b/;
const PADDING = new RegExp(`\\(\\D*\\)|${SQUARE.source}|\\b(of|the|jump|where|it|if|you|on)\\b`, "g");

/** What a cell means in the header. */
function columnOf(cell: string): Column {
  const words: string[] =
    cell
      .replace(KINDS, " ")
      .replace(PADDING, " ")
      .match(/\p{L}+/gu) ?? [];
  const named = (Object.keys(ROLES) as (keyof typeof ROLES)[]).find((role) => ROLES[role].test(words.join(" ")));
  const kind = kindIn(cell);
  // Three words are a title or a note, whatever is among them.
  if (words.length > 0) return named && words.length < 3 ? { role: named, kind } : { role: "other" };
  return { role: kind ? "jumps" : SQUARE.test(cell) ? "square" : cell ? "other" : "blank", kind };
}

/** Whether a line that is no header still hints that its columns are not a start and then an end. */
export function hintsAtOrder(line: string): boolean {
  const [left = "", right] = line.split(/[,;\t|]/).filter((cell) => cell.trim());
  return !!right && (ROLES.to.test(left) || ROLES.from.test(right) || ROLES.top.test(line) || ROLES.bottom.test(line));
}

/** The table that a respelt line begins, if it is a header. `above` may be that header's first row. */
export function tableUnder(header: string, above?: Table): Table | undefined {
  if (/\b\d{1,3}\b/.test(header)) return undefined;
  const separator = ["\t", ";", "|", ","].find((each) => header.replace(/"[^"]*"/g, "").includes(each));
  const cells = separator ? cellsOf(header, separator) : header.split(/[ :>-]+/).filter(Boolean);
  const columns = cells.map(columnOf);
  if (above?.pairs.length === 0 && columns.length > 3) {
    columns.forEach((column, at) => {
      column.kind ??= above.columns[at]?.kind ?? columns[at - 1]?.kind;
    });
  }
  const having = (...roles: Role[]): number[] => columns.flatMap(({ role }, at) => (roles.includes(role) ? [at] : []));

  // In "Square, Goes to", one column names the other.
  const lone = having("from", "to").length === 1 && having("square").length === 1 && separator;
  const ends = having("from", "to", "top", "bottom", ...(lone ? ["square" as const] : []));
  const pairs = ends.flatMap((at, index): Table["pairs"] => (index % 2 ? [[ends[index - 1] as number, at]] : []));
  const isHeader = ends.length ? ends.length % 2 === 0 : having("jumps").length > 1;
  if (!isHeader || (!separator && (!ends.length || having("other").length))) return undefined;
  // "From, From, To, To" does not say which belong together.
  if (pairs.some(([left, right]) => columns[left]?.role === columns[right]?.role)) return undefined;
  return { separator: separator ?? "\t", columns, pairs };
}

export function cellsOf(row: string, separator: string): string[] {
  const cells = [""];
  row.split('"').forEach((stretch, index) => {
    const [first, ...rest] = index % 2 ? [stretch] : stretch.split(separator);
    cells.push(`${cells.pop()}${first}`, ...rest);
  });
  return cells.map((cell) => cell.trim());
}

export function readRow(draft: Draft, table: Table, row: string, line: number, heading: JumpKind | undefined): void {
  const { columns, pairs } = table;
  const cells = cellsOf(row, table.separator);
  let rowKind = heading;
  cells.forEach((cell, at) => {
    const { role, kind } = columns[at] ?? columnOf("");
    if (!cell) return;
    const named = /^s$|^l$/.test(cell) ? (cell === "s" ? "snakes" : "ladders") : columnOf(cell).kind;
    if (role === "size") stateSize(draft, cell, line);
    else if (role === "jumps") {
      // "Snakes" may stand over two columns.
      const spread = pairs.length || columns[at + 1]?.role !== "blank" ? [] : cells.splice(at + 1, 1, "");
      draft.entries.push(...readJumpList([cell, ...spread].join(), line, kind).entries);
    } else if (named) rowKind = named;
    else if (role === "type" || (role === "blank" && at > 0 && /\d/.test(cell))) refuse("unclear", line, cell);
    // A note with no jump beside it may be a jump in the wrong column.
    else if (role === "other" && /\d\D+\d/.test(cell) && pairs.length && !pairs.flat().some((end) => cells[end]))
      refuse("unclear", line, cell);
  });

  for (const [left, right] of pairs) {
    const written = [cells[left] ?? "", cells[right] ?? ""];
    if (!written.join("")) continue;
    refuseDates(written.join(), line);
    if (written.includes("")) refuse("unpaired", line, written.join(""));
    const jump = written.map((cell) => squareIn(cell, line)) as [number, number];
    const kind = columns[left]?.kind ?? columns[right]?.kind ?? rowKind;
    if (runsBackwards(table, [left, right], kind) ?? refuse("unclear", line, row)) jump.reverse();
    draft.entries.push({ jump, kind, line });
  }
}

/** Whether a pair of columns has the end first; undefined for a top and a bottom of nobody knows what. */
export function runsBackwards({ columns }: Table, pair: number[], kind: JumpKind | undefined): boolean | undefined {
  const [left, right] = pair.map((at) => columns[at]?.role);
  if (left === "from" || right === "to") return false;
  if (left === "to" || right === "from") return true;
  return kind && (left === "top") === (kind === "ladders");
}
