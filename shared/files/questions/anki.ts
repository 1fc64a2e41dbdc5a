import { decodeHTML } from "entities/decode";
import { MARKUPS, type Row, type Table, type TableChoice, tablesOf } from "../table.ts";
import { inScript, MARKUP, tidy } from "../text.ts";

const SETTING = /^[ \t]*#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)$/gim;
const IMG = /<img\b/i;
const SIGNS = new Map(Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }));

/** Anki's export: lines of settings, and then cards, here with just their ordinary fields. None for other text. */
export function ankiTables(text: string, chosen: string | undefined): Table[] {
  const settings = new Map([...text.matchAll(SETTING)].map(([, name = "", value = ""]) => [name.toLowerCase(), value]));
  if (settings.size === 0 || !/^\s*#/.test(text)) return [];
  const named = settings.get("separator") ?? "";
  const separator = chosen ?? SIGNS.get(/[a-z]+/.exec(named.toLowerCase())?.[0] ?? "") ?? named[0];
  const notFields = [...settings].map(([name, value]) => name.endsWith(" column") && Number.parseInt(value, 10));
  const shown = /false/i.test(settings.get("html") ?? "") ? String : withoutHtml;
  function card(row: Row): Row {
    const fields = row.cells.filter((_, at) => !notFields.includes(at + 1));
    const cells = fields.map((field) => tidy(shown(field).replace(/\[sound:[^[\]]*\]/g, "")));
    return { ...row, cells, hasPicture: IMG.test(fields[0] ?? "") };
  }
  const tables = tablesOf(text.replace(SETTING, ""), { separator }, () => false);
  return tables.map((table) => ({ ...table, rows: table.rows.map(card) }));
}

/** A table whose cells hold tags or entities may mean them as formatting, or be about them. Our own exports say so. */
export function withMarkup(table: Table, chosen: TableChoice["markup"]): Table[] {
  if (table.rows[0]?.cells.includes("Markup") || !table.rows.some(({ text }) => MARKUP.test(text))) return [table];
  const html = table.rows.map((row) => ({ ...row, cells: row.cells.map(withoutHtml), hasPicture: IMG.test(row.text) }));
  const [rows, markups] = [{ html, text: table.rows }, chosen ? [chosen] : MARKUPS];
  return markups.map((markup) => ({ ...table, rows: rows[markup], choice: { ...table.choice, markup } }));
}

function withoutHtml(html: string): string {
  const lines = html.replace(/(<\/?(br|div|p|li)\b[^<>]*>)+/gi, "\n").replace(/<\/?(?!su[pb]\b)[a-z][^<>]*>/gi, "");
  const script = (_: string, isUp: string, run: string): string =>
    inScript(decodeHTML(run), isUp ? "superscript" : "subscript");
  return decodeHTML(lines.replace(/<su(?:(p)|b)\b[^<>]*>([^<]*)<\/su.>/gi, script));
}
