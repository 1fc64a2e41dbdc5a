import { refuse } from "./problem.ts";

export type JumpKind = "snakes" | "ladders";

const SNAKE = /snakes?|chutes?|🐍|serpientes?|साँप|सांप|سانپ/;
const LADDER = /ladders?|🪜|escaleras?|सी(?:\u0922\u093c?|\u095d)(?:ी|ियाँ|ियां)|سیڑھی(?:اں)?/;
/** A pattern for any word that names a kind of jump. */
export const KIND = `(?:${SNAKE.source}|${LADDER.source})`;
export const KINDS = new RegExp(KIND, "g");
/** "Snakes and ladders" names no one kind. */
export const BOTH_KINDS = `${KIND} ?(?:and|or|&|/) ?${KIND}`;
export const TIMES = /[x×*\ufffd]|by/;

/** In an old encoding, dashes, arrows and no-break spaces are unreadable. Between two numbers, one separates them. */
const UNREADABLE = /(\d)[ !\ufffd]{0,3}\ufffd[ !]{0,3}(?=\d)|\ufffd/g;

/** One spelling for what keyboards, scripts and word processors write in many ways. */
export function respell(written: string): string {
  return written
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) - (digit < "۰" ? 0x660 : 0x6f0)}`)
    .replace(/[०-९]/g, (digit) => `${digit.charCodeAt(0) - 0x966}`)
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[→⇒⇨⟶⟹↦⮕➔➙-➾▶►»]/g, ">")
    .replace(/[،、]/g, ",")
    .replace(/؛/g, ";")
    .replace(UNREADABLE, (_, digit) => (digit ? `${digit}\ufffd` : " "))
    .replace(/[^\S\t]+/g, " ")
    .toLowerCase();
}

/** The kind that respelt text names, unless it names both or neither. */
export function kindIn(text: string): JumpKind | undefined {
  const isSnake = SNAKE.test(text);
  return isSnake === LADDER.test(text) ? undefined : isSnake ? "snakes" : "ladders";
}

export const NUMBER = /\d+(?:\.\d+)?(?:e[+-]?\d+)?/g;
const ONE_NUMBER = new RegExp(`^[+-]?${NUMBER.source}$`);

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
/** A spreadsheet turns 16-6 into 16-Jun or 16/06/2025, and 16:6 into 16:06:00. */
const IN_DIGITS = /\d{4}-\d\d-\d\d|\d\d?[.-]\d\d?[.-]\d{4}|\d{1,4}(\/\d{1,4}){1,2}|\d{1,3}:\d\d:\d\d/;
export const DATE = new RegExp(`\\b(${IN_DIGITS.source}|\\d\\d?[-. ]{1,2}${MONTH}|${MONTH}[- ]\\d\\d?)\\b`);

export function refuseDates(text: string, line: number): void {
  const date = DATE.exec(text);
  if (date) refuse("date", line, date[0]);
}

/** The square that a cell or a value holds. 16.0 and 16,0 are how some programs write 16. */
export function squareIn(written: string, line: number): number {
  const text = respell(written).trim().replace(",", ".");
  refuseDates(text, line);
  if (!ONE_NUMBER.test(text)) refuse("unclear", line, written);
  const square = Number(text);
  return Number.isSafeInteger(square) && square >= 0 ? square : refuse("not-whole", line, written);
}
