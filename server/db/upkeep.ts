import { type Database, text } from "./database.ts";
import type { GroupCommit } from "./group-commit.ts";
import { deleteRoom } from "./room-rows.ts";

const PRUNED_AT_ONCE = 50;
/** SQLite's own limit. */
const MOST_PAGES = 2 ** 31 - 1;

/** How much the database holds and reads, and the one way that anything leaves it unasked. */
export class Upkeep {
  constructor(
    private readonly database: Database,
    private readonly writes: GroupCommit,
  ) {}

  get rowsRead(): number {
    return this.database.rowsRead;
  }

  bytesUsed(): number {
    return (this.pragma("page_count") - this.pragma("freelist_count")) * this.pragma("page_size");
  }

  /** A write that needs more is refused, as on a full disk. */
  neverGrowPast(bytes: number): void {
    const pages = Math.min(MOST_PAGES, Math.ceil(bytes / this.pragma("page_size")));
    this.database.exec(`PRAGMA max_page_count = ${pages}`);
  }

  /** Deletes a few of the oldest lobbies and finished rooms, never a game under way or a record. Says how many. */
  async prune(untouchedSince: number, inUse: () => string[]): Promise<number> {
    const sql = `SELECT ${text("code")} FROM rooms WHERE updated_at < ? AND code NOT IN (SELECT code FROM unfinished)
      AND code NOT IN (SELECT value FROM json_each(?)) ORDER BY updated_at LIMIT ${PRUNED_AT_ONCE}`;
    let pruned = 0;
    await this.writes.add(() => {
      const rows = this.database.all<{ code: string }>(sql, untouchedSince, JSON.stringify(inUse()));
      for (const { code } of rows) deleteRoom(this.database, code);
      pruned = rows.length;
    });
    return pruned;
  }

  private pragma(name: "page_count" | "freelist_count" | "page_size"): number {
    return this.database.one<Record<string, number>>(`PRAGMA ${name}`)?.[name] ?? 0;
  }
}
