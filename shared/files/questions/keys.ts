import { plainNumber } from "../../questions/digits.ts";

/** A row's options by their numbers, from 1. */
export type Options = Map<number, string>;

const SPELT = ["الف", "i ii iii iv v", "ए बी सी डी", "اے بی سی ڈی"].map((labels) => labels.split(" "));
const ALPHABETS = ["abcdefgh", "कखगघङच", "अबसद", "ابجدہو", "ابپت", ...SPELT];
export const OPTION = "options?|opt|choices?|alternatives?|opci[oó]n(?:es)?|alternativas?|विकल्प|آپشن|انتخاب";
const FILLER = new RegExp(`[.,]0+$|${OPTION}|answer|\\b(and|y)\\b`, "g");
/** "B) Winter", as its label and its text. "1.5" is a number. */
export const LABELLED = /^\(?([\p{L}\p{N}]{1,3})(?:\)|[.۔](?!\d)| [-–] )\s*(.*)$/su;

/** What people put beside the right option. */
export const STAR = /^[*✓✔✅] ?(?=[^*]+$)| ?(\*|[✓✔✅]\ufe0f?|\((correct[ao]?|right|सही|درست)\))$/i;

/** "Sky? a) red b) blue" as "Sky?" and its options. None unless the letters run from A. */
export function lettered(text: string): string[] {
  const parts = ` ${text}`.split(/[,;|]?\s\(?([a-h])[).]\s/i);
  const areInOrder = parts[3] && parts.every((part, at) => at % 2 === 0 || placeOf(part) === (at + 1) / 2);
  return areInOrder ? parts.filter((_, at) => at % 2 === 0).map((part) => part.trim()) : [];
}

/** The 2 of "2", "B", "ख" or "ب". */
export function placeOf(label: string): number | undefined {
  const plain = plainNumber(label).toLowerCase();
  return /^\d+$/.test(plain) ? Number(plain) : ALPHABETS.map((all) => [...all].indexOf(plain) + 1).find(Boolean);
}

/** The places in "2", "1,3", "b)" or "Option 2". A spreadsheet may have turned "1,3" into 1.3, or 1 into 1.0. */
export function placesIn(key: string, first = 1): number[] | undefined {
  const written = plainNumber(key.slice(0, 60)).toLowerCase();
  const labels = written.replace(FILLER, " ").match(/[^\s,،;.&()_]+/g) ?? [];
  const places = labels.map((label) => (placeOf(label) ?? Number.NaN) + (/\d/.test(label) ? 1 - first : 0));
  return places.length > 0 && !places.includes(Number.NaN) ? places : undefined;
}

/** The options that a key names, if they all exist. What is no key may still be an option's text. */
export function byPosition(key: string, options: Options, first = 1): string[] | undefined {
  const named = placesIn(key, first)?.map((place) => options.get(place) ?? "") ?? byText(key, options);
  return named?.every(Boolean) ? named : undefined;
}

/** The option with this text or, if only one fits, with it in another case or after the option's own label. */
export function byText(text: string, options: Options): string[] | undefined {
  if ([...options.values()].includes(text)) return [text];
  const bare = (text: string, place: number): string => unlabelled(text, place).toLowerCase();
  const alike = [...options].filter(([place, option]) => bare(option, place) === bare(text, place));
  return alike.length === 1 ? alike.map(([, option]) => option) : undefined;
}

export function unlabelled(text: string, place: number): string {
  const [, label = "", rest] = LABELLED.exec(text) ?? [];
  return (placeOf(label) === place && rest) || text;
}
