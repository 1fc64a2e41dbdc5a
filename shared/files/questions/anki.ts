import { UNREADABLE } from "../text.ts";
import { tidy } from "./item.ts";
import type { Choices, Reading, TableRow } from "./reading.ts";
import { stopped } from "./reading.ts";
import { readRows } from "./rows.ts";
import { findSeparator, splitRows } from "./separator.ts";

const SETTING = /^[ \t]*#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)$/gim;
const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);
const ENTITIES = new Map(Object.entries({ nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));
const PICTURE_OR_CLOZE = /<img\b|\{\{c\d+::/i;

export function isAnki(text: string): boolean {
  return text.search(SETTING) >= 0 && /^\s*#/.test(text);
}

/** Anki's export: lines of settings, and then cards whose first two ordinary fields are the front and the back. */
export function readAnki(text: string, choices: Choices): Reading {
  const settings = new Map([...text.matchAll(SETTING)].map(([, name = "", value = ""]) => [name.toLowerCase(), value]));
  const cards = text.replace(SETTING, "");
  const named = settings.get("separator") ?? "";
  const declared = choices.separator ?? SEPARATORS.get(/[a-z]+/.exec(named.toLowerCase())?.[0] ?? "") ?? named[0];
  const { separator, isSure } = declared ? { separator: declared, isSure: true } : findSeparator(cards);
  if (!separator || !isSure || !cards.includes(separator)) return stopped("separator", { separator });

  const notFields = [...settings].flatMap(([name, value]) =>
    name.endsWith(" column") ? Number.parseInt(value, 10) : [],
  );
  const hasHtml = !/false/i.test(settings.get("html") ?? "");
  const rows = splitRows(cards, separator).map((row): TableRow => {
    const sides = row.cells.filter((_, column) => !notFields.includes(column + 1)).slice(0, 2);
    const cells = sides.map((side) => tidy((hasHtml ? withoutHtml(side) : side).replace(/\[sound:[^\]]*\]/g, "")));
    return { ...row, cells, ...(sides.some((side) => PICTURE_OR_CLOZE.test(side)) && { fault: "not-text" }) };
  });
  return { ...readRows(rows, { ...choices, columns: choices.columns ?? ["question", "right"] }), separator };
}

function withoutHtml(html: string): string {
  return html
    .replace(/(<\/?(br|div|p|li)\b[^<>]*>)+/gi, "\n")
    .replace(/<sup>/gi, "^")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(#?)(\w+);/g, (_, isNumber: string, name: string) => {
      const code = Number(`0${name}`);
      return (isNumber && code <= 0x10ffff ? String.fromCodePoint(code) : ENTITIES.get(name)) ?? UNREADABLE;
    });
}
