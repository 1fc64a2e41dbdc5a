import * as z from "zod/mini";
import { givenText, itemAt, itemCount, markAnswer } from "../questions/items.ts";
import { Marked } from "../questions/question.ts";
import type { QuestionSource, Sums } from "../questions/sources.ts";

/** How the first release stored an answer. One stays so if it was to a topic that the pupil later gave up. */
export const WordedAnswer = z.object({
  pupil: z.string(),
  prompt: z.string(),
  answer: z.string(),
  given: z.string(),
  right: z.boolean(),
});
export type WordedAnswer = z.infer<typeof WordedAnswer>;

export const Answer = z.union([z.extend(Marked, { pupil: z.string() }), WordedAnswer]);
export type Answer = z.infer<typeof Answer>;

/** A topic numbers its items alike whether or not only some of them are asked. */
export function wholeTopic({ only: _only, ...topic }: Sums): Sums {
  return topic;
}

/** False for a damaged answer, which names an item that is not there. */
export function hasQuestion(answer: Answer, questions: QuestionSource | null): boolean {
  if ("prompt" in answer) return true;
  const source = answer.topic ?? questions;
  return source !== null && answer.item < itemCount(source);
}

/** Finds the items that worded answers were to, by the prompt, then the right answer, and then the option chosen. */
export function numbered(
  answers: readonly Answer[],
  questions: QuestionSource | null,
  pupils: readonly { id: string; topic?: Sums | null }[],
): Answer[] {
  const prompts = new Map<QuestionSource, string[]>();
  function find(source: QuestionSource, { prompt, answer, given }: WordedAnswer): number | undefined {
    const all = prompts.get(source) ?? Array.from({ length: itemCount(source) }, (_, at) => itemAt(source, at).prompt);
    prompts.set(source, all);
    const alike = [...all.keys()].filter((at) => all[at] === prompt && itemAt(source, at).right.includes(answer));
    return alike.find((at) => itemAt(source, at).wrong.includes(given)) ?? alike[0];
  }
  return answers.map((old) => {
    if (!("prompt" in old)) return old;
    const { pupil, right } = old;
    const topic = pupils.find(({ id }) => id === pupil)?.topic;
    for (const source of [topic, questions]) {
      const item = source ? find(source, old) : undefined;
      if (!source || item === undefined) continue;
      const { given } = markAnswer(source, item, old.given);
      const isWhole = givenText(source, item, given) === old.given;
      return { pupil, ...(source === topic && { topic }), item, given: isWhole ? given : old.given, right };
    }
    return old;
  });
}
