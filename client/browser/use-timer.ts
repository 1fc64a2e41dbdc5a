import { useEffect } from "preact/hooks";

/** Calls `run` after `ms`, unless that is false. The wait begins again whenever one of `inputs` changes. */
export function useTimer(ms: number | false, run: () => void, inputs: unknown[] = []): void {
  useEffect(() => {
    if (ms === false) return;
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  }, inputs);
}
