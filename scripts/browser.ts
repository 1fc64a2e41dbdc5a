import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const { env } = process;

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const ON_MAC = ["Google Chrome", "Chromium", "Microsoft Edge"];
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** A Chrome, Chromium or Edge: the one named in SNAKES_BROWSER, an installed one, or Playwright's own. */
export function findBrowser(): string | undefined {
  if (env.SNAKES_BROWSER) {
    if (!existsSync(env.SNAKES_BROWSER))
      throw new Error(`SNAKES_BROWSER names ${env.SNAKES_BROWSER}, which does not exist.`);
    return env.SNAKES_BROWSER;
  }
  const programFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap(
    (folder) => folder ?? [],
  );
  return [
    ...ON_PATH.flatMap((name) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((name) => programFolders.map((folder) => join(folder, name))),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** `localhost` is a secure context and would hide what phones meet, so pages are opened on this name. */
export const LAN_NAME = "game.local";

const UNWANTED_FEATURES = [
  // Each new window would load the address bar's two pop-ups, which doubles the cost of opening a page.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  // This list replaces Playwright's, so it repeats what disturbs a test, and then what uses the network.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,SuppressFullscreenFromUnfocusedView",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying",
  "PreconnectToSearch,LensOverlay,AimEnabled,msForceBrowserSignIn",
];

export function launchOptions(): { executablePath: string | undefined; args: string[] } {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return {
    executablePath: findBrowser(),
    args: [
      ...quiet,
      `--disable-features=${UNWANTED_FEATURES}`,
      // With no graphics card, an emulated one takes most of the tests' time.
      "--disable-gpu",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
    ],
  };
}
