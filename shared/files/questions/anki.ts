import { decodeHTML } from "entities/decode";
import { type Row, tablesOf } from "../table.ts";
import { inScript } from "../text.ts";
import { makeItem } from "./item.ts";
import { type Candidate, type Choices, candidate, type Found, type Skipped, skip } from "./reading.ts";

const SETTING = /^[ \t]*#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)$/gim;
const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);

/** Anki's export: lines of settings, and then cards whose first two ordinary fields are the front and the back. */
export function readAnki(text: string, choices: Choices): Candidate[] {
  const settings = new Map([...text.matchAll(SETTING)].map(([, name = "", value = ""]) => [name.toLowerCase(), value]));
  if (settings.size === 0 || !/^\s*#/.test(text)) return [];
  const named = settings.get("separator") ?? "";
  const separator = choices.separator ?? SEPARATORS.get(/[a-z]+/.exec(named.toLowerCase())?.[0] ?? "") ?? named[0];
  const notFields = [...settings].map(([name, value]) => name.endsWith(" column") && Number.parseInt(value, 10));
  const shown = /false/i.test(settings.get("html") ?? "") ? String : withoutHtml;
  function readCard(row: Row): Found | Skipped {
    const fields = row.cells.filter((_, at) => !notFields.includes(at + 1));
    const roles = choices.columns ?? ["question", "right"];
    const [front, back, wrong] = ["question", "right", "wrong"].map((role) =>
      fields.filter((_, at) => roles[at] === role),
    );
    const texts = (sides: string[] = []): string[] =>
      sides.map((side) => shown(side).replace(/\[sound:[^[\]]*\]/g, ""));
    const item = row.badQuotes ? "bad-quotes" : makeItem(texts(front).join(), texts(back), texts(wrong));
    if (/\{\{c\d+::/.test(row.text) || (typeof item === "string" && /<img\b|\[sound:/i.test(row.text)))
      return skip(row, "not-text");
    return typeof item === "string"
      ? skip(row, item)
      : { row: row.line, item: { ...item, ...(/<img\b/i.test(`${front}`) && { needsPicture: true }) } };
  }
  return tablesOf(text.replace(SETTING, ""), { separator }, () => false).map(({ rows, choice, isPlain }) => ({
    ...candidate(rows.map(readCard), { ...choices, ...choice }, isPlain ? undefined : "separator"),
    ...choice,
  }));
}

function withoutHtml(html: string): string {
  const text = html
    .replace(/(<\/?(br|div|p|li)\b[^<>]*>)+/gi, "\n")
    .replace(/<\/?(?!su[pb]\b)[a-z][^<>]*>/gi, "")
    .replace(/<su([pb])\b[^<>]*>([^<]*)<\/su.>/gi, (_, which, run) =>
      inScript(decodeHTML(run), /p/i.test(which) ? "superscript" : "subscript"),
    );
  return decodeHTML(text);
}
