import { SYSTEM_CLOCK } from "../../shared/referee/clock.ts";

const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Time stands still until `advance` moves it. */
export function fakeClock(start = 1_000_000) {
  let now = start;
  const timers = new Set<{ at: number; run: () => void }>();
  return {
    now: () => now,
    date: () => now,
    after(ms: number, run: () => void) {
      const timer = { at: now + ms, run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    pending: () => timers.size,
    /** As under a laptop's lid. `first` is whatever reaches the process on waking before its timers do. */
    async sleep(ms: number, first = async () => {}) {
      now += ms;
      const asleep = [...timers];
      await first();
      for (const timer of asleep) if (timers.delete(timer)) timer.run(true);
    },
    /** Runs the timers that fall due, in order, letting the work that each starts finish before the next. */
    async advance(ms: number) {
      const until = now + ms;
      for (;;) {
        await settle();
        await settle();
        const [next] = [...timers].filter(({ at }) => at <= until).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.at);
        next.run();
      }
      now = until;
    },
  };
}

/** Real time that can also leap, so that a browser test need not sit through a countdown. */
export function leapingClock() {
  let leapt = 0;
  const timers = new Set<{ at: number; run: () => void; cancel: () => void }>();
  const now = () => Date.now() + leapt;
  const arm = (timer) => {
    timer.cancel = SYSTEM_CLOCK.after(Math.max(0, timer.at - now()), () => timers.delete(timer) && timer.run());
  };
  return {
    now,
    date: now,
    after(ms: number, run: () => void) {
      const timer = { at: now() + ms, run, cancel() {} };
      timers.add(timer);
      arm(timer);
      return () => {
        timers.delete(timer);
        timer.cancel();
      };
    },
    leap(ms: number) {
      leapt += ms;
      for (const timer of timers) {
        timer.cancel();
        arm(timer);
      }
    },
  };
}
