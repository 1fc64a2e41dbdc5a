import type { Database } from "./database.ts";

/**
 * What was deleted stays readable in the file's free space and in its log until this rewrites both.
 * It takes as long as copying the database, so it is only for removing a person's name.
 */
export function wipeFreeSpace(database: Database): void {
  database.exec("VACUUM");
  database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
}
