// Right-to-left text would turn 1/2 + 1/4 round, so its mathematics is found and drawn left to right.

/** Arabic script, less its digits and their separators. */
const RIGHT_TO_LEFT = String.raw`\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufefc`;
const INSIDE = String.raw`[^${RIGHT_TO_LEFT}\n()[\]{}]`;
const BRACKETS = String.raw`[([{](?:${INSIDE}|[؟،]|[([{]${INSIDE}*[)\]}])*[)\]}]`;
const OPERATOR = String.raw`[-–*/^·:\p{Sm}]`;
const TERM = String.raw`[-−+±√∠|\p{Sc}]{0,2}(?:[\p{N}\p{sc=Latin}\p{sc=Greek}□_]|${BRACKETS})[%٪°|]*`;
const MORE = `(?:[ .,٫٬?؟]|${OPERATOR}){0,7}${TERM}| ?${OPERATOR} ?[?؟]`;
const MATHS = new RegExp(`((?:[?؟] ?${OPERATOR} ?)?${TERM}(?:${MORE})*(?: ?=)?)`, "u");

const ARABIC_SCRIPT = /[\u0590-\u08ff\ufb1d-\ufefc]/;
const FIRST_WORD = /\p{L}{3}|(?=\p{L})[\u0590-\u08ff\ufb1d-\ufefc]/u;

/** That of its first word. A letter or two, as in "2x + 1", is not a word. */
export function directionOf(text: string): "ltr" | "rtl" {
  return ARABIC_SCRIPT.test(FIRST_WORD.exec(text)?.[0] ?? "") ? "rtl" : "ltr";
}

/** The text in pieces, of which every second one must run left to right. */
export function splitMaths(text: string): string[] {
  return ARABIC_SCRIPT.test(text) ? text.split(MATHS) : [text];
}
