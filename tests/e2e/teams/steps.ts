import type { Page } from "@playwright/test";
import { button, expect } from "../support/play.ts";

export const question = (page: Page) => page.locator("[data-question]");

/** The longest that must still be 32 px high: a prompt of 120 characters, and four options of 75. */
export const LONG = {
  prompt:
    "When the Romans had finished building their great wall across the north of Britain, what did soldiers mostly use it for?",
  right: ["Watching who came and went, and collecting taxes from traders at every gate"],
  wrong: [
    "Keeping their sheep and their cattle from wandering away over the moorlands",
    "Carrying fresh water from the mountain streams down to the towns and houses",
    "Racing chariots along the top from one coast to the other on the feast days",
  ],
};
export const SHORT = { prompt: "Perro", right: ["Dog"], wrong: ["Cat", "Horse", "Mouse"] };

/** Preferences under which the teams' set-up opens on these items. */
export const asking = (items, settings = {}) => ({
  lesson: { settings: { pace: "instant", questions: { kind: "set", name: "Year 4", items }, ...settings } },
});

export async function startTeams(page: Page, address: string) {
  await page.goto(`${address}#teams`);
  await button(page, /^Start/).click();
  await expect(button(page, "Reveal")).toBeFocused();
}
