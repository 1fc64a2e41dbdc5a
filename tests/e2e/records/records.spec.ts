import { expect, FORMS, test } from "../support/fixtures.ts";
import { button, fromMenu, roll, rollFaces, start, TWO_HUMANS, typeNames, winner } from "../support/play.ts";

/** A 1 wins at once. */
const SPRINT = {
  name: "Sprint",
  size: 5,
  snakes: [],
  ladders: [
    [1, 25],
    [4, 19],
  ],
};

const table = (page, heading: string) => page.locator("section", { has: page.getByRole("heading", { name: heading }) });
const linesOf = (section) =>
  section.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function openRecords(page) {
  await fromMenu(page, "Home");
  await button(page, "Records").click();
}

for (const form of FORMS) {
  test.describe(form, () => {
    test("records keep wins, losses, streaks, head-to-head, the shortest win and recent games", async ({ setUp }) => {
      const game = await setUp(form, { settings: { board: SPRINT }, seats: TWO_HUMANS });
      const { page } = game;
      await typeNames(page, "Ada", "Ben");
      await start(page);
      for (const faces of [
        [6, 6, 6, 6, 1],
        [2, 4, 1, 6],
        [2, 1],
      ]) {
        await rollFaces(game, ...faces);
        if (faces.length > 2) await button(page, "Play again").click();
      }
      await button(page, "Records").click();
      await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/2 won · 1 lost/, /1 won · 2 lost/]);
      await page.reload();
      await button(page, "Play again").click();
      await rollFaces(game, 2);
      await fromMenu(page, /^New game/);
      await page
        .getByRole("dialog")
        .getByRole("button", { name: /^New game/ })
        .click();
      await start(page);

      await openRecords(page);
      await expect
        .poll(() => linesOf(table(page, "Players")))
        .toEqual([
          ["Ada", "2", "1", "0"],
          ["Ben", "1", "2", "1"],
        ]);
      await button(page, "Ada").click();
      const dialog = page.getByRole("dialog", { name: "Ada" });
      await expect(dialog).toContainText(/Best run\s*2\s*Shortest win\s*2 rolls/);
      await expect(dialog.getByRole("listitem")).toHaveText([
        /Ben.*2 won · 1 lost/,
        /Ben won on Sprint/,
        /Ada won on Sprint/,
        /Ada won on Sprint/,
      ]);
    });

    test("Sam, sam and SAM are one line in the records, and computers are listed apart", async ({ setUp }) => {
      const { page, load } = await setUp(form, { settings: { board: SPRINT } });
      for (const [name, ...faces] of [
        ["Sam", 1],
        ["sam ", 2, 1],
        ["SAM", 1],
      ]) {
        if (name !== "Sam") await button(page, /^New game/).click();
        await typeNames(page, name);
        await start(page);
        await load(...faces);
        await roll(page);
        await expect(winner(page)).toBeVisible();
      }
      await openRecords(page);
      await expect.poll(() => linesOf(table(page, "Players"))).toEqual([["SAM", "2", "1", "1"]]);
      expect(await linesOf(table(page, "Computers"))).toEqual([["Robot", "1", "2", "0"]]);
    });
  });
}

test("the lobby shows each player's record, and two devices' nameless Foxes stay apart", async ({ setUp, server }) => {
  const games = [];
  for (const faces of [[1], [2, 1]]) {
    const game = await setUp("hosted", { settings: { board: SPRINT }, seats: TWO_HUMANS });
    await start(game.page);
    await rollFaces(game, ...faces);
    games.push(game.page);
  }
  const [won, lost] = games;
  for (const [page, score] of [
    [won, "1 won · 0 lost"],
    [lost, "0 won · 1 lost"],
  ]) {
    await page.goto(server.address);
    await button(page, /^Host a game/).click();
    await button(page, /^Start/).click();
    await expect(page.getByRole("listitem").filter({ hasText: "Fox" })).toContainText(score);
  }
});
