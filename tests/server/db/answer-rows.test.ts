import { spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readAnswers } from "../../../server/db/answer-rows.ts";
import { Database } from "../../../server/db/database.ts";
import { closeDatabase, openDatabase } from "../../../server/db/database-file.ts";
import { tempFolder } from "../../support/server.ts";

const KILLED_AT_THE_LAST_STEP = `
  import { Database } from "./server/db/database.ts";
  import { openDatabase } from "./server/db/database-file.ts";
  const { exec } = Database.prototype;
  Database.prototype.exec = function (sql) {
    exec.call(this, sql);
    if (sql === "DROP TABLE worded_answers") process.kill(process.pid, "SIGKILL");
  };
  openDatabase(process.argv[1]);`;

test("old answers are numbered where they can be, even after a migration that was killed", () => {
  const folder = tempFolder();
  const file = join(folder.path, "snakes.db");
  copyFileSync("tests/fixtures/sqlite-7.db", file);
  const spelt = (right, wrong) => ({ prompt: "Spelt?", right: [right], wrong: [wrong] });
  const questions = { kind: "set", name: "", items: [spelt("ox", "ocks"), spelt("cat", "kat")] };
  const dots = { kind: "sums", topic: "dots", upTo: 5 };
  const forgotten = { prompt: "1 + 1", answer: "2", given: "03", right: false };
  const old = new Database(file);
  old.run("INSERT INTO lessons VALUES ('OLDE', 'r', 1, 1, ?)", JSON.stringify({ pupils: [{ id: "b", topic: dots }] }));
  old.run("INSERT INTO lesson_settings VALUES ('OLDE', ?)", JSON.stringify({ questions }));
  for (const [pupil, answer] of [
    ["a", { prompt: "Spelt?", answer: "ox", given: "ox", right: true }],
    ["a", { prompt: "Spelt?", answer: "cat", given: "kat", right: false }],
    ["a", forgotten],
    ["a", "damaged"],
    ["b", { prompt: "●●", answer: "2", given: "1", right: false }],
  ]) {
    old.run("INSERT INTO lesson_answers VALUES ('OLDE', ?, ?)", pupil, JSON.stringify(answer));
  }
  old.close();

  const killed = spawnSync(process.execPath, [
    "--import=tsx",
    "--input-type=module",
    "-e",
    KILLED_AT_THE_LAST_STEP,
    file,
  ]);
  expect([killed.status === 0, `${killed.stderr}`]).toEqual([false, ""]);

  const database = openDatabase(file);
  onTestFinished(() => {
    closeDatabase(database, file);
    folder.remove();
  });
  expect(readAnswers(database, "OLDE")).toEqual([
    { pupil: "a", item: 0, given: 0, right: true },
    { pupil: "a", item: 1, given: 1, right: false },
    { pupil: "a", ...forgotten },
    { pupil: "b", topic: dots, item: 1, given: "1", right: false },
  ]);
});
