import { expect, FORMS, test } from "../support/fixtures.ts";
import { entries, players, roll, rollButton, rollFaces, savedGames, start, TWO_HUMANS } from "../support/play.ts";

for (const form of FORMS) {
  test.describe(form, () => {
    test("a game that is reloaded, left with Back or closed resumes with its turn, lock, extra roll and log", {
      tag: form === "single file" ? "@quick" : [],
    }, async ({ setUp }) => {
      const game = await setUp(form, { settings: { rules: { start: "six" } }, seats: TWO_HUMANS });
      async function expectAsItStood(page) {
        await expect(entries(page)).toHaveText([
          "Fox rolled 2 and still needs a 6.",
          "Frog rolled 6 and can set off.",
          "Frog rolled 6 and moved to 6.",
        ]);
        await expect(players(page)).toHaveText([/Needs a 6/, /Square 6/]);
        await expect(rollButton(page)).toContainText("Again, Frog!");
      }
      const { page } = game;
      await start(page);
      await rollFaces(game, 2, 6, 6);
      await page.reload();
      await expectAsItStood(page);
      await page.goBack();
      await savedGames(page).click();
      await expectAsItStood(page);

      const later = await page.context().newPage();
      await page.close();
      await later.goto(game.address);
      if (form === "hosted") await savedGames(later).click();
      await expectAsItStood(later);
      await roll(later);
      await expect(entries(later).last()).toHaveAttribute("data-seat", "1");
    });
  });
}
