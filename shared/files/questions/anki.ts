import { decodeHTML } from "entities/decode";
import { type Row, type Table, tablesOf } from "../table.ts";
import { inScript, tidy } from "../text.ts";

const SETTING = /^[ \t]*#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)$/gim;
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
    return { ...row, cells, hasPicture: /<img\b/i.test(fields[0] ?? "") };
  }
  const tables = tablesOf(text.replace(SETTING, ""), { separator }, () => false);
  return tables.map((table) => ({ ...table, rows: table.rows.map(card) }));
}

function withoutHtml(html: string): string {
  const lines = html.replace(/(<\/?(br|div|p|li)\b[^<>]*>)+/gi, "\n").replace(/<\/?(?!su[pb]\b)[a-z][^<>]*>/gi, "");
  const script = (_: string, tag: string, run: string): string =>
    inScript(decodeHTML(run), /p/i.test(tag) ? "superscript" : "subscript");
  return decodeHTML(lines.replace(/<(su[pb])\b[^<>]*>([^<]*)<\/su.>/gi, script));
}
