export const DEFAULT_RATE_LIMIT = 50;
export const LARGEST_MESSAGE_BYTES = 64 * 1024;

const BURST_SECONDS = 4;

/** A token bucket: `perSecond` on average, and a few seconds' worth at once. */
export function allowance(perSecond: number, now: () => number): () => boolean {
  const most = perSecond * BURST_SECONDS;
  let left = most;
  let checkedAt = now();
  return () => {
    const time = now();
    left = Math.min(most, left + (Math.max(0, time - checkedAt) / 1000) * perSecond);
    checkedAt = time;
    if (left < 1) return false;
    left--;
    return true;
  };
}
