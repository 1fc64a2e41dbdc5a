import { closeSync, existsSync, fsyncSync, openSync, readSync, renameSync, rmSync, statSync } from "node:fs";
import { clearCleanStop, markCleanStop, wasStoppedCleanly } from "./clean-stop.ts";
import { Database, isDamage } from "./database.ts";
import { foldLog, wipeOldFile } from "./erasing.ts";
import { MIGRATIONS } from "./migrations.ts";

/** In SQLite's header, this byte is 2 for a database that keeps a log beside it. */
const LOG_MODE_AT = 18;

export function openDatabase(file: string): Database {
  const version = existsSync(file) ? inspect(file, (old) => old.pragma("user_version"), wasStoppedCleanly(file)) : 0;
  try {
    clearCleanStop(file);
    const database = new Database(file);
    // On macOS a sync stops at the drive's cache without `fullfsync`.
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
    database.exec("PRAGMA secure_delete = ON");
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < version) continue;
      database.transaction(() => {
        if (typeof migration === "string") database.exec(migration);
        else migration(database);
        database.exec(`PRAGMA user_version = ${index + 1}`);
      });
    }
    wipeOldFile(database);
    return database;
  } catch (error) {
    throw new Error(`${file} cannot be written: ${(error as Error).message}.`);
  }
}

/** Empties the log first, so that after a clean stop the one file holds everything. */
export function closeDatabase(database: Database, file: string): void {
  try {
    if (foldLog(database) && !database.isDamaged) markCleanStop(file);
  } catch {
    // Without its marker, the next start checks the file.
  }
  database.close();
}

/** Copies one moment of a database, which may be in use. `copy` appears whole or not at all. */
export function copyDatabase(file: string, copy: string): void {
  const partial = `${copy}.${process.pid}.partial`;
  inspect(file, (database) => {
    try {
      const descriptor = openSync(partial, "wx", 0o600);
      try {
        database.run("VACUUM INTO ?", partial);
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      renameSync(partial, copy);
    } catch (error) {
      if (existsSync(partial)) rmSync(partial);
      throw new Error(`${copy} cannot be written: ${(error as Error).message}.`);
    }
  });
}

/** Checks a database and passes it to `use`. One that fails the check stays exactly as it was. */
function inspect<Value>(file: string, use: (database: Database) => Value, isTrusted = false): Value {
  const leftAlone = (problem: string): Error => new Error(`${file} ${problem}, and has been left as it is.`);
  const reading = <Read>(read: () => Read): Read => {
    try {
      return read();
    } catch (error) {
      throw leftAlone(isDamage(error) ? "is damaged" : `cannot be read (${(error as Error).message})`);
    }
  };

  if (reading(() => hasMismatchedLog(file))) throw leftAlone(`does not belong with the log ${file}-wal`);
  // A crash in the first start leaves a journal, which only a writer can roll back.
  const readOnly = !existsSync(`${file}-journal`);
  const database = reading(() => new Database(file, { readOnly }));
  try {
    const problem = reading(() => problemIn(database, isTrusted));
    if (problem) throw leftAlone(problem);
    return use(database);
  } finally {
    database.close();
  }
}

function problemIn(database: Database, isTrusted: boolean): string | null {
  const version = database.pragma("user_version");
  if (version > MIGRATIONS.length) return "was made by a newer version of Snakes and Ladders";
  if (version < 1 && database.one("SELECT 1 FROM sqlite_schema")) return "is not a Snakes and Ladders database";
  if (isTrusted) return null;
  return database.one("SELECT 1 FROM pragma_quick_check WHERE quick_check = 'ok'") ? null : "is damaged";
}

/** SQLite would play a crashed server's log into a backup that was copied over its database, and ruin both. */
function hasMismatchedLog(file: string): boolean {
  if (!statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return false;
  const mode = Buffer.alloc(1);
  const descriptor = openSync(file, "r");
  readSync(descriptor, mode, 0, 1, LOG_MODE_AT);
  closeSync(descriptor);
  return mode[0] !== 2;
}
