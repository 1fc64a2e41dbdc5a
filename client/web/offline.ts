import type { Backend } from "../backend/backend.ts";
import { libraryOf } from "../backend/library.ts";
import { route } from "../browser/navigation.ts";
import { sleep } from "../browser/sleep.ts";
import { storageProblem } from "../storage/storage.ts";

/** Lets the first screen's pictures have the network. */
const HEAD_START_MS = 1500;
const LOOK_MS = 2000;

let isTouched = false;
for (const gesture of ["pointerdown", "keydown", "input"]) {
  addEventListener(gesture, () => (isTouched = true), { capture: true, once: true });
}

/** Whether loading the page again would lose nothing and interrupt nobody. */
function isBetweenGames(): boolean {
  const { screen } = route.get();
  const isIdle = screen === "home" || (screen === "here" && !isTouched);
  return isIdle && !storageProblem.get() && !document.querySelector("[role=dialog]");
}

/** Has the whole game stored for use with no network, and takes up a new version between games. */
export async function keepOffline(backend: Backend): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers?.controller) await sleep(HEAD_START_MS);
  // Plain HTTP and some private windows have no service workers. The game then plays while there is a network.
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!workers || !registration) return;

  let mine = registration.active;
  let timer: number | undefined;
  /** Nothing tells of a dialog or another tab that has closed, so the page looks again and again. */
  function lookSoon(): void {
    clearTimeout(timer);
    timer = window.setTimeout(takeUp, LOOK_MS);
  }
  const takeUp = async (): Promise<void> => {
    const { waiting, active } = registration;
    mine ??= active;
    lookSoon();
    if ((!waiting && active === mine) || !isBetweenGames()) return;
    await Promise.all([libraryOf(backend, "board").allSent(), libraryOf(backend, "set").allSent()]);
    if (!isBetweenGames()) return;
    if (waiting) return waiting.postMessage("take-over");
    if (active?.state !== "activated") return;
    clearTimeout(timer);
    location.reload();
  };
  function check(): void {
    if (document.hidden) return;
    registration?.update().catch(() => {});
    registration?.active?.postMessage("mend");
  }

  // A screen that has just opened is still fetching, and a browser does not replace a worker that is busy.
  route.subscribe(lookSoon);
  lookSoon();
  // An app on the Home Screen may go for weeks without being loaded again.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  check();
}
