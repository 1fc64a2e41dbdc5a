import { expect, FORMS, PHONE, test } from "../support/fixtures.ts";
import {
  button,
  codeOf,
  entry,
  fromMenu,
  piece,
  rings,
  roll,
  rollButton,
  SHORT_BOARD,
  start,
} from "../support/play.ts";
import { bothChances, referenceOdds, shownChances } from "../support/reference-odds.ts";

const PAIR = [{ kind: "human" }, { kind: "human" }];
const PICKING = { board: SHORT_BOARD, rules: { pick: true } };

const dice = (page) => page.getByRole("button", { name: /^\d: / });
const marks = (page) => page.locator(".board-badge");
/** A numeral on a badge would be read with the next square's number. */
const diceOn = (page) =>
  marks(page).evaluateAll((all) =>
    all.map((badge) => badge.textContent || `${badge.querySelector("[data-die]").dataset.die} pips`),
  );

async function tapSquare(page, square: number) {
  const { x, y, width, height } = await page.locator(`[data-square="${square}"]`).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

for (const form of FORMS) {
  test(`${form}: a die is picked by tap, by square or by key, and a reload cannot roll again`, async ({ setUp }) => {
    const { page, load } = await setUp(form, { seats: PAIR, settings: PICKING, ...PHONE });
    const chance = referenceOdds(SHORT_BOARD, { pick: true });
    async function rollTwo(...faces: number[]) {
      await load(...faces);
      await expect(rollButton(page)).toBeEnabled();
      await page.keyboard.press("Space");
      await expect(dice(page).first()).toBeEnabled();
    }
    await start(page);
    await button(page, "Chances to win").tap();
    await expect(shownChances(page)).toHaveText(bothChances(chance(0, 0)));
    await expect(page.getByText("The chances assume the quickest picks.")).toBeVisible();

    await rollTwo(5, 3);
    await page.reload();
    await expect(dice(page)).toHaveText([/^To 5/, /^Ladder, 3 to 14/]);
    await expect.poll(() => diceOn(page)).toEqual(["5 pips", "3 pips", "3 pips"]);
    await expect(rings(page)).toHaveCount(3);
    await expect(shownChances(page)).toHaveText(bothChances(chance(0, 0, [5, 3])));
    await tapSquare(page, 9);
    await tapSquare(page, 14);
    await expect(entry(page, 1)).toHaveText("Fox picked 3 and climbed from 3 to 14.");

    await rollTwo(1, 4);
    await expect(shownChances(page)).toHaveText(bothChances(1 - chance(0, 14, [1, 4])));
    await button(page, "1: To 1.").tap();
    await expect(shownChances(page)).toHaveText(bothChances(chance(14, 1)));
    await rollTwo(2, 3);
    await page.keyboard.press("2");
    await expect(entry(page, 3)).toHaveText("Fox picked 3 and slid from 17 to 8.");
    await rollTwo(4, 5);
    await page.keyboard.press("1");
    await expect(piece(page, 1)).toHaveAttribute("data-at", "5");
    await rollTwo(1, 2);
    await tapSquare(page, 10);
    await expect(piece(page, 0)).toHaveAttribute("data-at", "10");

    await load(4, 4);
    await rollButton(page).tap();
    await expect(entry(page, 6)).toHaveText("Frog rolled 4 and moved to 9.");
    await fromMenu(page, "Are the dice fair?");
    await expect(page.getByRole("heading", { name: "Fox 6 rolls" })).toBeVisible();
  });
}

test("a square that both dice reach is marked once, and a tap on it takes the bigger", async ({ setUp }) => {
  const settings = { ...PICKING, rules: { pick: true, finish: "bounce" } };
  const { page, load } = await setUp("single file", { seats: PAIR, settings, ...PHONE });
  await start(page);
  await load(3, 3, 1, 1, 6, 6, 4, 6);
  for (let double = 0; double < 3; double++) await roll(page);
  await rollButton(page).click();
  await expect(button(page, /^[46]: To 24\.$/)).toHaveCount(2);
  await expect.poll(() => diceOn(page)).toEqual(["6 pips"]);
  await expect(rings(page)).toHaveCount(1);
  await tapSquare(page, 24);
  await expect(entry(page, 4)).toHaveText("Fox picked 6 and bounced back to 24.");
});

test("when neither die can move, the page picks, and takes a six for another roll", async ({ setUp }) => {
  const settings = { ...PICKING, rules: { pick: true } };
  const { page, load } = await setUp("single file", { seats: PAIR, settings });
  await start(page);
  await load(3, 3, 1, 1, 6, 6, 4, 4, 1, 1, 3, 6);
  for (let turn = 0; turn < 6; turn++) await roll(page);
  await expect(entry(page, 6)).toHaveText("Fox picked 6, too many, and stays on 24.");
});

for (const [form, level, move] of [
  ["hosted", "It takes the bigger die", "Robot picked 5 and moved to 5."],
  ["single file", "It thinks ahead", "Robot picked 3 and climbed from 3 to 14."],
] as const) {
  test(`${form}: the computer picks as the set-up said: "${level}"`, async ({ setUp }) => {
    const { page, load } = await setUp(form, { settings: PICKING });
    await page.getByText("House rules and more").click();
    await page.getByRole("radio", { name: level }).check();
    await start(page);
    await load(1, 1, 5, 3);
    await rollButton(page).click();
    await expect(entry(page, 2)).toHaveText(move);
  });
}

test("two dice tumble, and a spectator sees them and the house rules but cannot pick", async ({
  setUp,
  server,
  device,
}) => {
  const { page, load } = await setUp("hosted", { seats: PAIR, settings: { ...PICKING, pace: "normal" } });
  await page.getByText("House rules and more").click();
  await page.getByRole("radio", { name: "Bounce back" }).check();
  await page.getByRole("checkbox", { name: "A third 6 ends the turn" }).check();
  await page.getByRole("checkbox", { name: "Land on someone to send them back" }).check();
  await start(page);
  const spectator = await device(PHONE);
  await spectator.goto(`${server.address}/r/${codeOf(page)}`);
  await fromMenu(spectator, "How to play");
  await expect(spectator.getByRole("dialog").getByRole("listitem")).toContainText([
    "Roll two dice",
    "A third 6",
    "go back to the start",
    "bounces back",
  ]);
  await spectator.keyboard.press("Escape");

  await load(2, 4, 1, 2);
  const tumbling = spectator.waitForFunction(
    () => document.querySelectorAll(".dice-button .die-tumbling").length === 2,
  );
  await Promise.all([tumbling, rollButton(page).click()]);
  await expect(spectator.getByRole("status")).toHaveText("Fox is picking: 2 or 4");
  await expect(rollButton(spectator)).toBeDisabled();
  await expect(rollButton(spectator)).toBeFocused();
  await expect.poll(() => diceOn(spectator)).toEqual(["4 pips", "2 pips"]);
  await expect(page.getByRole("status")).toHaveText("2: To 2. 4: To 4. Pick a die, Fox");
  await tapSquare(spectator, 4);
  await spectator.keyboard.press("2");
  await button(page, "2: To 2.").click();
  await expect(entry(spectator, 1)).toHaveText("Fox picked 2 and moved to 2.");
  await rollButton(page).click();
  await expect(button(page, "2: To 2. Bump!")).toBeVisible();
});
