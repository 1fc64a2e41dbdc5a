import type { Database } from "./database.ts";

/** The `application_id` of a file whose free space has been wiped: "Snak" in ASCII. */
const WIPED = 0x536e616b;

/** As long as a page, and so longer than the part of a row that SQLite keeps in a table's own pages. */
const PADDING = " ".repeat(4096);

/**
 * JSON with people's names in it. SQLite moves rows between pages, and now and then leaves a copy that even
 * `secure_delete` misses. The padding pushes the names into overflow pages, which never move.
 */
export function erasable(json: string): string {
  return PADDING + json;
}

/** Drops those stray copies from a table that cannot be padded: its key is a name, or every game adds a row to it. */
export function rewrite(database: Database, table: string, columns: string): void {
  database.exec(`CREATE TABLE kept AS SELECT rowid AS row, ${columns} FROM ${table}; DELETE FROM ${table};
    INSERT INTO ${table} (rowid, ${columns}) SELECT * FROM kept; DROP TABLE kept`);
}

/**
 * Copies the log into the file and empties it, since it holds pages as they were before a deletion.
 * False if a reader, such as a backup, or a full disk is in the way.
 */
export function foldLog(database: Database): boolean {
  try {
    // A checkpoint that a reader blocks does not throw.
    return database.one<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")?.busy === 0;
  } catch {
    return false;
  }
}

/** An older file has names without padding, and keeps what was deleted in its free space, so it is rewritten once. */
export function wipeOldFile(database: Database): void {
  if (database.pragma("application_id") === WIPED) return;
  try {
    const pad = (table: string, column: string, rows = "true"): number =>
      database.run(`UPDATE ${table} SET ${column} = ? || ${column} WHERE ${column} LIKE '{%' AND ${rows}`, PADDING);
    pad("rooms", "room");
    pad("lessons", "lesson");
    pad("library", "summary", "kind = 'class'");
    database.exec(`VACUUM; PRAGMA application_id = ${WIPED}`);
  } catch {
    // With no room on the disk for a copy, the next start tries again.
  }
}
