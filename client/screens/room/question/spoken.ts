import type { Asked } from "../../../../shared/questions/question.ts";
import { isDrawn } from "../../../../shared/questions/sources.ts";
import type { Receipt } from "../../../../shared/room/commands.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { drawingOf } from "../../choices/drawings.tsx";

const t = phrases("questions");

/** A sum in words, since voices and screen readers skip or misread its signs. */
export function inWords({ prompt, topic }: Asked): string {
  const shown = drawingOf(prompt)?.description ?? prompt;
  if (!topic) return shown;
  if (isDrawn(topic)) return `${shown} ${t.drawn[topic]}`;
  if (topic === "dots") return t.question.howMany;
  const [one = "", other = ""] = prompt.match(/\d+/g) ?? [];
  return t.question.spoken[topic](one, other);
}

/** All that the voice reads: the question, and then its options. */
export function readingOf(question: Asked): string {
  const options = question.options?.map((text, place) => [question.letters?.[place] ?? [], text].flat().join(": "));
  return [inWords(question), ...(options ?? [])].join(".\n");
}

export function spokenFeedback({ right, answer }: Receipt): string {
  return right ? t.question.right : `${t.question.wrong} ${t.question.answerIs} ${answer}`;
}
