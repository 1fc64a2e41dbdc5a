import type { PlayerRecord, Standing } from "../../shared/records.ts";
import { accept, type Result, refuse } from "../../shared/room/refusal.ts";
import type { Room } from "../../shared/room/room.ts";
import type { Change, SavedRoom, Store } from "../../shared/room/store.ts";
import { type Database, openDatabase } from "./database.ts";
import { GroupCommit } from "./group-commit.ts";
import { deleteRecords, readRecord, readStandings, writeResult } from "./record-rows.ts";
import { deleteRoom, quoted, type RoomRow, readRoom, writeRoom } from "./room-rows.ts";
import { Upkeep } from "./upkeep.ts";

const MOST_GAMES_LISTED = 100;

export class SqliteStore implements Store {
  readonly upkeep: Upkeep;
  private readonly database: Database;
  private readonly writes: GroupCommit;
  private readonly damaged = new Set<string>();

  constructor(
    file: string,
    private readonly warn: (line: string) => void,
  ) {
    this.database = openDatabase(file);
    this.writes = new GroupCommit(this.database);
    this.upkeep = new Upkeep(this.database, this.writes);
  }

  save(change: Change): Promise<void> {
    return this.writes.add(() => {
      writeRoom(this.database, change);
      if (change.result) writeResult(this.database, change.result);
    });
  }

  delete(code: string): Promise<void> {
    return this.writes.add(() => deleteRoom(this.database, code));
  }

  load(code: string): Result<SavedRoom> {
    const row = this.database.one<RoomRow>("SELECT code, room FROM rooms WHERE code = ?", code);
    // A code with a NUL in it matches the room before the NUL.
    if (row?.code !== code) return refuse("no-such-room");
    const saved = this.read(row);
    return saved ? accept(saved) : refuse("damaged");
  }

  has(code: string): boolean {
    return this.database.one("SELECT 1 FROM rooms WHERE code = ?", code) !== undefined;
  }

  codeFor(device: string, requestId: string): string | undefined {
    const sql = "SELECT code FROM rooms WHERE creator = ? AND request_id = ?";
    return this.database.one<{ code: string }>(sql, device, quoted(requestId))?.code;
  }

  unfinished(device: string): Room[] {
    const clause = "JOIN unfinished USING (code) WHERE device = ? ORDER BY updated_at DESC LIMIT ?";
    return this.rooms(clause, device, MOST_GAMES_LISTED);
  }

  /** Lobbies that are listed and have an open seat. */
  openRooms(since: number, limit: number): Room[] {
    return this.rooms("WHERE is_open AND updated_at >= ? ORDER BY updated_at DESC LIMIT ?", since, limit);
  }

  latestRooms(limit: number): Room[] {
    return this.rooms("ORDER BY updated_at DESC LIMIT ?", limit);
  }

  standings(limit?: number): Standing[] {
    return readStandings(this.database, limit);
  }

  record(key: string): PlayerRecord | undefined {
    return readRecord(this.database, key);
  }

  forget(key: string | null): Promise<void> {
    return this.writes.add(() => deleteRecords(this.database, key));
  }

  async close(): Promise<void> {
    await this.writes.settled();
    this.database.close();
  }

  private rooms(clause: string, ...values: (string | number)[]): Room[] {
    const rows = this.database.all<RoomRow>(`SELECT code, room FROM rooms ${clause}`, ...values);
    return rows.flatMap((row) => this.read(row)?.room ?? []).sort((a, b) => b.updatedAt - a.updatedAt);
  }

  /** A damaged room's rows stay as they are, and its code stays taken. */
  private read(row: RoomRow): SavedRoom | null {
    const saved = readRoom(this.database, row);
    if (!saved && !this.damaged.has(row.code)) {
      this.damaged.add(row.code);
      this.warn(`Room ${row.code} is damaged and has been set aside; the other rooms are not affected.`);
    }
    return saved;
  }
}
