// Uses the one-file program as a host would. Given a program, it runs that; otherwise it builds the Windows one and
// runs it under Wine.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, copyFileSync, mkdirSync, openSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { expect as baseExpect, chromium } from "@playwright/test";
import { NtExecutable, NtExecutableResource, Resource } from "resedit";
import { version } from "../../package.json";
import { LAN_NAME, launchOptions } from "../../scripts/browser.ts";
import { newDevice } from "../e2e/support/device.ts";
import { entries, fromMore, playToTheEnd, roll, SHORT_BOARD, start, TWO_HUMANS } from "../e2e/support/play.ts";
import { connect } from "../support/device.ts";
import { tempFolder } from "../support/server.ts";
import { underWine } from "./wine.ts";

const expect = baseExpect.configure({ timeout: 120_000 });
const PATIENCE = { timeout: 600_000 };
const scratch = tempFolder();
const [given] = process.argv.slice(2);
const system = given ? { built: given, launcher: [], env: {}, close() {} } : underWine(scratch.path);

// It runs from a folder that holds nothing else, as after a download.
const downloads = join(scratch.path, "Zoë's downloads");
const program = join(downloads, basename(system.built));
mkdirSync(downloads);
copyFileSync(system.built, program);

const runs = [];
after(async () => {
  await Promise.all(runs.map(({ kill }) => kill()));
  system.close();
  scratch.remove();
});

/** With no `args` this is a double-click. Output goes to a file, since Wine cannot give Node a pipe. */
function launch(args: string[], variables = {}) {
  const log = join(scratch.path, `${runs.length}.log`);
  const descriptor = openSync(log, "a");
  const safe = { SNAKES_HOST: "127.0.0.1", SNAKES_PORT: "0", SNAKES_NO_OPEN: "1", SNAKES_DATA_DIR: "../data" };
  const env = { ...process.env, ...system.env, ...safe, ...variables };
  const [command, ...rest] = [...system.launcher, program, ...args];
  const child = spawn(command, rest, { cwd: downloads, env, stdio: ["ignore", descriptor, descriptor] });
  closeSync(descriptor);
  const output = () => readFileSync(log, "utf8");
  const ended = once(child, "exit").then(([code]) => ({ code, output: output() }));
  const run = {
    ended,
    kill() {
      child.kill("SIGKILL");
      return ended;
    },
    async ready() {
      await expect.poll(output).toContain("Ctrl-C");
      const [link, url, port] = /(http:\S+:(\d+))\/#operator=\S+/.exec(output());
      return { ...run, link, url, port };
    },
  };
  runs.push(run);
  return run;
}

test("it is at most 120 MB, and takes the commands of snakes", PATIENCE, async () => {
  assert.ok(statSync(program).size <= 120e6);
  assert.deepEqual(await launch(["--version"]).ended, { code: 0, output: `${version}\n` });
  const { output } = await launch(["analyze", "--json"]).ended;
  assert.equal(JSON.parse(output).expectedRolls.toFixed(4), "39.2251");
  assert.deepEqual(await launch(["--prot"]).ended, { code: 1, output: "The serve command has no flag --prot.\n" });
});

test("on Windows it has its own name and icon", { skip: !program.endsWith(".exe") }, () => {
  const { entries: resources } = NtExecutableResource.from(NtExecutable.from(readFileSync(program)));
  const [info] = Resource.VersionInfo.fromEntries(resources);
  assert.equal(info.getStringValues(info.getAllLanguagesForStringValues()[0]).FileDescription, "Snakes and Ladders");
  const [{ icons }] = Resource.IconGroupEntry.fromEntries(resources);
  const ours = readFileSync("scripts/app/icon.ico");
  const pictures = icons.map(({ iconID }) => resources.find(({ type, id }) => type === 3 && id === iconID).bin);
  assert.deepEqual(
    pictures.map((picture) => ours.includes(Buffer.from(picture))),
    [true, true, true, true],
  );
});

test(
  "a game in a browser outlives a kill, is backed up, and the operator stops the program",
  PATIENCE,
  async (context) => {
    const browser = await chromium.launch(launchOptions());
    context.after(() => browser.close());
    const first = await launch([]).ready();
    const settings = { pace: "instant", rules: {}, board: { ...SHORT_BOARD, ladders: [[20, 24]] } };
    const page = await (await newDevice(browser, { preferences: { settings, "seats-here": TWO_HUMANS } })).newPage();
    await page.goto(`http://${LAN_NAME}:${first.port}/#here`);
    await start(page);
    for (let rolls = 0; rolls < 3; rolls++) await roll(page);
    const single = await (await fetch(`${first.url}/snakes-and-ladders.html`)).text();
    assert.ok(single === readFileSync("dist/snakes-and-ladders.html", "utf8"), "the single file is served whole");

    const secondClick = await launch([]).ended;
    assert.deepEqual(secondClick, { code: 0, output: `Snakes and Ladders is already running: ${first.link}\n` });

    await first.kill();
    const resumed = await launch([], { SNAKES_PORT: "" }).ready();
    assert.equal(resumed.link, first.link);
    await page.reload();
    await expect(entries(page)).toHaveCount(3);
    await playToTheEnd(page);

    mkdirSync(join(scratch.path, "restored"));
    assert.equal((await launch(["backup", "../restored/snakes.db"]).ended).code, 0);
    const restored = await launch(["--data-dir", "../restored"]).ready();
    const reader = await connect(restored.url);
    assert.deepEqual(
      (await reader.must("records:list")).map(({ wins }) => wins),
      [1, 0],
    );
    const isWindows = program.endsWith(".exe");
    assert.equal(reader.heard("server:info")[0].program, isWindows ? "Snakes and Ladders" : basename(program));

    await page.goto(resumed.link);
    await fromMore(page, "Stop hosting");
    await page.getByRole("dialog").getByRole("button", { name: "Stop hosting" }).click();
    const { code, output } = await resumed.ended;
    assert.equal(code, 0);
    assert.match(output, /Stopped\. Every game is saved\./);
    assert.doesNotMatch(output, /Warning/);
    assert.deepEqual(readdirSync(downloads), [basename(program)]);
  },
);
