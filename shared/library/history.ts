import * as z from "zod/mini";

/** Forgetting a run can only leave a needless copy of an item, and never loses an edit. */
const MOST_RUNS = 40;

/**
 * The edits that an item holds, the latest last. A run is one page's unbroken series of edits, and is listed with
 * the time of its latest. Times alone cannot tell a later state of an item from one that was edited elsewhere.
 */
export const History = z
  .array(z.tuple([z.string().check(z.regex(/^[\w.+-]{1,24}$/)), z.number()]))
  .check(z.minLength(1), z.maxLength(MOST_RUNS));
export type History = z.infer<typeof History>;

export interface Stamp {
  changedAt: number;
  /** Absent from what an earlier release or another program wrote. */
  history?: History;
}

export function historyOf({ changedAt, history }: Stamp): History {
  return history ?? [[`${changedAt}`, changedAt]];
}

export function latestRun(stamp: Stamp): History[number] {
  return historyOf(stamp).slice(-1)[0] as History[number];
}

/** Whether `later` is `earlier`, or was made from it. */
export function follows(later: Stamp, earlier: Stamp): boolean {
  const [run, at] = latestRun(earlier);
  return historyOf(later).some(([each, until]) => each === run && until >= at);
}

/** The stamp of an edit to `base`. The clock may have gone back, and the edit must still be the later. */
export function stampAfter(base: Stamp | undefined, run: string, now: number): Required<Stamp> {
  const changedAt = base && now <= base.changedAt ? base.changedAt + 1 : now;
  const earlier = base ? historyOf(base).filter(([each]) => each !== run) : [];
  return { changedAt, history: [...earlier.slice(1 - MOST_RUNS), [run, changedAt]] };
}
