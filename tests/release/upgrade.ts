// Builds each released commit, and holds today's code to what it stored, and to what the latest one answered.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { LAN_NAME, launchOptions } from "../../scripts/browser.ts";
import { readEverything } from "../../shared/protocol/everything/file.ts";
import { loadEverything } from "../../shared/protocol/everything/load.ts";
import { button, entries, expect, nameField, radio, roll, SHORT_BOARD, start, winner } from "../e2e/support/play.ts";
import { connect } from "../support/device.ts";
import { BUILT, spawnServer, tempFolder } from "../support/server.ts";

const LATEST = "77979a6";
const RELEASES = ["3405a17", LATEST];
const PROTOCOL_TESTS = [
  ...["handshake", "lobby", "play", "operator", "roles", "my-games", "library"].map((name) => `socket/${name}`),
  ...["http/origins", "lesson/lesson", "lesson/roles"],
];
/** CHANGELOG.md's upgrade steps, as they are taken in the release's tests. */
const UPGRADES = [
  [/^.*"operator:(create|pause)".*$/gm, ""],
  ['classroom(3, { board: "castle" })', 'classroom(3, { board: "castle", practice: false })'],
  [
    "(await sam.device.watch(room)).me.seats).toEqual([])",
    '(await sam.device.ask("room:watch", { code: room })).ok).toBe(false)',
  ],
  // No break: the release's manual has programs ignore fields that they do not know, such as a new rule.
  ["expect(view.rules).toEqual(", "expect(view.rules).toMatchObject("],
];
/** Words from the titles of the tests that are about requests that are gone, or lobbies that are no longer listed. */
const SKIPPED = ["pauses every game", "in a class room", "leave out no command", "`occupied`", "lists read no set"];

const scratch = tempFolder();
const released = (release: string, path = "") => join(scratch.path, release, path);
const importFrom = (release: string, path: string) => import(pathToFileURL(released(release, path)).href);

before(() => {
  for (const release of RELEASES) {
    mkdirSync(released(release));
    execSync(`git archive ${release} | tar -x -C "${released(release)}"`);
    execSync("node scripts/ready.js", { cwd: released(release), stdio: "inherit" });
  }
});
after(scratch.remove);

/** A release finds its built command from the working folder. */
async function startRelease(release: string, dataDir: string) {
  const here = process.cwd();
  process.chdir(released(release));
  try {
    return await (await importFrom(release, "tests/support/server.ts")).spawnServer(dataDir);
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

for (const release of RELEASES) {
  test(`${release}'s data folder, and a browser that knew it, open whole`, async (context) => {
    const [page, dataDir] = [await newPage(context), released(release, "data")];
    let server = await startRelease(release, dataDir);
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

  test(`${release}'s single file leaves a localStorage that today's opens whole`, async (context) => {
    const [page, file] = [await newPage(context), released(release, "game.html")];
    const address = pathToFileURL(file).href;
    copyFileSync(released(release, "dist/snakes-and-ladders.html"), file);
    const log = await playAnEvening(page, address);
    copyFileSync(join(BUILT, "snakes-and-ladders.html"), file);
    await expectTheEvening(page, address, log);
  });
}

const CAPITAL = { prompt: "The capital of Peru?", right: ["Lima"], wrong: ["Quito", "La Paz"] };
const SET = { kind: "set", name: "Capitals", items: [CAPITAL] };
const LIBRARY = [
  { kind: "board", id: "ours", changedAt: 1, value: { ...SHORT_BOARD, name: "Ours" } },
  { kind: "set", id: "capitals", changedAt: 2, value: SET },
  { kind: "class", id: "4b", changedAt: 3, value: { name: "4B", names: ["Sam", "Kim"] } },
];

/** Two pupils answer a question each, and then the teacher sends `type`. Returns the lesson's code and report. */
async function teach(teacher, url: string, type: "finish" | "pause") {
  const { code } = await teacher.must("lesson:create", { requestId: type, settings: { questions: SET }, minutes: 20 });
  const pupils = [await connect(url), await connect(url)];
  for (const pupil of pupils) await pupil.must("lesson:join", { code, name: "Sam" });
  await teacher.must("lesson:command", { code, command: { type: "start" } });
  for (const [index, pupil] of pupils.entries()) {
    const { room } = await pupil.must("lesson:watch", { code });
    const [{ id }] = (await pupil.watch(room)).me.questions;
    await pupil.must("room:command", { code: room, command: { type: "answer", id, text: ["Lima", "Quito"][index] } });
    await pupil.must("room:unwatch", { code: room });
    pupil.close();
  }
  await teacher.must("lesson:command", { code, command: { type } });
  return { code, report: await teacher.must("lesson:report", { code }) };
}

test(`${LATEST}'s lessons, library and Save everything file open whole`, async (context) => {
  async function teacherAt(server, token?: string) {
    context.after(() => server.kill());
    const operator = /private link.*[=/]([\w-]+)$/m.exec(server.output.stdout)?.[1];
    const teacher = await connect(server.url, { operator, ...(token && { token }) });
    context.after(teacher.close);
    return { ...teacher, request: teacher.ask };
  }
  async function expectWhole(teacher, lessons) {
    for (const item of LIBRARY)
      expect(await teacher.must("library:get", { kind: item.kind, id: item.id })).toEqual(item);
    for (const { code, report } of lessons) expect(await teacher.must("lesson:report", { code })).toMatchObject(report);
    const [{ code }] = await teacher.must("games:list");
    expect((await teacher.watch(code)).me.questions).toMatchObject([{ prompt: CAPITAL.prompt }]);
  }

  const dataDir = released(LATEST, "school");
  const server = await startRelease(LATEST, dataDir);
  const teacher = await teacherAt(server);
  for (const item of LIBRARY) await teacher.must("library:put", item);
  const game = await teacher.create([{ kind: "human" }, { kind: "computer" }], { questions: SET });
  await teacher.must("room:command", { code: game, command: { type: "start" } });
  const [finished, paused] = [await teach(teacher, server.url, "finish"), await teach(teacher, server.url, "pause")];
  expect(finished.report.questions).toMatchObject([{ answer: "Lima", commonestWrong: "Quito" }]);
  await expect.poll(() => teacher.must("lesson:list")).toContainEqual(expect.objectContaining({ phase: "over" }));
  const { saveEverything } = await importFrom(LATEST, "shared/protocol/everything/transfer.ts");
  const file = await readEverything(Buffer.from(JSON.stringify((await saveEverything(teacher)).value)));
  await server.kill();
  await expectWhole(await teacherAt(await spawnServer(dataDir), teacher.token), [finished, paused]);

  const elsewhere = await teacherAt(await spawnServer(released(LATEST, "empty")));
  expect(await loadEverything(elsewhere, file)).toMatchObject({ value: { added: file.counts } });
  const [{ code }] = await elsewhere.must("lesson:list");
  await expectWhole(elsewhere, [{ ...finished, code }]);
});

test(`${LATEST}'s protocol tests pass against today's server`, () => {
  writeFileSync(
    released(LATEST, "server/server.ts"),
    `import { startServer as today } from ${JSON.stringify(resolve("server/server.ts"))};
    export const startServer = (options) => today({ ...options, built: ${JSON.stringify(BUILT)} });`,
  );
  const files = PROTOCOL_TESTS.map((name) => `tests/server/${name}.test.ts`);
  for (const file of files.map((path) => released(LATEST, path))) {
    writeFileSync(
      file,
      UPGRADES.reduce((text, [old, now]) => text.replace(old, now), readFileSync(file, "utf8")),
    );
  }
  const backup = "server/db/database-file.ts";
  writeFileSync(released(LATEST, backup), `export * from ${JSON.stringify(resolve(backup))};`);
  const titles = `^(?!.*(${SKIPPED.join("|")}))`;
  execFileSync("npx", ["vitest", "run", ...files, "-t", titles], { cwd: released(LATEST), stdio: "inherit" });
});
