import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect } from "./play.ts";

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
