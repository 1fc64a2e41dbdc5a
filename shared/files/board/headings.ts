import { type Draft, stateName, stateSize } from "./draft.ts";
import { KIND, respell } from "./spelling.ts";
import { tableUnder } from "./table.ts";

const NAME = /^[\s,;"\ufeff]*(?:board )?name"?\s*([:：=,;\t])(.*)/i;
const AFTER_NAME = new RegExp(`(?:size|${KIND}) ?[:=][ [(]*\\d.*`, "i");
const STATED_SIZE =
  /(?:(?:board |grid )?\bsize|^"?(?:grid|rows|columns))\b"?(?: ?[:=,;\t][\s",;]*| (?=\d))([^\s",;]+(?: ?(?:[x×*]|by) ?\d+)?)/;
const BARE_SIZE = /\b(\d+ ?(?:[x×]|by) ?\d+)\b(?: board| grid)?/;
const SQUARES = /^\W*(?:(\d+) squares|squares\W+(\d+))\W*$/;

/** Gives what is left of the line. */
export function takeName(draft: Draft, written: string, line: number): string {
  const [, mark = "", value = ""] = NAME.exec(written) ?? [];
  const inCells = /[,;\t]/.test(mark);
  if (!mark || (inCells && tableUnder(respell(written)))) return written;
  const rest = AFTER_NAME.exec(value)?.[0] ?? "";
  const name = value.slice(0, value.length - rest.length).replace(/^[\s,;]+|[\s,;]+$/g, "");
  const unquoted = /^\s*"/.test(written) && !inCells ? name.replace(/"$/, "") : name.replace(/^"(.*)"$/, "$1");
  stateName(draft, unquoted.replace(/""/g, '"'), line);
  return rest;
}

/** Gives what is left of the line. Inside a table, a bare 8x8 belongs to its column. */
export function takeSize(draft: Draft, text: string, line: number, inTable: boolean): string {
  const squares = SQUARES.exec(text)?.slice(1).join("");
  if (squares) {
    const side = Math.sqrt(Number(squares));
    stateSize(draft, Number.isInteger(side) ? `${side}` : text, line);
    return "";
  }
  const found = STATED_SIZE.exec(text) ?? (inTable ? null : BARE_SIZE.exec(text));
  if (!found || /\b(class|group|font) size/.test(text)) return text;
  stateSize(draft, found[1] as string, line);
  return text.replace(found[0], "");
}
