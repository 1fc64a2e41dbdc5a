export interface Clock {
  /** For waits. It never jumps, whatever is done to the system's clock, and means nothing to another process. */
  now(): number;
  /** The time of day, for what is stored and shown. */
  date(): number;
  /** Returns a function that cancels. If the machine sleeps meanwhile, `run` is called as it wakes, and told so. */
  after(ms: number, run: (hasSlept: boolean) => void): () => void;
}

// Browsers and Node all have these, though the language does not.
declare function setTimeout(run: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;
declare const performance: { now(): number };

/** A long wait is made of short ones, so that a gap between two of them shows. */
const SLICE_MS = 2000;
/** To be later than this is to have slept. */
export const SLEPT_MS = 5000;

const now = (): number => Math.round(performance.now());

export const SYSTEM_CLOCK: Clock = {
  now,
  date: () => Date.now(),
  after(ms, run) {
    const end = now() + ms;
    let timer: unknown;
    const wait = (): void => {
      const [began, beganOn] = [now(), Date.now()];
      const isLast = end - began <= SLICE_MS;
      const slice = isLast ? end - began : SLICE_MS;
      timer = setTimeout(
        () => {
          // Some systems stop the monotonic clock while they sleep, and then only the date shows the gap.
          const hasSlept = Math.max(now() - began, Date.now() - beganOn) > slice + SLEPT_MS;
          if (isLast || hasSlept) run(hasSlept);
          else wait();
        },
        Math.max(0, slice),
      );
    };
    wait();
    return () => clearTimeout(timer);
  },
};
