import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 1500;

/** False until the taps have stopped for a moment: a child who is hammering Roll has not yet seen that it is gone. */
export function usePauseInTaps(): boolean {
  const [hasPaused, setHasPaused] = useState(false);
  useEffect(() => {
    if (hasPaused) return;
    let timer: number | undefined;
    function wait(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => setHasPaused(true), PAUSE_MS);
    }
    wait();
    addEventListener("pointerdown", wait, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", wait, true);
    };
  }, [hasPaused]);
  return hasPaused;
}
