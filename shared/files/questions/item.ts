import { referenceIn } from "../../questions/references.ts";
import { type Item, LONGEST_ANSWER, LONGEST_PROMPT, MOST_ANSWERS } from "../../questions/sources.ts";
import { tidy } from "../text.ts";
import type { SkipReason } from "./reading.ts";

/** Lost bytes, control codes, UTF-8 that was once saved as Windows-1252, and a script that was saved as "???". */
const GARBLED = /\ufffd|[^\P{Cc}\t\n]|Ã[\u00a1-\u00bf]|â€|à[¤¥]|[ØÙ][\u00a1-\u00bf][ØÙÚÛ]|^\?{2,}( \?+)*$/u;

/**
 * The one test of a question, whether it was read or typed. A right answer that is also listed as wrong is right.
 * So `wrongs` may be all the options as they were written, and that order is kept if one of them refers to the others.
 */
export function makeItem(question: string, rights: string[], wrongs: string[]): Item | SkipReason {
  const distinct = (texts: string[]): string[] => [...new Set(texts.map(tidy))].filter(Boolean);
  const prompt = tidy(question);
  const right = distinct(rights);
  const written = distinct(wrongs);
  const wrong = written.filter((text) => !right.includes(text));
  const answers = [...right, ...wrong];
  if (!prompt) return "no-question";
  if (right.length === 0) return "no-answer";
  if (prompt.length > LONGEST_PROMPT || answers.some(({ length }) => length > LONGEST_ANSWER)) return "too-long";
  if (Math.max(right.length, wrong.length) > MOST_ANSWERS) return "too-many-answers";
  if ([prompt, ...answers].some((text) => GARBLED.test(text))) return "garbled";
  const rightAt = right.map((text) => written.indexOf(text));
  const keepsOrder = wrong.length > 0 && !rightAt.includes(-1) && written.some(referenceIn);
  return { prompt, right, wrong, ...(keepsOrder && { rightAt }) };
}
