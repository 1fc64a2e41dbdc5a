import type { Clock } from "../../shared/referee/clock.ts";
import type { Referee } from "../../shared/referee/referee.ts";
import { deleteRoom } from "./room-rows.ts";
import type { SqliteStore } from "./sqlite-store.ts";

const HOUR_MS = 60 * 60_000;
const KEPT_AT_LEAST_MS = 7 * 24 * HOUR_MS;
const NEARLY_FULL = 0.9;
/** Past the limit, games under way may still use this much more. Then writes fail, as on a full disk. */
const HEADROOM = 4 / 3;
/** SQLite's own limit. */
const MOST_PAGES = 2 ** 31 - 1;

/** A few of the oldest lobbies and finished rooms that nobody has open. */
const OLD_ROOMS = `FROM rooms WHERE updated_at < ? AND code NOT IN (SELECT code FROM unfinished)
  AND code NOT IN (SELECT value FROM json_each(?)) ORDER BY updated_at LIMIT 50`;

/** Keeps the database to its size. Nothing is pruned until it is nearly full, and never a game under way or a record. */
export class DiskQuota {
  private nextPruning = 0;
  private readonly pageBytes: number;

  constructor(
    private readonly mostBytes: number,
    private readonly store: SqliteStore,
    private readonly referee: Referee,
    private readonly clock: Clock,
    private readonly onError: (error: unknown) => void,
  ) {
    this.pageBytes = store.database.pragma("page_size");
    const pages = Math.min(MOST_PAGES, Math.ceil((mostBytes * HEADROOM) / this.pageBytes));
    store.database.exec(`PRAGMA max_page_count = ${pages}`);
  }

  hasRoom(): boolean {
    const { database } = this.store;
    const bytes = (database.pragma("page_count") - database.pragma("freelist_count")) * this.pageBytes;
    if (bytes > this.mostBytes * NEARLY_FULL && this.clock.now() >= this.nextPruning) this.prune().catch(this.onError);
    return bytes < this.mostBytes;
  }

  /** A search that finds nothing has read every old room, so the next one waits. */
  private async prune(): Promise<void> {
    const { database, writes } = this.store;
    this.nextPruning = this.clock.now() + HOUR_MS;
    let deleted = 0;
    await writes.add(() => {
      const inUse = this.referee.liveRooms().map(({ room }) => room.code);
      const codes = database.codes(OLD_ROOMS, this.clock.date() - KEPT_AT_LEAST_MS, JSON.stringify(inUse));
      for (const code of codes) deleteRoom(database, code);
      deleted = codes.length;
    });
    if (deleted > 0) this.nextPruning = 0;
  }
}
