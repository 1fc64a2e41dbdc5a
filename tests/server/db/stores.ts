import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LocalLibrary } from "../../../client/backend/local-library.ts";
import { GAME_KEY, LocalSets, renameSets } from "../../../client/backend/local-sets.ts";
import { LocalStore } from "../../../client/backend/local-store.ts";
import { Database } from "../../../server/db/database.ts";
import { SqliteStore } from "../../../server/db/sqlite-store.ts";
import { tempFolder } from "../../support/server.ts";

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
    file,
    warnings,
    sql,
    rows: (query: string) => behind((database) => database.all(query)),
    /** Each call is a new start, which knows only what was stored. */
    open() {
      stores.push(new SqliteStore(file, (line) => warnings.push(line)));
      return stores[stores.length - 1];
    },
    library: () => stores[stores.length - 1].library,
    /** Fails the last write of a winning roll, after the others have been made. */
    refuseResults: () => sql("CREATE TRIGGER no_room BEFORE INSERT ON records BEGIN SELECT RAISE(FAIL, 'full'); END"),
    acceptResults: () => sql("DROP TRIGGER no_room"),
    setCount: () => behind((database) => database.all("SELECT 1 FROM sets").length),
    damage: (code: string) => sql(`UPDATE rooms SET room = 'ruined' WHERE code = '${code}'`),
    holds: (text: string) => behind((database) => database.all("SELECT 1 FROM rooms WHERE room = ?", text).length > 0),
    copyTo: (copy: string) => behind((database) => database.run("VACUUM INTO ?", copy)),
    async close() {
      for (const store of stores) await store.close();
      folder.remove();
    },
  };
}

const refuse = () => Promise.reject(new Error("IndexedDB is blocked."));
export const BLOCKED = { get: refuse, put: refuse, dropUnused: refuse };

/** The same for a browser's localStorage, which also takes the sets where there is no IndexedDB. */
export function localMedium(sample?: string) {
  const items = new Map<string, string>(sample ? Object.entries(JSON.parse(readFileSync(sample, "utf8"))) : []);
  const warnings: unknown[] = [];
  let writesLeft = Number.POSITIVE_INFINITY;
  const storage = {
    get length() {
      return items.size;
    },
    // Browsers list keys in an order of their own.
    key: (index: number) => [...items.keys()].sort()[index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, value: string) {
      if (writesLeft-- <= 0) throw new DOMException("Storage is full.", "QuotaExceededError");
      items.set(key, value);
    },
    removeItem: (key: string) => void items.delete(key),
  };
  const onDamaged = () => warnings.push("damaged");
  renameSets(storage);
  const sets = new LocalSets(storage, BLOCKED, onDamaged);
  const allowWrites = (writes: number) => () => {
    writesLeft = writes;
  };
  return {
    warnings,
    storage,
    open: () => new LocalStore(storage, onDamaged, sets),
    library: () => new LocalLibrary(storage, onDamaged, sets),
    allowWrites,
    refuseResults: allowWrites(1),
    acceptResults: allowWrites(Number.POSITIVE_INFINITY),
    setCount: () => [...items.values()].filter((text) => text.includes('"items":')).length,
    damage: (code: string) => items.set(GAME_KEY + code, "ruined"),
    holds: (text: string) => [...items.values()].includes(text),
    copyTo: (copy: string) => writeFileSync(copy, `${JSON.stringify(Object.fromEntries(items), null, 1)}\n`),
    close: async () => items.clear(),
  };
}

export const STORES = [
  { name: "sqlite", extension: "db", medium: sqliteMedium },
  { name: "local", extension: "json", medium: localMedium },
];
