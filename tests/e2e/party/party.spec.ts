import { expect, PHONE, test } from "../support/fixtures.ts";
import { button, entries, piece, radio, roll, rollButton, start, TWO_HUMANS, winner } from "../support/play.ts";
import { familyGame } from "../tv/family.ts";
import { card, hand, PARTY, playCard, stackHands } from "./cards.ts";

const BOARD = { name: "Short", size: 5, snakes: [[12, 2]], ladders: [[9, 25]] };

test("three phones play Party on a TV, change the board from a phone and play again", async ({ server, device }) => {
  const settings = { ...PARTY, board: BOARD };
  const { tv, phones } = await familyGame({ server, device }, ["Ann", "Ben", "Cy"], { settings });
  const [ann, ben, cy] = phones;
  const latest = entries(tv).last();
  async function rolls(phone, face) {
    server.die.load(face);
    await roll(phone);
  }
  await stackHands(server, tv, [
    ["banana", "step"],
    ["nudge", "two"],
    ["shield", "shield"],
  ]);
  await expect(hand(tv)).toHaveCount(0);
  await expect(button(tv, "Chances to win")).toHaveCount(0);

  await expect(ben.locator(".game-side")).not.toHaveAttribute("tabindex");

  // Ben chooses while he waits.
  await card(ben, "Two dice").tap();
  await expect(button(ben, "Play card")).toBeDisabled();
  await card(ann, "Banana").tap();
  await ann.locator('[data-square="8"]').tap();
  await button(ann, "Play card").tap();
  await expect(latest).toHaveText("Ann hid a banana.");
  await rolls(ann, 4);
  await button(ben, "Play card").tap();
  server.die.load(3, 5);
  await rollButton(ben).tap();
  await button(ben, /^5:/).tap();
  await playCard(cy, "Shield");
  await expect(piece(tv, 2).locator(".piece-shield")).toBeVisible();
  await rolls(cy, 3);

  await server.restart();
  await ann.reload();
  await button(ann, "Show the board").tap();
  await expect(ann.locator(".sprite-banana")).toHaveCount(1);
  await expect(tv.locator(".sprite-banana")).toHaveCount(0);
  for (const page of [tv, ben, cy]) await page.reload();
  await rolls(ann, 3);
  await playCard(ben, "Nudge", "Cy", /^1:/);
  await expect(latest).toHaveText("Cy's shield stopped a nudge from Ben.");
  await rolls(ben, 3);
  await expect(latest).toHaveText(
    "Ben rolled 3 and moved to 8. Ben slipped from 8 to 3 on a banana hidden by Ann. Ben drew a card.",
  );
  await rolls(cy, 3);
  await playCard(ann, "Step", "2: Win!.");
  await expect(winner(tv).getByRole("listitem")).toContainText([
    /Ann.*Top banana Caused 1 slip/,
    /Cy.*Best guarded/,
    "Ben",
  ]);

  await button(ann, "Change the game").tap();
  await radio(ann, /Farm/).check();
  await ann
    .getByRole("dialog")
    .getByRole("button", { name: /^Start/ })
    .tap();
  await expect(tv.locator(".game-board [data-square]")).toHaveCount(121);
  for (const phone of phones) await expect(hand(phone).getByRole("button")).toHaveCount(2);
});

test("on one screen a hand shows only at its owner's turn, and outlasts a reload", async ({ setUp }) => {
  const { page, load } = await setUp("single file", { seats: TWO_HUMANS });
  await radio(page, "Party").check();
  await start(page);
  const shown = () =>
    hand(page)
      .locator("[data-card]")
      .evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
  const dealt = () =>
    page.evaluate(() =>
      Object.values(localStorage).flatMap((text) =>
        text.includes('"hands"') ? JSON.parse(text).room.game.cards.hands : [],
      ),
    );
  await expect.poll(async () => (await dealt()).length).toBe(2);
  expect(await shown()).toEqual((await dealt())[0]);
  await load(2, 3);
  await roll(page);
  await expect.poll(shown).toEqual((await dealt())[1]);
  await roll(page);
  await expect.poll(shown).toHaveLength(3);
  const before = await shown();
  await page.reload();
  await expect.poll(shown).toEqual(before);
});

test("a game without cards fetches nothing of them", async ({ setUp }) => {
  const { page } = await setUp("hosted", { seats: TWO_HUMANS });
  await start(page);
  await roll(page);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.filter((name) => /\/game-/.test(name)).length).toBeGreaterThan(0);
  expect(fetched.filter((name) => /\/(party|cards?)-/.test(name))).toEqual([]);
});

test("a phone with a hand and three players has room for three lines of the log", async ({ setUp }) => {
  const { page } = await setUp("hosted", { settings: PARTY, seats: [...TWO_HUMANS, { kind: "human" }], ...PHONE });
  await start(page);
  for (let turn = 0; turn < 3; turn++) await roll(page);
  const lines = (log) => log.clientHeight / Number.parseFloat(getComputedStyle(log).lineHeight);
  expect(await page.getByRole("log").evaluate(lines)).toBeGreaterThan(3);
});
