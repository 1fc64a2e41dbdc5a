import { plainNumber } from "../../questions/digits.ts";

/** A row's options by their numbers, from 1. */
export type Options = Map<number, string>;

const LONGEST_KEY = 60;

/** The numbers in "2", "1,3", "B", "b)" or "Option 2". A spreadsheet may have turned "1,3" into 1.3, or 1 into 1.0. */
function numbersIn(key: string): number[] | undefined {
  if (key.length > LONGEST_KEY) return undefined;
  const parts = plainNumber(key)
    .toLowerCase()
    .replace(/[.,]0+$|option|answer|choice|\band\b/g, " ")
    .split(/[\s,;.&()]+/)
    .filter(Boolean);
  if (parts.length === 0 || !parts.every((part) => /^(\d+|[a-h])$/.test(part))) return undefined;
  return parts.map((part) => (/\d/.test(part) ? Number(part) : Number.parseInt(part, 36) - 9));
}

export function looksLikeKey(text: string): boolean {
  return numbersIn(text) !== undefined;
}

/** The options that a key names, if they all exist. */
export function byPosition(key: string, options: Options): string[] | undefined {
  const named = numbersIn(key)?.map((number) => options.get(number) ?? "");
  return named?.every(Boolean) ? named : undefined;
}

/** The option with this text or, if only one fits, with this text in another case or with a label such as "B. ". */
export function byText(text: string, options: Options): string[] | undefined {
  const texts = [...options.values()];
  if (texts.includes(text)) return [text];
  const bare = (each: string): string => each.toLowerCase().replace(/^\(?[a-h][.)] +/, "");
  const alike = texts.filter((option) => bare(option) === bare(text));
  return alike.length === 1 ? alike : undefined;
}

/** It names one option by position, but could as well be an answer: a 2 among numbers, or a B among letters. */
export function isAmbiguous(answer: string, options: Options): boolean {
  const named = byPosition(answer, options);
  const same = byText(answer, options);
  if (!named || String(named) === String(same)) return false;
  const alike = /\d/.test(plainNumber(answer)) ? /^[-−]?[\d.,/ ]+$/ : /^[a-z]$/i;
  return same !== undefined || [...options.values()].some((option) => alike.test(plainNumber(option)));
}
