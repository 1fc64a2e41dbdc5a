import { expect, onTestFinished, test } from "vitest";
import { databaseFile } from "../../../server/db/data-folder.ts";
import { Database } from "../../../server/db/database.ts";
import { MIGRATIONS } from "../../../server/db/migrations.ts";
import { RecordRows } from "../../../server/db/record-rows.ts";
import { tempFolder } from "../../support/server.ts";
import { localMedium, sqliteMedium } from "./stores.ts";

/** As version 3 wrote them, with each spelling under a key of its own. The first player wins. */
const RESULTS = [
  ["Mary Ann", "Ben"],
  ["Mary  Ann", "Ben"],
  ["Ben", "Mary Ann\u200b"],
  ["Mary  Ann", "Mary Ann"],
  ["Ben", "Cy"],
].map((names, at) => ({
  format: 1,
  gameId: `game-${at}`,
  at,
  board: { name: "Classic" },
  players: names.map((name) => ({
    key: `name:${name.toLowerCase()}`,
    name,
    named: true,
    character: "fox",
    computer: false,
  })),
  winner: 0,
  rolls: 20 + at,
}));

function oldDatabase(afterwards = (_database: Database, _records: RecordRows) => {}) {
  const folder = tempFolder();
  onTestFinished(folder.remove);
  const database = new Database(databaseFile(folder.path));
  database.exec(`${MIGRATIONS.slice(0, 3).join(";")}; PRAGMA user_version = 3`);
  const records = new RecordRows(database, () => {});
  for (const result of RESULTS) records.count(result);
  afterwards(database, records);
  database.close();
  return sqliteMedium(databaseFile(folder.path));
}

function oldStorage() {
  const medium = localMedium();
  for (const result of RESULTS) medium.storage.setItem(`snakes:result:${result.gameId}`, JSON.stringify(result));
  return medium;
}

test.each([oldDatabase, oldStorage])("%o: records under look-alike names become one", (make) => {
  const medium = make();
  onTestFinished(medium.close);
  const store = medium.open();
  expect(store.standings().map(({ key }) => key)).toEqual(["name:mary ann", "name:ben", "name:cy"]);
  const mary = store.record("name:mary ann");
  expect(mary).toMatchObject({ wins: 3, losses: 2, bestStreak: 2, shortestWin: 20 });
  expect(mary.rivals).toMatchObject([{ key: "name:ben", wins: 2, losses: 1 }]);
  expect(mary.recent.map(({ at }) => at)).toEqual([3, 2, 1, 0]);
  expect(store.record("name:ben").rivals).toMatchObject([{ name: "Cy" }, { key: "name:mary ann", wins: 1, losses: 2 }]);
});

test("a record that version 3 deleted stays deleted, and its name leaves the results", () => {
  const medium = oldDatabase((database, records) => {
    database.exec("DELETE FROM records WHERE key IN ('name:cy', 'name:ben')");
    records.count({ ...RESULTS[0], gameId: "later", at: 9 });
  });
  onTestFinished(medium.close);
  const store = medium.open();
  expect(store.record("name:ben")).toMatchObject({ wins: 0, losses: 1 });
  expect(store.record("name:mary ann")).toMatchObject({ wins: 4, losses: 2 });
  expect(store.record("name:cy")).toBeUndefined();
  expect(JSON.stringify(medium.rows("SELECT * FROM results"))).not.toContain("Cy");
});
