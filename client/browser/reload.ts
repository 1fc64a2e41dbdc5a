import { sleep } from "./sleep.ts";

const RETRY_MS = 1000;
const JUST_NOW_MS = 10_000;

function isServerThere(): Promise<boolean> {
  return fetch(import.meta.env.MODE === "web" ? "manifest.json" : "/healthz", { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/**
 * A browser may remember an import that failed, and then only loading the page again mends it. The address and the
 * server hold all that matters. False if the server is out of reach, or if this has just been tried.
 */
export async function reloadIfReachable(): Promise<boolean> {
  if (wasJustReloaded() || !(await isServerThere())) return false;
  reload();
  return true;
}

/** Waits for the server for as long as `isWanted`. False if it was there all along and reloading has not helped. */
export async function reloadWhenReachable(isWanted: () => boolean): Promise<boolean> {
  let hasWaited = false;
  while (isWanted() && !(await isServerThere())) {
    hasWaited = true;
    await sleep(RETRY_MS);
  }
  if (wasJustReloaded() && !hasWaited) return false;
  if (isWanted()) reload();
  return true;
}

function wasJustReloaded(): boolean {
  return Math.abs(Date.now() - (history.state?.reloadedAt ?? 0)) < JUST_NOW_MS;
}

function reload(): void {
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  location.reload();
}
