import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { seededRandom } from "../../../shared/game/random.ts";
import { untilFitted } from "./layout-faults.ts";
import { expect } from "./play.ts";
import { TEST_PAGES } from "./test-pages.ts";

/** A tour calls this at each screen that it has brought up. */
export type Stop = (screen: string, page: Page) => Promise<void>;

/** Opens a dialog, stops there, and closes it again. */
export async function stopAtDialog(stop: Stop, screen: string, page: Page, open: () => Promise<unknown>) {
  await open();
  await expect(page.getByRole("dialog")).toBeVisible();
  await stop(screen, page);
  await page.keyboard.press("Escape");
}

/** The default export of every `*.tour.ts`, with a name such as "game/game". Between them they visit every screen. */
export async function findTours() {
  const tours = [];
  for (const file of readdirSync("tests/e2e", { recursive: true }).sort()) {
    if (!file.endsWith(".tour.ts")) continue;
    const { default: run } = await import(pathToFileURL(join("tests/e2e", file)).href);
    tours.push({ name: file.replace(".tour.ts", "").replaceAll("\\", "/"), run });
  }
  return tours;
}

/** The server that a tour runs on. This seed makes its first code WWWW, the widest there is. */
export const tourServer = () => ({ built: TEST_PAGES, random: seededRandom(6102) });

export const SIZES = ["320x568", "360x740", "740x360", "820x1180", "1280x720", "1920x1080"];

/** Shows one of the test pages at each size in each language, and leaves it as it was, since tours go by English. */
export async function inEveryShape(page: Page, sizes: string[], languages: string[], visit) {
  const viewport = page.viewportSize();
  for (const language of languages) {
    await page.evaluate((code) => window.chooseLanguage(code), language);
    for (const size of sizes) {
      const [width, height] = size.split(/[x×]/).map(Number);
      await page.setViewportSize({ width, height });
      await untilFitted(page);
      await visit(language, size, height);
    }
  }
  await page.evaluate(() => window.chooseLanguage("en"));
  await page.setViewportSize(viewport);
}
