import type { Progress } from "../../../../shared/lesson/views.ts";
import { percentRight, totalOf } from "../report/scores.ts";

const LESSONS_COMPARED = 6;
/** A lesson with fewer says too little. */
const FEWEST_ANSWERS = 3;
const IMPROVING_BY_POINTS = 15;
const STUCK = { underPercent: 60, forLessons: 3 };

/** Compares the halves of a child's latest lessons. Those on the other side of a move to their own level do not count. */
export function trendOf(
  { scores, ownLevel }: Pick<Progress["pupils"][number], "scores" | "ownLevel">,
  lessons: readonly { at: number }[],
): "improving" | "stuck" | null {
  const tried = lessons.flatMap(({ at }) => {
    const score = scores[at];
    return score && score.answered >= FEWEST_ANSWERS ? { ...score, isOwn: ownLevel.includes(at) } : [];
  });
  const recent = tried.filter(({ isOwn }) => isOwn === tried[tried.length - 1]?.isOwn).slice(-LESSONS_COMPARED);
  const half = Math.floor(recent.length / 2);
  if (half === 0) return null;
  const [before = 0, now = 0] = [recent.slice(0, half), recent.slice(-half)].map(
    (each) => percentRight(totalOf(each)) ?? 0,
  );
  if (now - before >= IMPROVING_BY_POINTS) return "improving";
  return now < STUCK.underPercent && recent.length >= STUCK.forLessons ? "stuck" : null;
}
