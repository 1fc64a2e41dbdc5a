import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Database } from "../../server/db/database.ts";
import { openDatabase } from "../../server/db/database-file.ts";
import { connect } from "../support/device.ts";
import { SNAKES, spawnServer, tempFolder, testServer } from "../support/server.ts";

const SAMPLE = "tests/fixtures/sqlite-1.db";
const TWO = [{ kind: "human" }, { kind: "human" }];

function newFolder() {
  const { path, remove } = tempFolder();
  onTestFinished(remove);
  return { path, file: join(path, "snakes.db") };
}

const snakes = (args: string[], env = {}) =>
  spawnSync(process.execPath, [SNAKES, ...args], {
    encoding: "utf8",
    timeout: 30_000,
    env: { ...process.env, ...env },
  });
const serve = (folder: string) => snakes(["--host", "127.0.0.1", "--port", "0", "--no-open", "--data-dir", folder]);

/** The database and its log. */
const bytes = (file: string) =>
  [file, `${file}-wal`].map((each) => (existsSync(each) ? readFileSync(each, "hex") : ""));

function expectOneSentence({ status, stderr }, cause: string) {
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).toContain(cause);
  expect(status).toBe(1);
}

/** Leaves at `file` what a crash would, just after `sql`. */
function crashAfter(file: string, sql: string) {
  const running = newFolder().file;
  copyFileSync(SAMPLE, running);
  const database = new Database(running);
  database.exec(sql);
  for (const ending of ["", "-wal", "-journal"]) {
    if (existsSync(running + ending)) copyFileSync(running + ending, file + ending);
  }
  database.close();
}
const LOGGED = "PRAGMA journal_mode = WAL; DELETE FROM results";

test.each([
  ["is not a database", "is damaged", (file) => writeFileSync(file, "Dear diary, ".repeat(500))],
  ["was cut short", "is damaged", (file) => writeFileSync(file, readFileSync(SAMPLE).subarray(0, 20_000))],
  ["has a ruined page", "is damaged", (file) => writeFileSync(file, readFileSync(SAMPLE).fill(255, 4096, 8192))],
  ["is from a newer version", "newer version", (file) => crashAfter(file, `${LOGGED}; PRAGMA user_version = 999`)],
  ["is another program's", "not a Snakes and Ladders", (file) => crashAfter(file, "PRAGMA user_version = 0")],
  [
    "was restored over a crashed one",
    "does not belong with the log",
    (file) => {
      crashAfter(file, LOGGED);
      copyFileSync(SAMPLE, file);
    },
  ],
])("a database that %s gets one sentence, and not a byte of it changes", (_, cause, make) => {
  const { path, file } = newFolder();
  make(file);
  const before = bytes(file);
  expectOneSentence(serve(path), cause);
  expect(bytes(file)).toEqual(before);
});

test("a crash that left a half-written journal is rolled back", () => {
  const { file } = newFolder();
  crashAfter(file, "PRAGMA cache_size = 1; BEGIN; UPDATE rooms SET room = hex(zeroblob(50000))");
  expect(bytes(file)).not.toEqual(bytes(SAMPLE));
  const database = openDatabase(file);
  expect(database.all("SELECT 1 FROM rooms WHERE json_valid(room)")).toHaveLength(6);
  database.close();
});

// A kill cannot show this: only a power cut empties the system's cache.
test("a commit waits for the disk", () => {
  const database = openDatabase(newFolder().file);
  const FULL = 2;
  expect(database.one("PRAGMA synchronous")).toEqual({ synchronous: FULL });
  expect(database.one("PRAGMA fullfsync")).toEqual({ fullfsync: 1 });
  database.close();
});

async function gameUnderWay(folder: string) {
  const server = await spawnServer(folder);
  onTestFinished(async () => void (await server.kill()));
  const ann = await connect(server.url);
  const code = await ann.create(TWO);
  await ann.command(code, { type: "start" });
  await ann.roll(code);
  return { server, ann, code };
}

test("a second server on the same folder gets one sentence, and the first plays on", async () => {
  const { path, file } = newFolder();
  const { ann, code } = await gameUnderWay(path);
  // The first server folds its log in as it falls idle.
  await expect.poll(() => bytes(file)[1] === "", { timeout: 15_000 }).toBe(true);
  const before = [...bytes(file), readFileSync(join(path, "server.json"), "utf8")];
  expectOneSentence(serve(path), "Another server is already using");
  expect([...bytes(file), readFileSync(join(path, "server.json"), "utf8")]).toEqual(before);
  expect((await ann.roll(code)).ok).toBe(true);
});

test("after a clean stop the one database file holds everything", async () => {
  const { path, file } = newFolder();
  const server = await testServer({ dataDir: path });
  await (await connect(server.url)).create(TWO);
  await server.close();
  expect(bytes(file)[1]).toBe("");
});

test("a backup made while the server runs restores its games and records", async () => {
  const { path, file } = newFolder();
  copyFileSync(SAMPLE, file);
  const { ann, code } = await gameUnderWay(path);
  const seen = await ann.watch(code);
  const records = await ann.must("records:list");
  const copy = join(newFolder().path, "Monday's #1.db");
  expect(snakes(["backup", copy], { SNAKES_DATA_DIR: path })).toMatchObject({ status: 0, stderr: "" });
  expect((await ann.roll(code)).ok).toBe(true);

  const restored = newFolder();
  copyFileSync(copy, restored.file);
  const server = await testServer({ dataDir: restored.path });
  onTestFinished(server.close);
  const again = await connect(server.url, { token: ann.token });
  expect(await again.watch(code)).toEqual(seen);
  expect(records).toHaveLength(3);
  expect(await again.must("records:list")).toEqual(records);
  expect((await again.roll(code)).ok).toBe(true);
});

test("a backup that cannot be made says why, and writes nothing", () => {
  const [sound, damaged, out] = [newFolder(), newFolder(), newFolder()];
  copyFileSync(SAMPLE, sound.file);
  writeFileSync(damaged.file, readFileSync(SAMPLE).fill(255, 4096, 8192));
  const [old, fresh] = [join(out.path, "old.db"), join(out.path, "new.db")];
  writeFileSync(old, "last week");
  mkdirSync(join(out.path, "empty"));
  const backup = (folder: string, ...files: string[]) =>
    snakes(["backup", ...files, "--data-dir", folder], { SNAKES_DATA_DIR: sound.path });

  expectOneSentence(backup(sound.path, old), "already exists");
  expectOneSentence(backup(sound.path), "Name one file");
  expectOneSentence(backup(sound.path, join(out.path, "nowhere", "new.db")), "cannot be written");
  expectOneSentence(backup(damaged.path, fresh), "is damaged");
  expectOneSentence(backup(join(out.path, "empty"), fresh), "no games to back up");
  expect(readdirSync(out.path, { recursive: true }).sort()).toEqual(["empty", "old.db"]);
  expect(readFileSync(old, "utf8")).toBe("last week");
});
