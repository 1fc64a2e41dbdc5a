import { senses } from "../game/senses.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, fromMenu, openSettings, piece, roll, rollButton, winner } from "../support/play.ts";
import { familyGame } from "./family.ts";

const SPRINT = { name: "Sprint", size: 5, snakes: [], ladders: [[3, 25]] };

test("three phones play a match on a TV that nobody touches", async ({ server, device }) => {
  const options = { settings: { board: SPRINT }, extras: { match: 2, timeLimit: 600 } };
  const { tv, phones } = await familyGame({ server, device }, ["Ann", "Ben", "Cy"], options);
  const [ann, ben, cy] = phones;
  async function play(...turns) {
    for (const [phone, face] of turns) {
      server.die.load(face);
      await roll(phone);
    }
  }
  await expect(tv.locator(".qr-code")).toHaveCount(0);
  await expect(tv.getByText("10 min left")).toBeVisible();
  await expect(rollButton(tv)).toContainText("Ann's turn");
  await fromMenu(ann, "Pause");
  await expect(rollButton(tv)).toContainText("Paused");
  await button(ann, "Carry on").tap();

  await play([ann, 2]);
  await expect(ann.getByText("Square 2")).toBeVisible();
  await expect(ann.locator(".board")).not.toBeInViewport();
  await button(ann, "Show the board").tap();
  await expect(ann.locator(".board")).toBeInViewport({ ratio: 1 });
  await play([ben, 3]);
  await expect(winner(tv).getByRole("heading")).toHaveText("Ben wins!");
  await expect(winner(tv).getByRole("listitem")).toContainText([/Ben.*Longest climb Up 22 squares/, "Ann", "Cy"]);
  await expect(winner(tv).getByRole("img").first()).toHaveAccessibleName("Wins in this match: 1 of 2");
  await expect(winner(cy)).toContainText("Ann can begin another.");

  await button(ann, "Next game").tap();
  await fromMenu(ann, "Last round");
  await expect(tv.getByText("Last round")).toBeVisible();
  await play([ben, 5], [cy, 4], [ann, 5]);
  for (const page of [tv, ...phones]) await expect(winner(page).getByRole("heading")).toHaveText("Ben wins the match!");
  await expect(winner(tv)).toContainText("Furthest along after the last round");
  await expect(winner(tv).getByRole("listitem")).toContainText(["Ben", "Ann", "Cy"]);
  await expect(tv.locator("body")).not.toContainText(/lost|loser/i);
  await expect(button(ann, "Play again")).toBeAttached();
});

test("the TV alone makes sound, and counts on for the child who asked for it", async ({ server, device }) => {
  const { tv, phones } = await familyGame({ server, device }, ["Ann", "Ben"], {
    settings: { pace: "fast" },
    before: senses,
  });
  const [ann, ben] = phones;
  await openSettings(ben);
  await ben.getByRole("checkbox", { name: "Counting for Ben" }).click();
  await expect(ben.getByRole("checkbox", { name: "Counting for Ben" })).toBeChecked();
  await ben.keyboard.press("Escape");
  server.die.load(2, 2, 3, 3);
  for (const phone of [ann, ben, ann, ben]) await roll(phone);
  await expect(piece(tv, 1)).toHaveAttribute("data-at", "5");

  const heard = (page) => page.evaluate(() => [window.said, window.tones > 0]);
  await expect.poll(() => heard(tv)).toEqual([[1, 2, 3, 4, 5].map((square) => `offline: ${square}`), true]);
  for (const phone of phones) expect(await heard(phone)).toEqual([[], false]);

  await ann.keyboard.press("?");
  const keys = ann.getByRole("dialog", { name: "Keys" }).getByRole("term");
  await expect(keys).toHaveText(["Space", "W", "E", "A", "B", "H", "F", "?"]);
});
