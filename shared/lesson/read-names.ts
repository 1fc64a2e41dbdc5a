import { most } from "../files/questions/reading.ts";
import { type Input, sourceOf, type Unopened } from "../files/source.ts";
import { filledCount, type Row, splitRows, tablesOf } from "../files/table.ts";
import { plainText } from "../game/text.ts";
import { findHeadings, isNotAChild, mayBeTitle, type NameColumns, nameColumns } from "./name-headings.ts";

/** One way to read a class list, with the rows that gave no name. */
export type NameOffer = { names: string[]; leftOut: string[]; sheet?: string; isDoubtful?: boolean };
/** The likely readings, likeliest first. One is `taken` only if the whole file fits it and no other. */
export type NamesReading = Partial<Unopened> & { offers: NameOffer[]; taken?: NameOffer };

const MOST = { rows: 1000, columns: 30, letters: 20_000, offers: 24 };
const NUMBERING = /^(\(?#?\p{Nd}{1,3}(?![/.-]?\p{Nd})[-–.۔):,;\s]+|[-–•·]\s*|\*\s)/u;
/** Where a name stops: at a date, a number, an address, a remark or another cell. "Sam 2" is a name. */
const BEYOND = /\p{Nd}(?!\p{Nd}?$)|[^\s@]*@|[\t|;:([]| [-–—/] |[,،](?! [^,،]*$)/u;
const EMPTY_CELLS = /^[\s,;|]+|[\s,;|]{1,200}$/g;
const GENDER_OR_AGE = /[\s,]+([MF]|male|female|boy|girl|\p{Nd}+)$/iu;

export function readNames(input: Input, { encoding }: { encoding?: string } = {}): NamesReading {
  const source = sourceOf(input, encoding);
  if (typeof source !== "string" && "problem" in source) return { ...source, offers: [] };
  const tables = tablesOf(source, {}, findHeadings);
  const lists = typeof source === "string" ? [splitRows(source, "\t")] : tables.map(({ rows }) => rows);
  if (lists.some(({ length }) => length > MOST.rows)) return { problem: "too-many", offers: [] };
  const all =
    typeof source === "string"
      ? offersFor(
          lists[0] ?? [],
          tables.map(({ rows }) => rows),
        )
      : tables.flatMap(({ rows, choice: { sheet = 1 } }) =>
          offersFor(rows, [rows]).map((offer) => ({ ...offer, sheet: source[1] && source[sheet - 1]?.name })),
        );
  const keys = all.map(({ names }) => names.join("\n"));
  const offers = all.filter((_, at) => keys[at] && keys.indexOf(keys[at]) === at).slice(0, MOST.offers);
  return { offers, taken: offers[1] || offers[0]?.isDoubtful ? undefined : offers[0] };
}

/** Columns that headings name; or else a name on each line; or else, to be confirmed, whichever columns look like names. */
function offersFor(lines: Row[], tables: Row[][]): NameOffer[] {
  const headed = tables.flatMap((rows) => {
    const headings = findHeadings(rows);
    return headings ? nameColumns(headings).flatMap((columns) => fromColumns(rows, columns, headings)) : [];
  });
  const listed = fromLines(lines);
  const sure = (headed[0] ? headed : listed).filter(({ names }) => names[0]);
  if (sure[0] && !sure[0].isDoubtful) return sure;
  const split = tables.filter((rows) => rows[1] && most(rows, (row) => filledCount(row) > 1));
  const guessed = split.flatMap((rows) => likelyColumns(rows).flatMap((columns) => fromColumns(rows, columns)));
  return [...headed, ...guessed, ...(headed[0] ? [] : listed)].map((offer) => ({ ...offer, isDoubtful: true }));
}

function fromLines(rows: Row[]): NameOffer[] {
  const entries = rows.map((row) => ({
    row,
    text: row.cells
      .join("\t")
      .slice(0, MOST.letters)
      .replace(EMPTY_CELLS, "")
      .replace(/^"([^"]*)"$/, "$1"),
  }));
  const texts = entries.map(({ text }) => text);
  const separator = texts[0]?.includes(";") ? ";" : /[,،\t]/;
  const pieces = entries.flatMap(({ row, text }) =>
    text.split(separator, MOST.rows).map((text) => ({ row, text: text.trim() })),
  );
  if (rows.length === 1) return offersOf(pieces, texts[0]?.includes("\t"));
  // A title stands above a heading, lacks the number that the names have, or a blank line sets it off from them.
  const isNumbered = most(texts, (text) => NUMBERING.test(text));
  const gap = rows.findIndex(({ line }, at) => line + 1 === rows[at + 1]?.line);
  const heading = rows.findIndex((row) => nameColumns(row)[0]);
  const marked = entries.map((entry, at) => ({
    ...entry,
    isOdd:
      at < heading ||
      (isNumbered ? !NUMBERING.test(entry.text) : (at < gap && gap < 3) || (at === 0 && mayBeTitle(texts))),
  }));
  // "Reed, Amy" is one child. "Amy Reed, Bilal Khan" may be two, and what keeps returning beside a name is no part of it.
  const parts = pieces.map(({ text }) => text.replace(NUMBERING, ""));
  const hasCommas = most(texts, (text) => /\p{L}[,،]/u.test(text));
  const isRepetitive = new Set(parts.filter(looksLikeName)).size < 0.75 * parts.length;
  const mayBeSeveral = most(texts, (text) => /\p{L} \p{L}+[,،;] ?\p{L}+ \p{L}|[,،;].*[,،;]/u.test(text.slice(0, 200)));
  const areNames = mayBeSeveral && parts.length < MOST.rows && parts.every(looksLikeName);
  const own = offersOf(marked, hasCommas && isRepetitive);
  // What looks like a remark may tell two children apart, as in "Sam (B)".
  const mayBeWhole = own[0]?.isDoubtful && !/\p{Nd}{2}|[@\t]/u.test(texts.join());
  const whole = mayBeWhole ? [{ names: texts.map(plainText).filter(Boolean), leftOut: [] }] : [];
  return [...own, ...whole, ...(areNames ? offersOf(pieces) : [])];
}

function fromColumns(rows: Row[], columns: NameColumns, headings?: Row): NameOffer[] {
  const isWide = most(rows, (row) => filledCount(row) > 2);
  const hasDigits = ({ text }: Row): boolean => /\p{Nd}/u.test(text);
  const first = rows.find((row) => filledCount(row) > 1);
  const unknownHeadings = !headings && first && !hasDigits(first) && most(rows, hasDigits) ? first : undefined;
  const entries = columns.flatMap((parts) =>
    rows.flatMap((row) => {
      const [given = "", ...family] = parts.map((at) => row.cells[at] ?? "");
      const words = ` ${given.replace(",", " ").toLowerCase()} `;
      const text = [given, ...family.filter((name) => !words.includes(` ${name.toLowerCase()} `))].join(" ");
      const isTitle = row.line < (headings?.line ?? 0) || isNotAChild(given);
      const isOdd = row === unknownHeadings || ((isWide || !headings) && filledCount(row) < 2);
      return row === headings ? [] : { row, text: isTitle ? "" : text, isOdd };
    }),
  );
  return offersOf(entries);
}

const looksLikeName = (text: string): boolean =>
  /\p{L}.*[\p{L}\p{M}]/u.test(text.slice(0, 200)) && !/[\p{Nd}@]/u.test(text);

/** Each column of words that seldom repeat, and each two of them that stand together. */
function likelyColumns(rows: Row[]): NameColumns[] {
  const columns = [...Array(MOST.columns).keys()].filter((at) => {
    const names = rows.map(({ cells }) => (cells[at] ?? "").replace(NUMBERING, "")).filter(looksLikeName);
    return new Set(names).size >= rows.length / 2;
  });
  const pairs = columns.flatMap((at) => (columns.includes(at + 1) ? [[[at, at + 1]]] : []));
  return [...pairs.slice(0, 1), ...columns.map((at) => [[at]]), ...(columns[1] ? [columns.map((at) => [at])] : [])];
}

/** Only the name is kept of each entry. If some are odd, the list is offered without them, and with them. */
function offersOf(entries: { row: Row; text: string; isOdd?: boolean }[], isGuess = false): NameOffer[] {
  const texts = entries.map(({ text }) =>
    text
      .slice(0, 200)
      .trim()
      .replace(NUMBERING, "")
      .replace(/[ \n]+/g, " "),
  );
  const cut = texts.map((text) => (isNotAChild(text) ? "" : text.split(BEYOND, 1).join("").trim()));
  const hasTails = most(cut.filter(Boolean), (text) => GENDER_OR_AGE.test(text));
  const names = cut.map((text) =>
    plainText((hasTails ? text.replace(GENDER_OR_AGE, "") : text).replace(/[,،\s]+$/, "")),
  );
  const isDoubtful =
    isGuess ||
    entries.some(
      ({ row }, at) =>
        (names[at] && row.badQuotes) || (names[at] !== plainText(texts[at] ?? "") && !isNotAChild(texts[at] ?? "")),
    );
  return [false, true].map((withOdd) => {
    const kept = entries.flatMap(({ row, isOdd }, at) =>
      names[at] && (withOdd || !isOdd) ? { row, name: names[at] } : [],
    );
    const used = new Set(kept.map(({ row }) => row));
    const unused = new Set(entries.map(({ row }) => row).filter((row) => !used.has(row)));
    const leftOut = [...unused].map(({ cells }) => cells.filter(Boolean).join(" · ").slice(0, 60));
    return { names: kept.map(({ name }) => name), leftOut, isDoubtful };
  });
}
