// Builds the released commit, and holds today's code to what it stored and to what it answered.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { LAN_NAME, launchOptions } from "../../scripts/browser.ts";
import { button, entries, expect, nameField, radio, roll, SHORT_BOARD, start, winner } from "../e2e/support/play.ts";
import { connect } from "../support/device.ts";
import { BUILT, spawnServer, tempFolder } from "../support/server.ts";

const RELEASE = "3405a17";
const PROTOCOL_TESTS = ["handshake", "lobby", "play", "operator", "access/roles", "access/origins"];

const scratch = tempFolder();
const released = (path: string) => join(scratch.path, path);
const inRelease = (command: string) => execSync(command, { cwd: scratch.path, stdio: "inherit" });
const spawnRelease = async (...args) =>
  (await import(pathToFileURL(released("tests/support/server.ts")).href)).spawnServer(...args);

before(() => {
  execSync(`git archive ${RELEASE} | tar -x -C "${scratch.path}"`);
  inRelease("node scripts/ready.js");
});
after(scratch.remove);

/** The release finds its built command from the working folder. */
async function startRelease(dataDir: string) {
  const here = process.cwd();
  process.chdir(scratch.path);
  try {
    return await spawnRelease(dataDir);
  } finally {
    process.chdir(here);
  }
}

const OWN_BOARD = JSON.stringify({ format: 1, changedAt: 1, board: { ...SHORT_BOARD, name: "Home-made" } });

/** One finished game and one under way, both on a board of the family's own. Returns the log of the second. */
async function playAnEvening(page, address: string) {
  await page.goto(`${address}#here`);
  await page.evaluate((board) => {
    localStorage["snakes:board:first"] = board;
    localStorage["snakes:settings"] = '{"pace":"instant","rules":{}}';
    localStorage["snakes:seats-here"] = '[{"kind":"human"},{"kind":"human","name":"Ben"}]';
  }, OWN_BOARD);
  await page.reload();
  await radio(page, /Home-made/).check();
  await nameField(page, 0).fill("Ann");
  await start(page);
  while (!(await winner(page).isVisible())) await roll(page);
  await button(page, /^Play again/).click();
  for (let rolls = 0; rolls < 2; rolls++) await roll(page);
  return logOf(page);
}

const logOf = (page) =>
  entries(page).evaluateAll((lines) => lines.map(({ dataset }) => [dataset.roll, dataset.die, dataset.to]));

async function expectTheEvening(page, address: string, log) {
  await page.reload();
  await expect.poll(() => logOf(page)).toEqual(log);
  await roll(page);
  await page.goto(`${address}#records`);
  for (const name of ["Ann", "Ben"]) await expect(page.getByText(name).first()).toBeVisible();
  await page.goto(`${address}#here`);
  await expect(radio(page, /Home-made/).first()).toBeVisible();
  await expect(nameField(page, 1)).toHaveValue("Ben");
}

async function newPage(context) {
  const browser = await chromium.launch(launchOptions());
  context.after(() => browser.close());
  return browser.newPage({ locale: "en-GB" });
}

test("the release's data folder, and a browser that knew it, open whole", async (context) => {
  const [page, dataDir] = [await newPage(context), released("data")];
  let server = await startRelease(dataDir);
  context.after(() => server.kill());
  const { port } = new URL(server.url);
  const address = `http://${LAN_NAME}:${port}/`;
  const log = await playAnEvening(page, address);
  const records = async () => {
    const device = await connect(server.url);
    context.after(device.close);
    return device.must("records:list");
  };
  const kept = await records();
  assert.equal(kept.length, 2);

  const game = page.url();
  await page.goto("about:blank");
  await server.kill("SIGKILL");
  server = await spawnServer(dataDir, ["--port", port]);
  assert.deepEqual(await records(), kept);
  await page.goto(game);
  await expectTheEvening(page, address, log);
});

test("the release's single file leaves a localStorage that today's opens whole", async (context) => {
  const [page, file] = [await newPage(context), released("game.html")];
  const address = pathToFileURL(file).href;
  copyFileSync(released("dist/snakes-and-ladders.html"), file);
  const log = await playAnEvening(page, address);
  copyFileSync(join(BUILT, "snakes-and-ladders.html"), file);
  await expectTheEvening(page, address, log);
});

test("the release's protocol tests pass against today's server", () => {
  // Their clock knew no time of day apart from its own time.
  writeFileSync(
    released("server/server.ts"),
    `import { startServer as today } from ${JSON.stringify(resolve("server/server.ts"))};
    export const startServer = ({ clock, ...options }) =>
      today({ ...options, built: ${JSON.stringify(BUILT)}, clock: clock && { ...clock, date: clock.now } });`,
  );
  inRelease(`npx vitest run ${PROTOCOL_TESTS.map((name) => `tests/server/${name}.test.ts`).join(" ")}`);
});
