import type { Score } from "../../../../shared/lesson/views.ts";

/** Null where nothing was answered. */
export function percentRight({ answered, right }: Score): number | null {
  return answered > 0 ? Math.round((100 * right) / answered) : null;
}

export function shareText(score: Score): string {
  const percent = percentRight(score);
  return percent === null ? "–" : `${percent}%`;
}

export function totalOf(scores: readonly Score[]): Score {
  const sum = (field: keyof Score): number => scores.reduce((total, score) => total + score[field], 0);
  return { answered: sum("answered"), right: sum("right") };
}
