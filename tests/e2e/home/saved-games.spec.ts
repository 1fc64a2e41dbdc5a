import { expect, FORMS, test } from "../support/fixtures.ts";
import {
  button,
  codeOf,
  entries,
  fromMenu,
  piece,
  radio,
  roll,
  rollButton,
  rollFaces,
  savedGames,
  start,
  TWO_HUMANS,
  typeNames,
} from "../support/play.ts";

async function deleteGame(page, players: RegExp) {
  await button(page, /^Delete the game/)
    .and(button(page, players))
    .click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
}

for (const form of FORMS) {
  test.describe(form, () => {
    test("several games are listed with players, board, progress and age, to resume or delete", async ({ setUp }) => {
      const game = await setUp(form, { seats: TWO_HUMANS });
      const { page } = game;
      await typeNames(page, "Ada", "Ben");
      await start(page);
      await rollFaces(game, 1);
      await fromMenu(page, "Home");
      await button(page, /^Play here/).click();
      await typeNames(page, "Cleo", "Dev");
      await radio(page, /Garden/).check();
      await start(page);
      await rollFaces(game, 5);
      await fromMenu(page, "Home");
      await expect(savedGames(page)).toHaveText([
        /Cleo, Dev.*Garden.*just now.*44/,
        /Ada, Ben.*Picture Book.*just now.*38/,
      ]);

      await deleteGame(page, /Cleo/);
      await expect(savedGames(page)).toHaveCount(1);
      await page.reload();
      await expect(savedGames(page)).toHaveText([/Ada, Ben/]);
      await savedGames(page).click();
      await expect(piece(page, 0)).toHaveAttribute("data-at", "38");
      await expect(rollButton(page)).toContainText("Your turn, Ben");
    });
  });
}

test("a guest's delete only hides the game on that device", async ({ server, device }) => {
  const seats = [{ kind: "human", name: "Ada" }, { kind: "open" }];
  const host = await device({ preferences: { "seats-invite": seats, settings: { pace: "instant" } } });
  await host.goto(`${server.address}/#invite`);
  await button(host, /^Start/).click();
  await expect(host).toHaveURL(/\/r\//);
  const room = `${server.address}/r/${codeOf(host)}`;
  const guest = await device();
  await guest.goto(room);
  await button(guest, /^Join/).click();
  await expect(host.getByRole("listitem").filter({ hasText: "Frog" })).toBeVisible();
  await start(host);
  server.die.load(2);
  await roll(host);

  await fromMenu(guest, "Home");
  await deleteGame(guest, /Frog/);
  await expect(savedGames(guest)).toHaveCount(0);
  await fromMenu(host, "Home");
  await expect(savedGames(host)).toHaveCount(1);
  await guest.goto(room);
  await expect(entries(guest)).toHaveCount(1);
  await expect(rollButton(guest)).toContainText("Your turn, Frog");
});
