import type { Report } from "../../../../shared/lesson/views.ts";
import { DOT } from "../../../../shared/questions/sources.ts";
import { drawingOf } from "../../choices/drawings.tsx";

const DOTS = new RegExp(`^(|\\S )(${DOT}+)$`);
const LONGEST_HEADING = 24;
/** Letters kept from the start of a heading whose middle is left out, and at least kept of what tells it apart. */
const KEPT = 8;

function numberRepeats(texts: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return texts.map((text) => {
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    return count > 1 ? `${text} #${count}` : text;
  });
}

/** Each question's whole name. Drawings, and those with one prompt, are known by their answers, and a pupil's own by `own`. */
export function namesOf(questions: Report["questions"], own: string): string[] {
  const prompts = questions.map(({ item, prompt, answer }) => {
    const drawing = drawingOf(prompt);
    const name = drawing ? `${drawing.name} ${answer}` : prompt;
    return item === null ? `${own} ${name}` : name;
  });
  const isShared = (prompt: string): boolean => prompts.indexOf(prompt) !== prompts.lastIndexOf(prompt);
  return numberRepeats(prompts.map((each, at) => (isShared(each) ? `${each} (${questions[at]?.answer})` : each)));
}

function cut(letters: readonly string[], length: number): string {
  return letters.length > length ? `${letters.slice(0, length).join("")}…` : letters.join("");
}

/** Names short enough to head columns. One that begins like another skips to the word at which they part. */
export function headingsOf(names: readonly string[]): string[] {
  const sorted = [...names].sort();
  const shortened = names.map((name) => {
    const letters = [...name.replace(DOTS, (_, own, dots) => `${own}${DOT} ${dots.length}`)];
    const place = sorted.indexOf(name);
    const nearest = [sorted[place - 1], sorted[place + 1]].map((other = "") => [...other]);
    const parts = Math.max(...nearest.map((other) => letters.findIndex((letter, at) => letter !== other[at])));
    if (letters.length <= LONGEST_HEADING || parts <= LONGEST_HEADING - KEPT) return cut(letters, LONGEST_HEADING);
    const from = Math.max(letters.lastIndexOf(" ", parts) + 1, parts - KEPT);
    return `${letters.slice(0, KEPT).join("").trim()}… ${cut(letters.slice(from), LONGEST_HEADING - KEPT)}`;
  });
  return numberRepeats(shortened);
}
