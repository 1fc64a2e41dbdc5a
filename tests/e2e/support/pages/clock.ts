/** A held clock is not a sleeping one. */
export const SLEPT_MS = Infinity;

const timers = new Set<{ at: number; run: () => void; id?: number }>();
let held = false;

function arm(timer) {
  timer.id = setTimeout(() => timers.delete(timer) && timer.run(), timer.at - Date.now());
}

/** Takes the place of the game's clock. It keeps real time, but from `hold` to `release` only `runNext` runs a timer. */
export const SYSTEM_CLOCK = {
  now: () => Date.now(),
  date: () => Date.now(),
  after(ms: number, run: () => void) {
    const timer = { at: Date.now() + ms, run };
    timers.add(timer);
    if (!held) arm(timer);
    return () => void timers.delete(timer);
  },
  pending: () => timers.size,
  hold() {
    held = true;
    for (const { id } of timers) clearTimeout(id);
  },
  runNext() {
    const [next] = [...timers].sort((a, b) => a.at - b.at);
    if (timers.delete(next)) next.run();
  },
  release() {
    held = false;
    timers.forEach(arm);
  },
};
