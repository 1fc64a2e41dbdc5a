import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { filledCount } from "./cells.ts";
import { findHeadings } from "./headings.ts";
import { tidy } from "./item.ts";
import { type Choices, MOST_LINES, MOST_UNPACKED_MEGABYTES, type Reading, stopped, type TableRow } from "./reading.ts";
import { readRows } from "./rows.ts";

/** Each piece unpacks to at most a thousand times this, so the limit is noticed soon after it is passed. */
const PIECE = 4096;
const MOST_CELLS = 2_000_000;
const STYLES = "xl/styles.xml";

type Parts = Record<string, Uint8Array>;

declare function setTimeout(run: () => void): unknown;

/** Lets a page draw and answer taps between the longer steps. */
const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export async function readWorkbook(bytes: Uint8Array, choices: Choices): Promise<Reading> {
  const sheets = await openSheets(bytes).catch(() => "unsupported" as const);
  if (typeof sheets === "string") return stopped(sheets);
  const filled = sheets.filter(({ rows }) => rows.some((row) => filledCount(row) > 1));
  const [only, another] = filled;
  const chosen = choices.sheet ? sheets[choices.sheet - 1] : another ? soleHeaded(filled) : (only ?? sheets[0]);
  const names = sheets.length > 1 ? { sheets: sheets.map(({ name }) => name) } : {};
  return chosen ? { ...readRows(chosen.rows, choices), ...names } : stopped("sheet", names);
}

interface Sheet {
  name: string;
  rows: TableRow[];
}

function soleHeaded(sheets: Sheet[]): Sheet | undefined {
  const headed = sheets.filter(({ rows }) => findHeadings(rows));
  return headed.length === 1 ? headed[0] : undefined;
}

async function openSheets(bytes: Uint8Array): Promise<Sheet[] | "unpacks-too-big" | "too-many"> {
  const parts = unpack(bytes);
  if (!parts || Object.values(parts).some(isVast)) return "unpacks-too-big";
  const styles = parts[STYLES];
  if (styles) parts[STYLES] = withFractionsAsDates(styles);
  // Packed again without compression, so that the library reads only what has been measured, and starts no Worker.
  const measured = zipSync(parts, { level: 0 });
  await nextTask();
  const sheets = await readExcelFile(measured, { trim: false });
  await nextTask();
  if (sheets.some(({ data }) => data.length > MOST_LINES)) return "too-many";
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map(toRow).filter(filledCount) }));
}

/** The workbook's XML, or null past the limit. The sizes that a zip file declares are not relied on. */
function unpack(bytes: Uint8Array): Parts | null {
  const pieces = new Map<string, Uint8Array[]>();
  let room = MOST_UNPACKED_MEGABYTES * 2 ** 20;
  const unzip = new Unzip((file) => {
    if (!/^(xl|_rels)\/.*\.(xml|rels)$|^\[Content_Types/.test(file.name)) return;
    pieces.set(file.name, []);
    file.ondata = (error, piece) => {
      if (error) throw error;
      room -= piece.length;
      pieces.get(file.name)?.push(piece);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && room >= 0; at += PIECE) {
    unzip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  }
  return room < 0 ? null : Object.fromEntries([...pieces].map(([name, list]) => [name, joined(list)]));
}

function joined(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** The library fills in every cell up to the furthest value, so one stray value can cost gigabytes. */
function isVast(part: Uint8Array): boolean {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of strFromU8(part).matchAll(/ r="([A-Z]+)(\d+)"[^<>/]*>/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns > MOST_CELLS;
}

/** The library gives 0.5 for a cell that shows 50% or 1/2, and marks only dates. So those formats are made dates. */
function withFractionsAsDates(styles: Uint8Array): Uint8Array {
  const xml = strFromU8(styles)
    .replace(/(<xf [^<>]*numFmtId=")(9|10|12|13)"/g, '$114"')
    .replace(/formatCode="[^"]*(%|\?\/)[^"]*"/g, 'formatCode="yyyy-mm-dd"');
  return strToU8(xml);
}

function toRow(values: unknown[], index: number): TableRow {
  const cells = values.map((value) => {
    if (value instanceof Date) return "…";
    if (typeof value === "boolean") return String(value).toUpperCase();
    // A spreadsheet shows 15 digits, so its 0.1 + 0.2 is 0.3.
    return typeof value === "number" ? String(Number(value.toPrecision(15))) : tidy(String(value ?? ""));
  });
  return { row: index + 1, cells, formatted: values.flatMap((value, column) => (value instanceof Date ? column : [])) };
}
