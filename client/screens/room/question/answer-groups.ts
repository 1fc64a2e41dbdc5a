import type { PastAnswer } from "../../../../shared/room/view.ts";

export const ANSWER_GROUPS = ["revise", "learned", "known"] as const;
export type AnswerGroup = (typeof ANSWER_GROUPS)[number];

/** Each question once. Its last answer says whether it needs practice, and an earlier miss that it was learned. */
export function groupAnswers(answers: readonly PastAnswer[]): Record<AnswerGroup, PastAnswer[]> {
  const key = ({ prompt, picture, answer }: PastAnswer): string => JSON.stringify([prompt, picture?.id, answer]);
  const missed = new Set(answers.filter(({ right }) => !right).map(key));
  const latest = [...new Map(answers.map((each) => [key(each), each])).values()];
  return {
    revise: latest.filter(({ right }) => !right),
    learned: latest.filter((each) => each.right && missed.has(key(each))),
    known: latest.filter((each) => !missed.has(key(each))),
  };
}
