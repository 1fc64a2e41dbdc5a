import { useMemo, useState } from "preact/hooks";
import { useTimer } from "../../../browser/use-timer.ts";

/** What is left of a wait, in whole units rounded up. It wakes the page only when that number changes. */
export function useTimeLeft(wait: { ms: number; running?: boolean } | null | undefined, unitMs: number): number | null {
  const heardAt = useMemo(() => performance.now(), [wait]);
  const [ticks, tick] = useState(0);
  const isRunning = wait?.running !== false;
  const ms = wait ? Math.max(0, wait.ms - (isRunning ? performance.now() - heardAt : 0)) : null;
  useTimer(!!ms && isRunning && (ms % unitMs) + 1, () => tick(ticks + 1), [wait, ticks]);
  return ms === null ? null : Math.ceil(ms / unitMs);
}
