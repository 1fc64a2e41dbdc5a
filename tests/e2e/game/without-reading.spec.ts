import { expect, PHONE, test } from "../support/fixtures.ts";
import { button, entries, fromMenu, roll, rollButton, rollFaces, start, TWO_HUMANS } from "../support/play.ts";
import { senses } from "./senses.ts";

test("a picture leads every step from the home screen to the first roll", async ({ server, device }) => {
  const page = await device(PHONE);
  await page.goto(server.address);
  for (const name of [/^Play here/, /^Start/, /^Roll/]) {
    await expect(button(page, name).locator("svg").first()).toBeInViewport();
    await button(page, name).tap();
  }
  await expect(entries(page).first()).toBeVisible();
  await expect(entries(page).first().locator("svg")).toBeVisible();
});

test("How to play shows this room's rules in pictures, on one screen", async ({ setUp }) => {
  const rules = { start: "one-or-six", finish: "bounce", threeSixes: true, bump: true, pick: true };
  const { page } = await setUp("hosted", { ...PHONE, settings: { rules } });
  await start(page);
  await fromMenu(page, "How to play");
  const shown = page.getByRole("dialog").getByRole("listitem");
  await expect(shown).toHaveText([/1 or a 6/, /two dice/, /ladder/, /snake/, /again/, /third 6/, /go back/, /bounces/]);
  for (const rule of await shown.all()) {
    await expect(rule).toBeInViewport({ ratio: 1 });
    await expect(rule.locator("svg")).toBeVisible();
  }
});

test("an offline voice says whose turn it is and counts the squares", async ({ setUp }) => {
  const options = { seats: TWO_HUMANS, settings: { pace: "fast" }, preferences: { voice: true }, before: senses };
  const game = await setUp("single file", options);
  await start(game.page);
  await rollFaces(game, 6, 2);
  await expect
    .poll(() => game.page.evaluate(() => window.said))
    .toEqual(
      ["Your turn, Fox", ..."123456", "Again, Fox!", "7", "8", "Your turn, Frog"].map((text) => `offline: ${text}`),
    );
});

test("the caption under Roll never goes back to the turn that has just been played", async ({ setUp }) => {
  const game = await setUp("single file", { seats: TWO_HUMANS, settings: { pace: "fast" } });
  await start(game.page);
  await game.page.locator(".dice-button-words > span").evaluate((words) => {
    window.captions = [];
    const note = () => window.captions.push(words.textContent);
    new MutationObserver(note).observe(words, { subtree: true, characterData: true, childList: true });
  });
  await rollFaces(game, 4);
  await expect(rollButton(game.page)).toContainText("Your turn, Frog");
  const captions = await game.page.evaluate(() => window.captions);
  expect([...new Set(captions.slice(captions.indexOf("Up the ladder!")))]).toEqual([
    "Up the ladder!",
    "Your turn, Frog",
  ]);
});

test("my turn comes with a cue, a buzz and a title, and a mute is remembered", async ({ setUp }) => {
  const { page, load } = await setUp("hosted", { settings: { pace: "fast" }, before: senses });
  await start(page);
  await load(2, 3, 3, 2);
  await roll(page);
  await expect(entries(page)).toHaveCount(2);
  await expect(page).toHaveTitle(/^Your turn!/);
  await expect.poll(() => page.evaluate(() => window.buzzes)).toBe(2);
  expect(await page.evaluate(() => window.tones)).toBeGreaterThan(0);

  await button(page, "Sound").click();
  await page.reload();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await roll(page);
  await expect(entries(page)).toHaveCount(4);
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await fromMenu(page, "Pause");
  await expect(page).not.toHaveTitle(/Your turn/);
});
