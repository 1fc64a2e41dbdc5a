import { type UnzipFileInfo, unzipSync } from "fflate";
import { type Cell, type CellValue, dateToSerial, readXlsx, streamXlsxRows } from "hucre";
import { format } from "numfmt";
import { type Input, isWorkbook, MOST_LINES, MOST_SECONDS, MOST_UNPACKED_MEGABYTES } from "./source.ts";
import { MOST_COLUMNS, type Sheet } from "./table.ts";
import { inScript, tidy } from "./text.ts";

const MOST_CELLS = 2_000_000;
/** The library fills in every cell up to the furthest, and its own limits are gigabytes. This is 104 columns. */
const BOUNDS = { range: `A1:CZ${MOST_LINES}`, maxRows: MOST_LINES };
const BEST_PACKING = 1032;

/** A workbook becomes its sheets, each cell as its author saw it. Other input is left alone. */
export async function unpacked(input: Input): Promise<Input> {
  if (!isWorkbook(input)) return input;
  return sheetsOf(input).catch((error) => ({ problem: / limit/.test(error) ? "unpacks-too-big" : "unsupported" }));
}

async function sheetsOf(bytes: Uint8Array): Promise<Input> {
  const deadline = Date.now() + MOST_SECONDS * 1000;
  let [size, cellCount] = [0, 0];
  // The library holds each part to the size that it declares, unless that is 0.
  const filter = (part: UnzipFileInfo): boolean => {
    size += part.originalSize || part.size * BEST_PACKING;
    return false;
  };
  unzipSync(bytes, { filter });
  if (size > MOST_UNPACKED_MEGABYTES * 2 ** 20) return { problem: "unpacks-too-big" };
  const sheets: Sheet[] = [];
  // One at a time, so that the limits stop a workbook of many vast sheets at the first.
  for (;;) {
    const [sheet] = (await readXlsx(bytes, { ...BOUNDS, readStyles: true, sheets: [sheets.length] })).sheets;
    if (!sheet) return sheets;
    cellCount += sheet.rows.length * (sheet.rows[0]?.length ?? 0);
    if (cellCount > MOST_CELLS) return { problem: "unpacks-too-big" };
    // What lies out of bounds must not be lost in silence, and a stream finds it without filling in the rows between.
    for await (const { index, values } of streamXlsxRows(bytes, { sheet: sheets.length })) {
      const beyond = values.slice(index < MOST_LINES ? MOST_COLUMNS : 0);
      if (beyond.some((value) => value !== null && value !== "")) return { problem: "unpacks-too-big" };
      if (Date.now() > deadline) break;
    }
    if (Date.now() > deadline) return { problem: "too-slow" };
    const pictured = new Set(sheet.images?.map(({ anchor }) => anchor.from.row));
    const rows = sheet.rows.map((values, row) => {
      const cells = values.map((value, at) => (value === null ? "" : shown(value, sheet.cells?.get(`${row},${at}`))));
      return { line: row + 1, text: cells.join("\t").replace(/\n/g, " "), cells, hasPicture: pictured.has(row) };
    });
    sheets.push({ name: sheet.name, rows });
  }
}

function shown(value: CellValue, cell: Cell | undefined): string {
  const runs = cell?.richText?.map(({ text, font }) => (font?.vertAlign ? inScript(text, font.vertAlign) : text));
  if (typeof value === "string") return tidy(runs?.join("") ?? value);
  // The plain date format follows the author's region, which the file does not name, so its month is spelt out.
  const pattern = (cell?.style?.numFmt ?? "General").replace(/^(m\/d\/yy(yy)?|mm-dd-yy)\b/, "d mmm yyyy");
  const number = value instanceof Date ? dateToSerial(value) : value;
  return tidy(format(pattern, number, { throws: false, invalid: String(number) })).replace(/ +/g, " ");
}
