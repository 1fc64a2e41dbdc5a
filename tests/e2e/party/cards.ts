import type { Page } from "@playwright/test";
import { accept } from "../../../shared/room/result.ts";
import { button, codeOf, expect, radio } from "../support/play.ts";

export const PARTY = { rules: { cards: true } };

export const hand = (page: Page) => page.getByRole("region", { name: "Your cards" });
export const card = (page: Page, name: string) => hand(page).getByRole("button", { name, exact: true }).first();

/** Swaps the cards that the players hold for these, as a loaded die swaps a roll. */
export function stackHands(server, page: Page, hands: string[][]) {
  return server.running.referee.act(codeOf(page), ({ room: { game } }) =>
    accept({ room: { game: { ...game, cards: { ...game.cards, hands } } } }),
  );
}

/** Raises a card, makes its choices, and plays it. */
export async function playCard(page: Page, name: string, ...choices: (string | RegExp)[]) {
  await card(page, name).click();
  for (const choice of choices) await radio(page, choice).check();
  await button(page, "Play card").click();
  await expect(button(page, "Play card")).toBeHidden();
}
