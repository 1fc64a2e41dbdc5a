import { type CellStyle, writeXlsx } from "hucre";

export type Rows = (string | number)[][];

const WIDTH = { least: 12, most: 48 };

/** One sheet under a row of headings. Text has the Text format, so that 007 and 3/4 stay as they are when edited too. */
export function writeWorkbook(rows: Rows): Promise<Uint8Array> {
  const styleOf = (value: string | number, row: number): CellStyle => ({
    numFmt: typeof value === "string" ? "@" : undefined,
    font: { name: "Calibri", size: 11, bold: row === 0 },
    alignment: { wrapText: true, vertical: "top" },
  });
  const cells = rows.flatMap((values, row) =>
    values.map((value, at) => [`${row},${at}`, { value: stored(value), style: styleOf(value, row) }] as const),
  );
  const columns = rows[0]?.map((_, at) => ({
    width: Math.min(WIDTH.most, Math.max(WIDTH.least, ...rows.map((values) => `${values[at] ?? ""}`.length + 2))),
  }));
  return writeXlsx({ sheets: [{ name: "1", columns, cells: new Map(cells), freezePane: { rows: 1 } }] });
}

/** A workbook spells a letter by its code as _x0041_, and the library does not escape text that looks like that. */
const stored = (value: string | number): string | number | null =>
  typeof value === "number" ? value : value.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") || null;
