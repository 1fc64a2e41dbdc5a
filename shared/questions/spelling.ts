import { plainNumber } from "./digits.ts";

/** What keyboards give for one sign or letter. The last four are Arabic, Urdu and Greek letters with two codes. */
const ALIKE: [RegExp, string][] = [
  [/[‘’‛ʼ′´`]/g, "'"],
  [/[“”„]/g, '"'],
  [/[‐‑–−]/g, "-"],
  [/[يى]/g, "ی"],
  [/ك/g, "ک"],
  [/ه/g, "ہ"],
  [/ς/g, "σ"],
];

const unified = (text: string): string => ALIKE.reduce((all, [from, to]) => all.replace(from, to), text);

export const withoutSpareSpaces = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A text without all that does not count in a typed answer. Raised digits stay raised, since 10² is not 102. */
export function spellingOf(text: string): string {
  const letters = unified(text)
    .replace(/[\p{Cf}ـ]/gu, "")
    .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
    .replace(/\p{Nd}/gu, plainNumber);
  return withoutSpareSpaces(unified(letters.toLowerCase()).normalize()).replace(/^0+(?=\d+$)/, "");
}

/** A letter with its accents. Devanagari's joined consonants are one. */
const LETTER = /(?:\p{L}\u093c?\u094d)*\P{M}\p{M}*/gu;

export type Parts = [before: string, differing: string, after: string];

/** Each text cut around the stretch in which it differs from the other. */
export function difference(one: string, other: string): [Parts, Parts] {
  const lettersOf = (text: string): string[] => withoutSpareSpaces(text).match(LETTER) ?? [];
  const [first, second] = [lettersOf(one), lettersOf(other)];
  const agree = (at: number, otherAt: number): boolean =>
    spellingOf(first[at] ?? "") === spellingOf(second[otherAt] ?? "");
  const most = Math.min(first.length, second.length);
  let [start, end] = [0, 0];
  while (start < most && agree(start, start)) start++;
  while (start + end < most && agree(first.length - 1 - end, second.length - 1 - end)) end++;
  const cut = (letters: string[]): Parts => [
    letters.slice(0, start).join(""),
    letters.slice(start, letters.length - end).join(""),
    letters.slice(letters.length - end).join(""),
  ];
  return [cut(first), cut(second)];
}

/** The answer that a miss was most likely aiming at. */
export function nearest(answers: readonly string[], text: string): string {
  const shared = answers.map((answer) => {
    const [[before, , after]] = difference(answer, text);
    return before.length + after.length;
  });
  return answers[shared.indexOf(Math.max(...shared))] as string;
}
