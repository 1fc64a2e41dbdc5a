import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { LocalSets } from "../../../client/backend/local-sets.ts";
import { bufferedStorage } from "../../../client/storage/buffered-storage.ts";
import { LessonStore } from "../../../server/lesson/lesson-store.ts";
import { must, refereeOver } from "../../shared/referee/fixture.ts";
import { schoolOver } from "./sample-school.ts";
import { BLOCKED, localMedium, sqliteMedium } from "./stores.ts";

const items = Array.from({ length: 1000 }, (_, n) => ({ prompt: `${n}`.padEnd(960, "?"), right: ["a"], wrong: ["b"] }));
const MEGABYTE_SET = { kind: "set", name: "Large", items };

test("two lessons of 40 pupils on a 1 MB set take under 2 MB, and share one copy after a restart", async () => {
  const medium = sqliteMedium();
  onTestFinished(medium.close);
  const fixture = refereeOver(medium.open());
  const school = schoolOver(fixture);
  const teacher = school.linkAs("ann", true);
  await teacher.must("library:put", { kind: "set", id: "large", changedAt: 1, value: MEGABYTE_SET });
  const codes = [];
  for (const requestId of ["first", "second"]) {
    const plan = { requestId, settings: { questions: MEGABYTE_SET }, minutes: 20 };
    const { code } = await teacher.must("lesson:create", plan);
    for (let n = 0; n < 40; n++) await school.linkAs(requestId + n).must("lesson:join", { code, name: `Pupil ${n}` });
    await teacher.must("lesson:command", { code, command: { type: "start" } });
    codes.push(code);
  }
  medium.sql("PRAGMA wal_checkpoint(TRUNCATE)");
  expect(statSync(medium.file).size + statSync(`${medium.file}-wal`).size).toBeLessThan(2e6);

  const store = medium.open();
  const lessons = new LessonStore(store);
  const tables = medium.rows("SELECT code FROM rooms").map(({ code }) => must(store.load(code)).room);
  const users = [...tables, ...codes.map((code) => must(lessons.load(code)))];
  expect(tables).toHaveLength(20);
  expect([...new Set(users.map(({ settings }) => settings.questions))]).toEqual([MEGABYTE_SET]);

  await teacher.must("library:delete", { kind: "set", id: "large" });
  for (const code of codes) await Promise.all([lessons.deleteTables(code), lessons.delete(code)]);
  expect(medium.setCount()).toBe(0);
});

/** Opens the database in a process that kills itself at the `count`th statement that begins with `sql`. */
function openAndDie(file: string, sql: string, count: number) {
  const script = `import { Database } from "./server/db/database.ts";
    import { openDatabase } from "./server/db/database-file.ts";
    let left = ${count};
    for (const method of ["run", "exec"]) {
      const real = Database.prototype[method];
      Database.prototype[method] = function (sql, ...values) {
        if (sql.startsWith("${sql}") && --left === 0) process.kill(process.pid, "SIGKILL");
        return real.call(this, sql, ...values);
      };
    }
    openDatabase(${JSON.stringify(file)});`;
  return spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]).status;
}

test("an old database's copies become one and the file shrinks, though it is killed half-way", async () => {
  const medium = sqliteMedium("tests/fixtures/sqlite-7.db");
  onTestFinished(medium.close);
  const json = `'${JSON.stringify(MEGABYTE_SET)}'`;
  medium.sql(`UPDATE room_sets SET question_set = ${json};
    UPDATE lesson_settings SET settings = json_set(settings, '$.questions', json(${json}));
    UPDATE library SET value = ${json} WHERE kind = 'set'`);
  const [rooms, lessons] = ["room_sets", "lessons"].map((table) => medium.rows(`SELECT code FROM ${table}`));
  expect(statSync(medium.file).size).toBeGreaterThan(5e6);

  expect(openAndDie(medium.file, "UPDATE lesson_settings", 2)).not.toBe(0);
  expect(medium.rows("SELECT code FROM room_sets")).toEqual(rooms);
  expect(openAndDie(medium.file, "VACUUM", 1)).not.toBe(0);
  expect(medium.setCount()).toBe(1);

  const store = medium.open();
  expect(statSync(medium.file).size + statSync(`${medium.file}-wal`).size).toBeLessThan(1.3e6);
  for (const { code } of rooms) expect(must(store.load(code)).room.settings.questions).toEqual(MEGABYTE_SET);
  for (const { code } of lessons)
    expect(must(new LessonStore(store).load(code)).settings.questions).toEqual(MEGABYTE_SET);
  expect(store.library.get("ann", "set", "mixed").value).toEqual(MEGABYTE_SET);
}, 60_000);

test("a full localStorage keeps a set until the text that named it has really been replaced", async () => {
  const medium = localMedium("tests/fixtures/local-2.json");
  const { value } = medium.library().get("ann", "set", "mixed");
  await medium.library().put("ann", { kind: "set", id: "mixed", changedAt: 1, value });
  const storage = bufferedStorage(medium.storage, () => {});
  medium.allowWrites(0)();
  storage.setItem("snakes:set:mixed", "{}");
  for (const { code } of medium.open().unfinished("ann")) storage.removeItem(`snakes:game:${code}`);
  await new LocalSets(storage, BLOCKED, () => {}, medium.storage).dropUnused();
  expect(medium.setCount()).toBe(1);
});
