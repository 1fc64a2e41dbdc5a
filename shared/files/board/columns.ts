import { parseTable, separatorsIn } from "../table.ts";
import { type Draft, type Entry, setAside, stateSize } from "./draft.ts";
import { readJumpList } from "./jump-list.ts";
import { refuse } from "./problem.ts";
import { type JumpKind, KIND, KINDS, kindIn, refuseDates, squareIn } from "./spelling.ts";

/** `top` and `bottom` are a start or an end according to the kind of jump. */
const ROLES = {
  from: /\b(from|start|begin|source|origin|head|mouth|desde|inicio|origen|salida)(s|n?ing)?\b|^(src|entry|before|old|cabeza|départ|début|anfang|início|inizio|partenza|von|de|da|van|से|शुरू|आरंभ|سے|شروع|آغاز)$/,
  to: /\b(to|end|finish|destination|target|tail|hasta|fin|destino|llegada)(s|ing)?\b|^(dst|dest|exit|after|cola|arrivée|ziel|ende|fim|arrivo|nach|bis|naar|vers|à|para|तक|अंत|تک|اختتام|آخر)$/,
  top: /\btop\b/,
  bottom: /\b(bottom|foot|base)\b/,
  type: /^(type|kind|or)\b|type$/,
  size: /^(board )?size$/,
};
type Role = keyof typeof ROLES | "jumps" | "square" | "other" | "blank";

type Column = { title: string; role: Role; kind?: JumpKind | undefined };

export interface Table {
  separator: string;
  columns: Column[];
  /** The columns that hold the two ends of a jump. Snakes and ladders may stand side by side. */
  pairs: [number, number][];
  line?: number;
  /** A heading has come after its rows. */
  hasEnded?: boolean;
}

const KIND_CELL = new RegExp(`^(?:[sl]|(?:the )?${KIND}[ #\\d]*)$`);
const NOTES = /note|comment|remark/;
const SQUARE = /square|position|\bland(s|ing)?\b/;
const PADDING = new RegExp(`\\(\\D*\\)|${SQUARE.source}|\\b(of|the|jump|where|it|if|you|on)\\b`, "g");

/** What a cell means in the header. */
function columnOf(title: string): Column {
  const bare = title.replace(KINDS, " ").replace(PADDING, " ");
  const words: string[] = bare.match(/[\p{L}\p{M}]+/gu) ?? [];
  const named = (Object.keys(ROLES) as (keyof typeof ROLES)[]).find((role) => ROLES[role].test(words.join(" ")));
  const kind = kindIn(title);
  // Three words are a title or a note, whatever is among them.
  if (words.length > 0) return named && words.length < 3 ? { title, role: named, kind } : { title, role: "other" };
  return { title, role: kind ? "jumps" : SQUARE.test(title) ? "square" : title ? "other" : "blank", kind };
}

/** Whether a line that is no header still hints that its columns are not a start and then an end. */
export function hintsAtOrder(line: string): boolean {
  const [left = "", right] = line.split(/[,;\t|]/).filter((cell) => cell.trim());
  return !!right && (ROLES.to.test(left) || ROLES.from.test(right) || ROLES.top.test(line) || ROLES.bottom.test(line));
}

/** Whether one known word says that the start comes first, as in "De,A". */
export const startsFirst = (line: string): boolean => columnOf(/[^,;\t|"]+/.exec(line)?.[0] ?? "").role === "from";

/** The table that a respelt line begins, if it is a header. `above` may be that header's first row. */
export function tableUnder(header: string, above?: Table): Table | undefined {
  if (/\b\d{1,3}\b/.test(header)) return undefined;
  const separator = separatorsIn(header.replace(/"[^"]*"/g, "x"))[0]?.separator;
  const cells = separator ? cellsOf(header, separator) : header.split(/[ :>-]+/).filter(Boolean);
  const columns = cells.map(columnOf);
  if (above?.pairs.length === 0 && columns.length > 3)
    for (const [at, column] of columns.entries()) column.kind ??= above.columns[at]?.kind ?? columns[at - 1]?.kind;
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

function cellsOf(row: string, separator: string): string[] {
  const [parsed] = parseTable(row.replace(/ ?" ?/g, '"'), separator).rows;
  return (parsed?.badQuotes === false ? parsed.cells : row.split(separator)).map((cell) => cell.trim());
}

/** The cells of a row that stand under the title of notes, and so say nothing about the board. */
export function notesIn(table: Table, row: string): string[] {
  const cells = cellsOf(row, table.separator);
  const hasEnds = table.pairs.flat().some((end) => /^\d/.test(cells[end] ?? ""));
  return cells.filter((_, at) => hasEnds && table.columns[at]?.role === "other");
}

/** The jumps in a respelt row. A column that says nothing about them is set aside. */
export function readRow(draft: Draft, table: Table, row: string, line: number, heading: JumpKind | undefined): Entry[] {
  const { columns, pairs } = table;
  const cells = cellsOf(row, table.separator);
  // A row typed without the header's separator is still plain, if it can only run one way.
  if (cells.length === 1 && pairs.length === 1 && runsBackwards(table, pairs.flat(), heading) === false)
    return readJumpList(row, line, heading).entries;

  const entries: Entry[] = [];
  const hasType = columns.some(({ role }) => role === "type");
  const hasEnds = pairs.length === 0 || pairs.flat().some((end) => cells[end]);
  let rowKind = heading;
  cells.forEach((cell, at) => {
    const { title, role, kind } = columns[at] ?? columnOf("");
    if (!cell || pairs.flat().includes(at)) return;
    const named = KIND_CELL.test(cell) ? (kindIn(cell) ?? (cell === "s" ? "snakes" : "ladders")) : undefined;
    if (role === "size") stateSize(draft, cell, line);
    else if (role === "jumps" && /\d/.test(cell)) {
      // "Snakes" may stand over two columns.
      const spread = pairs.length || columns[at + 1]?.role !== "blank" ? [] : cells.splice(at + 1, 1, "");
      entries.push(...readJumpList([cell, ...spread].join(), line, kind).entries);
    } else if (role === "type") rowKind = named ?? kindIn(cell) ?? refuse("unclear", line, cell);
    else if (named && !hasType && !NOTES.test(title)) rowKind = named;
    // A number under no title, or a pair with no jump beside it, may be a jump in the wrong column.
    else if ((!title && at > 0 && /\d/.test(cell)) || (!hasEnds && /\d\D+\d/.test(cell))) refuse("unclear", line, cell);
    else if (title && hasEnds) setAside(draft, title, table.line ?? line);
    else setAside(draft, cell, line);
  });

  for (const [left, right] of pairs) {
    const written = [cells[left] ?? "", cells[right] ?? ""];
    if (!written.join("")) continue;
    refuseDates(written.join(), line);
    if (written.includes("")) refuse("unpaired", line, written.join(""));
    const jump = written.map((cell) => squareIn(cell, line)) as Entry["jump"];
    const kind = columns[left]?.kind ?? columns[right]?.kind ?? rowKind;
    if (runsBackwards(table, [left, right], kind) ?? refuse("unclear", line, row)) jump.reverse();
    entries.push({ jump, kind, line });
  }
  return entries;
}

/** Whether a pair of columns has the end first; undefined for a top and a bottom of nobody knows what. */
function runsBackwards({ columns }: Table, pair: number[], kind: JumpKind | undefined): boolean | undefined {
  const [left, right] = pair.map((at) => columns[at]?.role);
  if (left === "from" || right === "to") return false;
  if (left === "to" || right === "from") return true;
  return kind && (left === "top") === (kind === "ladders");
}
