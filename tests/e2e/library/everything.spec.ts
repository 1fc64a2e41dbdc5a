import { readFileSync } from "node:fs";
import { contentsOf } from "../../support/everything.ts";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  entries,
  fromMenu,
  fromMore,
  roll,
  rollFaces,
  savedGames,
  start,
  TWO_HUMANS,
  typeNames,
} from "../support/play.ts";

const OLD_BOARD = JSON.parse(readFileSync("tests/fixtures/own-board-1.txt", "utf8"));
const SPRINT = { name: "Sprint", size: 5, snakes: [], ladders: [[1, 25]] };

const report = (page) => page.locator(".transfer-report");
const load = (page, buffer: Buffer) =>
  page.getByLabel("Load a file").setInputFiles({ name: "saved.json", mimeType: "application/json", buffer });

async function save(page) {
  const download = page.waitForEvent("download");
  await button(page, "Save everything").click();
  return readFileSync(await (await download).path());
}

test("a family's games, records and boards go from the single file to a server", async ({ setUp, server, device }) => {
  const preferences = { "board:attic": OLD_BOARD };
  const game = await setUp("single file", { settings: { board: SPRINT }, seats: TWO_HUMANS, preferences });
  await typeNames(game.page, "Ada", "Ben");
  await start(game.page);
  await rollFaces(game, 1);
  await button(game.page, "Play again").click();
  await rollFaces(game, 2, 3);
  await fromMenu(game.page, "Home");
  await fromMore(game.page, "Save or load");
  const file = await save(game.page);

  const page = await device({ preferences: { operator: server.running.operatorKey } });
  await page.goto(`${server.address}/#everything`);
  await load(page, file.subarray(0, -20));
  await expect(report(page)).toHaveText("That file is damaged or incomplete. Nothing has changed.");
  await load(page, file);
  await expect(report(page).getByRole("listitem")).toHaveText([
    "Finished games 1",
    "Unfinished games 1",
    "Own boards 1",
  ]);
  await load(page, file);
  await expect(report(page)).toContainText("Nothing was added.");
  const [before, after] = await Promise.all([file, await save(page)].map(contentsOf));
  expect(after).toMatchObject({ results: before.results, library: before.library });

  await page.goto(`${server.address}/`);
  await savedGames(page).click();
  await expect(entries(page)).toHaveCount(2);
  await roll(page);
});

test("a browser's boards move to the server from any page, and outlive its storage", { tag: "@quick" }, async ({
  server,
  device,
}) => {
  const page = await device();
  await page.goto(`${server.address}/`);
  await page.evaluate((board) => localStorage.setItem("snakes:board:attic", JSON.stringify(board)), OLD_BOARD);
  await page.reload();
  await page.waitForFunction(() => localStorage.getItem("snakes:board:attic") === null);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${server.address}/#everything`);
  await page.reload();
  const { library } = await contentsOf(await save(page));
  expect(library).toMatchObject([
    { kind: "board", id: "attic", changedAt: OLD_BOARD.changedAt, value: OLD_BOARD.board },
  ]);
});

test("Save names a damaged board, and deletes it when asked, unless it has been mended", async ({ server, device }) => {
  const page = await device({ preferences: { operator: server.running.operatorKey } });
  const { store } = server.running.referee;
  const put = (id) => store.library.put("operator", { kind: "board", id, changedAt: 1, value: SPRINT });
  await Promise.all([put("lost"), put("mended")]);
  store.database.run("UPDATE library SET summary = replace(summary, '}', ''), value = ''");
  await page.goto(`${server.address}/#everything`);
  await save(page);
  await expect(page.getByText(/Left out.*Sprint/)).toHaveCount(2);
  await put("mended");
  for (const left of [1, 0]) {
    await button(page, "Delete").first().click();
    await button(page.getByRole("dialog"), "Delete").click();
    await expect(page.getByText(/Left out/)).toHaveCount(left);
  }
  expect(store.library.texts("operator", "board")).toMatchObject([{ id: "mended" }]);
});
