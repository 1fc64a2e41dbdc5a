// Runs the store's tests on both SQLite drivers, and has each open what the other wrote. It needs Linux.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { connect, newToken } from "../support/device.ts";
import { SNAKES, spawnServer, tempFolder } from "../support/server.ts";
import { node22 } from "./conda.ts";

// `spawnServer` runs this Node.
process.execPath = node22();

/** Without its own SQLite, Node 22 turns to libsql as Node 20 does. */
const NODE_OPTIONS = { "node:sqlite": "", libsql: "--no-experimental-sqlite" };
const STORE_TESTS = ["tests/server/db", "tests/faults/data-folder.test.ts", "tests/faults/disk.test.ts"];

function run(driver, ...args) {
  const env = { ...process.env, NODE_OPTIONS: NODE_OPTIONS[driver] };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
}

async function serve(context, driver, folder) {
  const server = await spawnServer(folder, ["--port", "0"], ["env", `NODE_OPTIONS=${NODE_OPTIONS[driver]}`]);
  context.after(() => server.kill());
  const hasLoadedLibsql = readFileSync(`/proc/${server.child.pid}/maps`, "utf8").includes("@libsql");
  assert.equal(hasLoadedLibsql, driver === "libsql");
  return server;
}

for (const [driver, other] of [
  ["node:sqlite", "libsql"],
  ["libsql", "node:sqlite"],
]) {
  test(`the store's tests pass on ${driver}`, () =>
    run(driver, "node_modules/vitest/vitest.mjs", "run", ...STORE_TESTS));

  test(`${other} opens what ${driver} left in a crash, and ${driver} opens its backup`, async (context) => {
    const [data, restored] = [tempFolder(), tempFolder()];
    const token = newToken();
    const first = await serve(context, driver, data.path);
    const device = await connect(first.url, { token });
    const seats = ["Zoë 🐍", "عائشہ"].map((name) => ({ kind: "human", name }));
    const board = { name: "Short", size: 5, snakes: [[17, 8]], ladders: [[3, 14]] };
    const [finished, unfinished] = [await device.create(seats, { board }), await device.create(seats)];
    for (const code of [finished, unfinished]) await device.command(code, { type: "start" });
    while ((await device.watch(finished)).view.phase !== "over") await device.roll(finished);
    await device.roll(unfinished);

    const stored = async (reader) => ({
      moves: [(await reader.watch(finished)).moves, (await reader.watch(unfinished)).moves],
      games: (await reader.must("games:list")).map(({ code }) => code),
      records: await reader.must("records:list"),
    });
    const written = await stored(device);
    assert.deepEqual([written.games, written.records.length], [[unfinished], 2]);
    await assert.rejects(serve(context, other, data.path), /Another server is already using/);
    await first.kill();

    const second = await serve(context, other, data.path);
    const again = await connect(second.url, { token });
    assert.deepEqual(await stored(again), written);
    assert.ok((await again.roll(unfinished)).ok);
    run(other, SNAKES, "backup", join(restored.path, "snakes.db"), "--data-dir", data.path);

    const third = await serve(context, driver, restored.path);
    assert.deepEqual(await stored(await connect(third.url, { token })), await stored(again));
    for (const { output } of [first, second, third]) assert.equal(output.stderr, "");
    for (const { remove } of [data, restored]) context.after(remove);
  });
}
