import { closeSync, copyFileSync, openSync, readFileSync, utimesSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ALWAYS_CHECKED_BYTES, markCleanStop, wasStoppedCleanly } from "../../../server/db/clean-stop.ts";
import { openDatabase } from "../../../server/db/database-file.ts";
import { SqliteStore } from "../../../server/db/sqlite-store.ts";
import { tempFolder } from "../../support/server.ts";

const SAMPLE = "tests/fixtures/sqlite-1";
const PAGE = 4096;
const DAMAGED = "is damaged, and has been left as it is";
const open = (file: string) => new SqliteStore(file, () => {});

/** A database with `padding` bytes more than the sample, as a clean stop leaves it. */
async function stopped(padding: number) {
  const { path, remove } = tempFolder();
  onTestFinished(remove);
  const file = join(path, "snakes.db");
  copyFileSync(`${SAMPLE}.db`, file);
  const database = openDatabase(file);
  database.exec(`CREATE TABLE padding AS SELECT zeroblob(${padding})`);
  database.close();
  await open(file).close();
  return file;
}

/** The second page is the top of the rooms table. */
function ruinRooms(file: string) {
  const descriptor = openSync(file, "r+");
  writeSync(descriptor, Buffer.alloc(PAGE, 255), 0, PAGE, PAGE);
  closeSync(descriptor);
}

/** As a failing disk would: nothing shows that the file has changed. */
function rot(file: string) {
  ruinRooms(file);
  markCleanStop(file);
}

test("a large database that was changed since its clean stop is checked, and left as it is", async () => {
  const file = await stopped(ALWAYS_CHECKED_BYTES);
  ruinRooms(file);
  utimesSync(file, 1, 1);
  const before = readFileSync(file);
  expect(() => open(file)).toThrow(DAMAGED);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a small database is checked at every start", async () => {
  const file = await stopped(0);
  rot(file);
  expect(() => open(file)).toThrow(DAMAGED);
});

test("a large database is checked after a crash", async () => {
  const file = await stopped(ALWAYS_CHECKED_BYTES);
  rot(file);
  const crashed = open(file);
  onTestFinished(() => crashed.close());
  expect(() => open(file)).toThrow(DAMAGED);
});

test("a clean stop seals a large database", async () => {
  const file = await stopped(ALWAYS_CHECKED_BYTES);
  expect(wasStoppedCleanly(file)).toBe(true);
});

test.each([
  ["read", async (store) => store.latestRooms(10)],
  ["write", (store) => store.delete(JSON.parse(readFileSync(`${SAMPLE}.expected.json`, "utf8")).rooms[0].code)],
])("damage that a %s finds under a seal stops all writing, and the next start says so", async (_, meetDamage) => {
  const file = await stopped(ALWAYS_CHECKED_BYTES);
  rot(file);
  const before = readFileSync(file);
  const store = open(file);
  await expect(meetDamage(store)).rejects.toThrow("malformed");
  await expect(store.forget(null)).rejects.toThrow("The database is damaged");
  await store.close();
  expect(() => open(file)).toThrow(DAMAGED);
  expect(readFileSync(file).equals(before)).toBe(true);
});
