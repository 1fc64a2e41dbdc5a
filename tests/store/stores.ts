import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { Database } from "../../server/store/database.ts";
import { SqliteStore } from "../../server/store/sqlite-store.ts";
import { tempFolder } from "../support/server.ts";

/** A database file, empty or copied from `sample`, and the ways to mistreat it. */
export function sqliteMedium(sample?: string) {
  const folder = tempFolder();
  const file = join(folder.path, "snakes.db");
  if (sample) copyFileSync(sample, file);
  const stores: SqliteStore[] = [];
  const warnings: unknown[] = [];
  const behind = <Value>(work: (database: Database) => Value) => {
    const database = new Database(file);
    try {
      return work(database);
    } finally {
      database.close();
    }
  };
  const sql = (statements: string) => behind((database) => database.exec(statements));
  return {
    warnings,
    sql,
    rows: (query: string) => behind((database) => database.all(query)),
    /** Each call is a new start, which knows only what was stored. */
    open() {
      stores.push(new SqliteStore(file, (line) => warnings.push(line)));
      return stores[stores.length - 1];
    },
    /** Fails the last write of a winning roll, after the others have been made. */
    refuseResults: () => sql("CREATE TRIGGER no_room BEFORE INSERT ON records BEGIN SELECT RAISE(FAIL, 'full'); END"),
    acceptResults: () => sql("DROP TRIGGER no_room"),
    damage: (code: string) => sql(`UPDATE rooms SET room = 'ruined' WHERE code = '${code}'`),
    holds: (text: string) => behind((database) => database.all("SELECT 1 FROM rooms WHERE room = ?", text).length > 0),
    copyTo: (copy: string) => behind((database) => database.run("VACUUM INTO ?", copy)),
    async close() {
      for (const store of stores) await store.close();
      folder.remove();
    },
  };
}

export const STORES = [{ name: "sqlite", extension: "db", medium: sqliteMedium }];
