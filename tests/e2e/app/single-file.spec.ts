import { readFileSync, statSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, FORMS, SINGLE_FILE, test } from "../support/fixtures.ts";
import {
  button,
  entries,
  fromMenu,
  fromMore,
  players,
  playToTheEnd,
  roll,
  rollButton,
  rollFaces,
  SHORT_BOARD,
  savedGames,
  start,
  TWO_HUMANS,
  typeNames,
  winner,
} from "../support/play.ts";

const FILE = fileURLToPath(SINGLE_FILE);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** The text of every script that the browser has compiled in this page, however it got there. */
async function runningScripts(page) {
  const browser = await page.context().newCDPSession(page);
  const ids = [];
  browser.on("Debugger.scriptParsed", ({ scriptId }) => ids.push(scriptId));
  await browser.send("Debugger.enable");
  const scripts = await Promise.all(ids.map((scriptId) => browser.send("Debugger.getScriptSource", { scriptId })));
  return scripts.map(({ scriptSource }) => scriptSource).join("\n");
}

for (const form of FORMS) {
  test.describe(form, () => {
    test("a whole game fetches nothing from outside, and only the hosted page runs Socket.IO", async ({ setUp }) => {
      const { page, address } = await setUp(form, { settings: { board: SHORT_BOARD }, pages: "shipped" });
      const requests = [];
      page.context().on("request", (request) => requests.push(request.url()));
      page.on("websocket", (socket) => requests.push(socket.url().replace(/^ws/, "http")));
      await page.reload();
      await start(page);
      await playToTheEnd(page);
      await fromMenu(page, "Home");
      await button(page, "Records").click();
      await expect(page.getByRole("rowheader")).toHaveCount(2);

      const fetched = requests.filter((url) => !/^(blob|data):/.test(url));
      expect(fetched.filter((url) => !url.startsWith(address))).toEqual([]);
      expect(fetched.length > 1).toBe(form === "hosted");
      const scripts = await runningScripts(page);
      expect(scripts).toContain("Up the ladder!");
      expect(/socket\.io|engine\.io|WebSocket/i.test(scripts)).toBe(form === "hosted");
    });
  });
}

test(
  "the server offers the single file, of at most 1.5 MB, and the download plays with the network off",
  { tag: "@quick" },
  async ({ server, device }, info) => {
    expect(statSync(FILE).size).toBeLessThanOrEqual(1_500_000);
    const home = await device();
    await home.goto(server.address);
    await fromMore(home, /^Download/);
    await expect(home.getByText(/An iPhone or iPad cannot play it/)).toBeVisible();
    const [download] = await Promise.all([
      home.waitForEvent("download"),
      home.getByRole("link", { name: /^Download/ }).click(),
    ]);
    expect(download.suggestedFilename()).toBe("snakes-and-ladders.html");
    const copy = info.outputPath(download.suggestedFilename());
    await download.saveAs(copy);
    expect(readFileSync(copy).equals(readFileSync(FILE))).toBe(true);

    const page = await device({ offline: true });
    await page.goto(pathToFileURL(copy).href);
    await start(page);
    await expect(players(page)).toHaveText([/Fox/, /Robot/]);
    await expect(rollButton(page)).toBeEnabled();
  },
);

test("the single file ends with the licences of its libraries, which are not shown", async ({ device }) => {
  const page = await device({ offline: true });
  await page.goto(SINGLE_FILE);
  const { nodeName, text } = await page.evaluate(() => {
    const { nodeName, textContent } = document.lastChild;
    return { nodeName, text: textContent };
  });
  expect(nodeName).toBe("#comment");
  for (const library of ["preact", "zod", "papaparse"]) expect(text).toContain(`## ${library} `);
});

test("a damaged game or result is set aside with a message and never overwritten", async ({ setUp }) => {
  const game = await setUp("single file", { settings: { board: SHORT_BOARD }, seats: TWO_HUMANS });
  const { page } = game;
  await start(page);
  await rollFaces(game, 3, 1, 6, 5);
  await button(page, "Play again").click();
  await rollFaces(game, 2);
  const torn = await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => /:(game|result):/.test(key))
      .map((key) => {
        localStorage[key] = localStorage[key].slice(0, -9);
        return localStorage[key];
      }),
  );
  expect(torn).toHaveLength(2);

  await page.goto("about:blank");
  await page.goto(game.address);
  await expect(page.getByRole("alert")).toContainText("It has been set aside");
  await start(page);
  await rollFaces(game, 3, 1, 6, 5);
  await button(page, "Records").click();
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toContainText("1 won · 0 lost");
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(torn));
});

test("two tabs hand a game over, and neither overwrites the other's game or records", async ({ setUp }) => {
  const one = await setUp("single file", { settings: { board: SHORT_BOARD }, seats: TWO_HUMANS });
  const page = await one.page.context().newPage();
  const two = { page, load: (...faces) => page.evaluate((next) => window.die.load(...next), faces) };
  await typeNames(one.page, "Ada", "Ben");
  await start(one.page);
  await rollFaces(one, 3);

  await two.page.goto(one.address);
  await expect(one.page.getByRole("alert")).toHaveText("This game is open in another tab.");
  await rollFaces(two, 1);
  await button(one.page, "Play here").click();
  await expect(entries(one.page)).toHaveCount(2);

  await button(two.page, "Home").click();
  await button(two.page, /^Play here/).click();
  await typeNames(two.page, "Ada", "Cleo");
  await start(two.page);
  await rollFaces(two, 3, 2);
  await rollFaces(one, 6);
  await rollFaces(two, 6);
  for (const tab of [one, two]) await rollFaces(tab, 5);
  for (const tab of [one, two]) {
    await expect(winner(tab.page)).toContainText("Ada wins!");
    await fromMenu(tab.page, "Home");
    await button(tab.page, "Records").click();
    await expect(tab.page.getByRole("row", { name: /^Ada/ }).getByRole("cell")).toHaveText(["2", "0", "2"]);
    await expect(tab.page.getByRole("rowheader")).toHaveText(["Ada", "Ben", "Cleo"]);
  }
});

test("a game whose storage is cleared from another tab says that it is gone", async ({ setUp }) => {
  const { page, address } = await setUp("single file", { pages: "shipped" });
  await start(page);
  const other = await page.context().newPage();
  await other.goto(`${address}#home`);
  await expect(savedGames(other)).toHaveCount(1);
  await other.evaluate(() => localStorage.clear());
  await expect(page.getByRole("alert")).toHaveText("This game is no longer saved here.");
});

test("a game with a clock goes from tab to tab and back, and no save is refused", async ({ setUp }) => {
  const preferences = { "extras-here": { settings: { timeLimit: 600, match: 0, questions: null } } };
  const one = await setUp("single file", { seats: TWO_HUMANS, preferences, pages: "shipped" });
  await start(one.page);
  await expect(one.page.locator(".game-clock")).toBeVisible();
  await roll(one.page);
  const two = await one.page.context().newPage();
  await two.goto(one.address);
  await expect(one.page.getByRole("alert")).toHaveText("This game is open in another tab.");
  await roll(two);
  await button(one.page, "Play here").click();
  await expect(two.getByRole("alert")).toHaveText("This game is open in another tab.");
  await roll(one.page);
  await expect(entries(one.page)).toHaveCount(3);
});
