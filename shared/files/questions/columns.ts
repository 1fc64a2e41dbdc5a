import { filledCount, type Row } from "../table.ts";
import { findHeadings, numberOf, roleOf, rolesOf } from "./headings.ts";
import { byText, type Options, placesIn, STAR } from "./keys.ts";
import { type Choices, type Columns, type Layout, most, type Role } from "./reading.ts";

const PICTURE_FILE = /^\S{1,500}\.(png|jpe?g|gif|webp|svg|bmp)(\?\S{0,2000})?$|^<img\b|^=image\(/i;
export const isPicture = (cell: string): boolean => PICTURE_FILE.test(cell);
/** What the two sides of cards are often called. */
const SIDES =
  /^(english|spanish|french|german|hindi|urdu|ingl[eé]s|espa[nñ]ol|country|capital|sum|problem|name|statement)$/i;
/** A line whose first comma belongs to a sentence, or to a number such as 1,000. */
const PROSE = /^[^,?؟]*(, |\d,\d{3}\b|\d,\d+ |,.*[?؟]$)/;

/** Options with no column of answers are starred. */
export function isComplete(columns: Columns): boolean {
  const count = (role: Role): number => columns.filter((each) => each === role).length;
  const isKeyed = count("option") > 0 && count("key") < 2;
  return count("question") === 1 && (count("right") ? !count("key") : isKeyed);
}

/** The likely layouts of a table, likeliest first: with its headings or without, and with its columns in each role. */
export function layoutsOf(rows: Row[], { headingRow, columns, split }: Choices): Layout[] {
  const body = rows.filter((row) => !row.badQuotes && filledCount(row) > 1);
  const chosen = headingRow === undefined ? findHeadings(rows) : rows.find(({ line }) => line === headingRow);
  return (headingRow !== undefined || columns ? [chosen] : likelyHeadings(body, chosen)).flatMap((headings) => {
    const under = body.filter(({ line }) => line > (headings?.line ?? 0));
    const width = under.reduce((widest, { cells }) => Math.max(widest, cells.length), headings?.cells.length ?? 0);
    const column = (at: number): string[] => under.map(({ cells }) => (cells[at] ?? "").replace(PICTURE_FILE, ""));
    const values = [...Array(width).keys()].map(column);
    const base = { headings, samples: under.slice(0, 3), split };
    const rest = values.slice(columns?.length).map((cells): Role | null => (most(cells, Boolean) ? "unused" : null));
    if (columns) return [{ ...base, columns: [...columns, ...rest], isEvident: true }];
    const named = headings && rolesOf(headings).includes("question") ? [byHeadings(headings, values)] : [];
    const guessed = named[0]?.isEvident ? [] : byContents(values);
    const areCards = !under.some(({ text, cells }) => text.startsWith(`${cells[0]},`) && PROSE.test(text));
    const isEvident = areCards && new Set(values.find((cells) => cells[0])).size > under.length / 2;
    const layouts = [...named, ...guessed.map((columns) => ({ columns, isEvident }))];
    const isKeyed = named[0]?.isEvident && /wrong|option/.test(`${named[0].columns}`);
    const marked = byStars(layouts[0]?.columns ?? [], isKeyed ? [] : values).map((columns) => ({ columns, isEvident }));
    return [...marked, ...layouts].flatMap((layout) => withSplits({ ...base, ...layout }, values));
  });
}

/** "Front, Back" may be one of a pack of opposites, and a first row in unknown words may be headings. */
function likelyHeadings([first, ...others]: Row[], known: Row | undefined): (Row | undefined)[] {
  const isPlain = first && known && (known === first || filledCount(known) !== filledCount(first));
  if (!first || (isPlain && filledCount(known) > 2)) return [known];
  const shape = ({ cells }: Row): string => `${cells}`.replace(/\p{Lu}+/gu, "A").replace(/\p{Ll}+/gu, "a");
  const isOpposite = /front/i.test(first.text) && most(others, (row) => shape(row) === shape(first));
  if (known) return known === first && !isOpposite ? [known] : [undefined, known];
  const isName = (cell: string): unknown => SIDES.test(cell) || (cell[1] && /question|right/.test(`${roleOf(cell)}`));
  const asks = ({ text }: Row): boolean => /[?؟\p{N}]/u.test(text);
  const isSetOff = others.slice(0, 2).every(({ line }, at) => line === first.line + 2 + at);
  const standsOut = first.cells.some(isName) || isSetOff || (!asks(first) && others.every(asks));
  return others[0] && standsOut ? [first, undefined] : filledCount(first) > 2 ? [undefined, first] : [undefined];
}

function byHeadings(headings: Row, values: string[][]): Pick<Layout, "columns" | "isEvident"> {
  const roles = rolesOf(headings);
  const hasOthers = roles.includes("option") || roles.includes("wrong");
  // "Answer" beside "Correct answer" is not a second right answer.
  const rights = headings.cells.filter((_, at) => roles[at] === "right");
  let isEvident = new Set(rights.map((heading) => heading.toLowerCase().replace(/[\s\d]|\(.*/g, ""))).size < 2;
  const columns: Columns = [];
  for (const [at, cells] of values.entries()) {
    const filled = cells.filter(Boolean);
    if (roles[at] || at >= roles.length || filled.length === 0) columns.push(roles[at] ?? null);
    else if (!headings.cells[at] && /wrong|option/.test(columns[at - 1] ?? "")) columns.push(columns[at - 1] as Role);
    else columns.push(hasOthers || at < roles.indexOf("question") ? "unused" : "option");
    // Wrong answers may stand under any heading, but a few values that keep returning are more like a category.
    const isCategory = !roles[at] && columns[at] === "option" && new Set(filled).size <= filled.length / 2;
    if (isCategory || (!columns[at] && most(cells, Boolean))) isEvident = false;
  }
  // One such column alone is as likely to be a remark, and an answer with bars in it to be a list of options.
  const isList = most(values[roles.indexOf("right")] ?? [], (cell) => /\S ?\|.*\| ?\S/.test(cell));
  const isVague = !hasOthers && (isList || columns.filter((role) => role === "option").length === 1);
  return { columns, isEvident: isEvident && !isVague && /right|key/.test(`${roles}`) && isComplete(columns) };
}

/** Answers as options, if most rows star one of several. */
function byStars(columns: Columns, values: string[][]): Columns[] {
  const starred = columns.map((role) => (/right|wrong|option|key/.test(`${role}`) ? "option" : role));
  const options = values.filter((_, at) => starred[at] === "option");
  const pieces = (row: number): string[] => options.flatMap((cells) => cells[row]?.split(/[|;,\n]| \/ /) ?? []);
  const hasStar = (row: string[]): unknown => row[1] && row.some((text) => STAR.test(text.trim()));
  return most(values[0] ?? [], (_, row) => hasStar(pieces(row))) ? [starred] : [];
}

/** Without headings: cards, a key or an answer among options, or the answer and then wrong ones. */
function byContents(values: string[][]): Columns[] {
  const mostly = (at: number, is: (cell: string, row: number) => unknown): boolean => most(values[at] ?? [], is);
  const isCounter = (at: number): boolean => mostly(at, (cell) => /^(Q ?)?\p{N}+\.?$/iu.test(cell));
  const asks = (at: number): boolean => mostly(at, (cell) => /[?؟]$/.test(cell));
  const used = [...values.keys()].filter((at) => mostly(at, Boolean));
  const [first = 0, second = 1, ...others] = used.slice(used.length > 2 && isCounter(used[0] ?? 0) ? 1 : 0);
  const last = others[others.length - 1] ?? second;
  const spare = (at: number): Role | undefined => (at < first ? "unused" : at === first ? "question" : undefined);
  const layout = (roles: Record<number, Role>, rest: Role | null): Columns =>
    values.map((cells, at) => roles[at] ?? (cells.some(Boolean) ? (spare(at) ?? rest) : null));
  const plain = layout({ [second]: "right" }, others[0] ? "wrong" : null);
  const reversed = layout({ [first]: "right", [second]: "question" }, null);
  if (!others[0]) return asks(second) && !asks(first) ? [reversed, plain] : [plain];
  const timer = others.slice(1, -1).find((at) => isCounter(at) && !isCounter(second)) ?? -1;
  const among = (at: number, role: Role): Columns => layout({ [timer]: "unused", [at]: role }, "option");
  const keyed = [last, second].filter((at) => mostly(at, (cell) => placesIn(cell))).map((at) => among(at, "key"));
  const options = (row: number): Options =>
    new Map([second, ...others].slice(0, -1).map((at, n) => [n + 1, `${values[at]?.[row]}`]));
  const isListed = mostly(last, (cell, row) => byText(cell, options(row)));
  return [...(isListed ? [among(last, "right")] : []), ...keyed, plain, layout({ [second]: "right" }, "unused")];
}

/** A lone column of options may list several in each cell. */
function withSplits(layout: Layout, values: string[][]): Layout[] {
  const [at = -1, another] = layout.columns.flatMap((role, at) => (role === "wrong" || role === "option" ? at : []));
  const split = ["\n", "|", ";", "،", ",", " / "].find((sign) => most(values[at] ?? [], (cell) => cell.includes(sign)));
  const isOne = another || layout.split || numberOf(layout.headings?.cells[at] ?? "");
  return split && !isOne ? [{ ...layout, split }, layout] : [layout];
}
