import { observable } from "./observable.ts";

/** `page` is for a browser with no full screen, such as an iPhone's: the board fills the page instead. */
export const fullScreenMode = observable<"screen" | "page" | null>(null);

// Safari on a Mac or an iPad had only these names until 16.4.
const page: Document & { webkitFullscreenElement?: Element; webkitExitFullscreen?(): void } = document;
const root: HTMLElement & { webkitRequestFullscreen?(): void } = document.documentElement;

for (const name of ["fullscreenchange", "webkitfullscreenchange"]) {
  page.addEventListener(name, () =>
    fullScreenMode.set(page.fullscreenElement || page.webkitFullscreenElement ? "screen" : null),
  );
}

export async function toggleFullScreen(): Promise<void> {
  const now = fullScreenMode.get();
  if (now === "page") return fullScreenMode.set(null);
  try {
    if (now) await (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
    else await (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
  } catch {
    fullScreenMode.set(now ? null : "page");
  }
}
