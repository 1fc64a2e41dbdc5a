import type { Page } from "@playwright/test";
import { button, expect, radio } from "../support/play.ts";

export const SEVENS = { kind: "sums", topic: "times", tables: [7] };

export const PASSAGE =
  "Mira kept bees on the flat roof of the library. Every spring she carried the hives out from behind the chimney, " +
  "and every autumn she wrapped them in sacking against the wind. One year the bees came home with red dust on " +
  "their legs, and the honey tasted of cherries, though no cherry tree grew in the town.\n\nShe followed them on her " +
  "bicycle, past the station and the gasworks, until they vanished over the wall of a factory that made sweets. " +
  "A tank of syrup stood open in the yard. The foreman laughed, found a lid for it, and bought six jars.\n\n" +
  "Why did the honey taste of cherries?";
export const REASONS = [
  "The bees had been drinking syrup at the sweet factory",
  "A cherry orchard grew behind the gasworks",
  "Mira had wrapped the hives in old fruit sacks",
  "The foreman had added flavouring to the jars",
];
export const QUIZ = [
  "Question,Correct answer,Wrong 1,Wrong 2",
  "Capital of Peru?,Lima,Quito,Bogotá",
  "A poll,,Tea,Milk",
  '"Legs, on a spider?",Eight,Six,Ten',
].join("\n");

export const panel = (page: Page) => page.locator("[data-question]");
export const dialog = (page: Page) => page.getByRole("dialog");
export const paste = (page: Page, text: string) => page.getByLabel("Or paste your questions").fill(text);
export const chooseFile = (page: Page, name: string, buffer: Uint8Array) =>
  dialog(page)
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });

/** From the set-up, which it leaves with that set chosen. */
export async function addSet(page: Page, text: string) {
  await page.locator("summary", { hasText: /^Questions/ }).click();
  await radio(page, "My sets").check();
  await button(page, "Add a set").click();
  await paste(page, text);
  await button(page, /^Add \d+ question/).click();
  await expect(radio(page, /^My questions/)).toBeChecked();
}

export async function shownProduct(page: Page) {
  const [one, other] = (await panel(page).locator(".sum").innerText()).match(/\d+/g).map(Number);
  return one * other;
}

export async function typeAnswer(page: Page, answer: number) {
  await page.keyboard.type(String(answer));
  await page.keyboard.press("Enter");
  await expect(button(page, "Go on")).toBeFocused();
}
