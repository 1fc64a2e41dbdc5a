import { AxeBuilder } from "@axe-core/playwright";
import { CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { expect, FORMS, PHONE, test } from "../support/fixtures.ts";
import { button, fromMenu, piece, rollButton, SHORT_BOARD, start, winner } from "../support/play.ts";
import { bothChances, percent, referenceOdds, shownChances } from "../support/reference-odds.ts";

const PAIR = [{ kind: "human" }, { kind: "human" }];
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** Rolls each face in turn, from inside the page, which is far quicker than a round trip for each. */
async function rollAll({ page, load }, faces: number[]) {
  await load(...faces);
  await page.evaluate(async (count) => {
    const latest = () => document.querySelector("[data-roll]:last-child")?.getAttribute("data-roll");
    const live = () => document.querySelector<HTMLElement>(".dice-button[aria-disabled=false]");
    const until = async (met) => {
      while (!met()) await new Promise((later) => setTimeout(later));
    };
    for (let roll = 0; roll < count; roll++) {
      await until(live);
      const before = latest();
      live().click();
      await until(() => latest() !== before);
    }
  }, faces.length);
}

async function violations(page) {
  const axe = new AxeBuilder({ page }).include("[role=dialog]").exclude(".board").setLegacyMode();
  const found = await axe.withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

for (const form of FORMS) {
  test(`${form}: the chances are exact during a game, and its story can be scrubbed on a small phone`, async ({
    setUp,
  }) => {
    const table = await setUp(form, { seats: PAIR, ...SMALL_PHONE });
    const { page } = table;
    await start(page);
    await expect(shownChances(page)).toHaveCount(0);
    await button(page, "Chances to win").tap();
    await expect(shownChances(page)).toHaveText(bothChances(0.5093265));
    await rollAll(table, [1, 1, 6, 6, 1, 6, 6, 1, 6, 5, 4, 1, 6, 5]);
    await expect(piece(page, 0)).toHaveAttribute("data-at", "79");
    await expect(piece(page, 1)).toHaveAttribute("data-at", "97");
    await expect(shownChances(page)).toHaveText(bothChances(0.3617148));

    // Fox goes to 82, Frog slides from 98 to 78, Fox slides from 87, and Frog runs home on sixes.
    await rollAll(table, [3, 1, 5, 1, 1, 6, 6, 6, 3]);
    await expect(winner(page)).toHaveAttribute("data-winner", "1");
    await button(page, "The game's story").tap();
    const story = page.getByRole("dialog");
    const slider = story.getByRole("slider");
    const chart = story.getByRole("img", { name: "Chances to win, roll by roll" });
    const chance = referenceOdds(CLASSIC_BOARD);
    expect(chance(79, 97)).toBeCloseTo(0.3617148, 6);
    const turningPoint = `The snake on 98 took Frog from ${percent(chance(97, 82))} to ${percent(1 - chance(82, 78))}.`;
    await expect(button(story, turningPoint)).toBeVisible();
    for (const part of [story.locator(".board"), chart, slider]) await expect(part).toBeInViewport({ ratio: 1 });
    await expect(slider).toHaveAttribute("aria-valuetext", "Roll 16 of 23. Frog rolled 1 and slid from 98 to 78.");
    await expect(piece(story, 1)).toHaveAttribute("data-at", "78");
    await expect(story).not.toContainText(/estimate|assume/);

    for (let step = 0; step < 2; step++) await page.keyboard.press("ArrowLeft");
    await expect(story.getByRole("listitem")).toHaveText(["Fox 36%", "Frog 64%"]);
    await expect(piece(story, 1)).toHaveAttribute("data-at", "97");
    await button(story, "One roll on").tap();
    await expect(story.getByText("Fox rolled 3 and moved to 82.")).toBeInViewport();
    await chart.tap({ position: { x: 12, y: 40 } });
    await expect(story.getByText("Everyone is at the start.")).toBeVisible();
    await page.keyboard.press("End");
    await expect(story.getByRole("listitem")).toHaveText(["Fox 0%", "Frog 100%"]);
    await button(story, turningPoint).tap();
    await expect(slider).toHaveValue("16");
    if (form === "hosted") expect(await violations(page)).toEqual([]);

    await button(story, "Are the dice fair?").tap();
    await expect(page.getByText("All 23 rolls together")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(piece(page, 1)).toHaveAttribute("data-at", "100");
  });

  test(`${form}: a loser who says that the dice are rigged sees every roll, and how usual the spread is`, async ({
    setUp,
  }) => {
    const board = { name: "Bare", size: 12, snakes: [], ladders: [] };
    const table = await setUp(form, { seats: PAIR, settings: { board } });
    const { page } = table;
    await start(page);
    const faces = [2, 5, 3, ...Array(17).fill(6), 1];
    await rollAll(table, faces);
    await fromMenu(page, "Are the dice fair?");
    const [fox, frog] = ["Fox", "Frog"].map((name) => page.locator(".rolls", { hasText: name }));
    const bars = (...counts) => counts.map((count, face) => `Rolls of ${face + 1}: ${count}`);
    await expect(fox.getByText(/^Rolls of/)).toHaveText(bars(0, 1, 1, 0, 0, 0));
    await expect(fox).toContainText("Too few rolls to tell.");
    await expect(frog.getByText(/^Rolls of/)).toHaveText(bars(1, 0, 0, 0, 1, 17));
    await expect(frog).toContainText("Very unusual! Fair dice are at least this uneven <1% of the time.");
    await page.getByText("Every roll").click();
    await expect(page.getByRole("list", { name: "Every roll" }).getByRole("listitem")).toContainText(
      faces.map((face) => `rolled ${face}`),
    );
    if (form === "hosted") expect(await violations(page)).toEqual([]);
  });
}

const BARE = { ...SHORT_BOARD, snakes: [], ladders: [] };
const onShort = referenceOdds(SHORT_BOARD);
const onBare = referenceOdds(BARE);

for (const { cause, settings, faces, story } of [
  {
    cause: "a ladder",
    settings: { board: SHORT_BOARD },
    faces: [3, 1, 6, 5],
    story: `The ladder on 3 took Fox from ${percent(onShort(0, 0))} to ${percent(1 - onShort(0, 14))}.`,
  },
  {
    cause: "a plain roll",
    settings: { board: BARE },
    faces: [6, 6, 6, 6, 1],
    story: `A roll of 6 took Fox from ${percent(onBare(0, 0))} to ${percent(onBare(6, 0))}.`,
  },
  {
    cause: "a bump, whose figures are marked as estimates",
    settings: { board: BARE, rules: { bump: true, finish: "past" } },
    faces: [5, 4, 5, 5, 5, 5, 4, 5, 1, 6],
    story: /Bumping Fox took Frog from ≈\d+% to .*With bumping, the chances are an estimate/,
  },
]) {
  test(`the turning point can be ${cause}`, async ({ setUp }) => {
    const table = await setUp("single file", { seats: PAIR, settings });
    await start(table.page);
    await rollAll(table, faces);
    await button(table.page, "The game's story").click();
    await expect(table.page.getByRole("dialog")).toContainText(story);
  });
}

test("the chances and the list of rolls wait for the piece", async ({ setUp }) => {
  const { page, load } = await setUp("single file", { seats: PAIR, settings: { pace: "normal" } });
  await start(page);
  await button(page, "Chances to win").click();
  await expect(shownChances(page)).toHaveText(bothChances(0.5093265));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await load(1);
  await rollButton(page).click();
  await expect
    .poll(() => page.clock.runFor(200).then(() => piece(page, 0).getAttribute("data-at")), { intervals: [0] })
    .toBe("38");
  await fromMenu(page, "Are the dice fair?");
  await page.clock.runFor(150);
  await expect(page.getByRole("heading", { name: "Fox 0 rolls" })).toBeVisible();
  await expect(shownChances(page)).toHaveText(bothChances(0.5093265));
  await page.clock.resume();
  await expect(page.getByRole("heading", { name: "Fox 1 roll" })).toBeVisible();
  await expect(shownChances(page)).toHaveText(bothChances(1 - referenceOdds(CLASSIC_BOARD)(0, 38)));
});
