import { setImmediate } from "node:timers/promises";
import type { GameResult, PlayerRecord, Standing } from "../../shared/records/records.ts";
import { type Change, devicesToTell, type SavedRoom, type Store } from "../../shared/referee/store.ts";
import { accept, type Result, refuse } from "../../shared/room/result.ts";
import { devicesOf, type Room } from "../../shared/room/room.ts";
import { type Database, quoted, text } from "./database.ts";
import { closeDatabase, openDatabase } from "./database-file.ts";
import { GroupCommit } from "./group-commit.ts";
import { LibraryRows } from "./library-rows.ts";
import { writeMoves } from "./move-rows.ts";
import { PictureRows } from "./picture-rows.ts";
import { RecordRows } from "./record-rows.ts";
import { deleteRoom, keepsNames, peekRoom, type RoomRow, readRoom, writeRoom } from "./room-rows.ts";

const MOST_GAMES_LISTED = 100;
const MOST_LOBBIES_LISTED = 5;

type Reader<Read> = (database: Database, row: RoomRow) => Read | undefined;

export class SqliteStore implements Store {
  readonly database: Database;
  readonly writes: GroupCommit;
  readonly library: LibraryRows;
  readonly pictures: PictureRows;
  /** Told of the devices whose list of games has changed. */
  onGamesChange: (devices: string[]) => void = () => {};
  private readonly records: RecordRows;
  private readonly damaged = new Set<string>();

  constructor(
    private readonly file: string,
    private readonly warn: (message: string) => void,
  ) {
    this.database = openDatabase(file);
    this.writes = new GroupCommit(this.database);
    this.library = new LibraryRows(this.database, this.writes, (what) => this.report(what));
    this.pictures = new PictureRows(this.database, this.writes);
    this.records = new RecordRows(this.database, (key) => this.report(`The record ${quoted(key)}`));
  }

  save(change: Change): Promise<void> {
    const write = (): void => {
      writeRoom(this.database, change);
      if (change.result) this.records.count(change.result);
    };
    return this.telling(devicesToTell(change), this.writes.add(write, { keepsNames: keepsNames(change) }));
  }

  async delete(code: string): Promise<void> {
    const room = this.peek(code);
    const deleted = this.writes.add(() => deleteRoom(this.database, code));
    return this.telling(room.ok ? devicesOf(room.value) : [], deleted);
  }

  load(code: string): Result<SavedRoom> {
    return this.find(code, readRoom);
  }

  peek(code: string): Result<Room> {
    return this.find(code, peekRoom);
  }

  has(code: string): boolean {
    return this.database.one("SELECT 1 FROM rooms WHERE code = ?", code) !== undefined;
  }

  codeFor(device: string, requestId: string): string | undefined {
    return this.database.codes("FROM rooms WHERE creator = ? AND request_id = ?", device, quoted(requestId))[0];
  }

  unfinished(device: string): Room[] {
    const clause = "JOIN unfinished USING (code) WHERE device = ? ORDER BY updated_at DESC LIMIT ?";
    return this.rooms(clause, device, MOST_GAMES_LISTED);
  }

  lobbies(device: string): Room[] {
    const clause = `WHERE creator = ? AND instr(room, '"phase":"lobby"') ORDER BY updated_at DESC LIMIT ?`;
    return this.rooms(clause, device, MOST_LOBBIES_LISTED);
  }

  /** Without the tables of lessons. */
  latestRooms(limit: number): Room[] {
    return this.rooms("WHERE creator NOT LIKE 'lesson:%' ORDER BY updated_at DESC LIMIT ?", limit);
  }

  standings(limit?: number): Standing[] {
    return this.records.standings(limit);
  }

  record(key: string): PlayerRecord | undefined {
    return this.records.read(key);
  }

  forget(key: string | null): Promise<void> {
    return this.writes.add(() => (key === null ? this.records.forgetAll() : this.records.forget(key)));
  }

  /** The codes of the finished rooms that pass a test, but for lessons' tables. Play goes on while they are read. */
  async finishedRooms(test: (room: Room) => boolean): Promise<string[]> {
    const passed: string[] = [];
    // Unlike NOT LIKE, two ranges use the index.
    for (const code of this.database.codes("FROM rooms WHERE creator < 'lesson:' OR creator >= 'lesson;'")) {
      const room = this.peek(code);
      if (room.ok && room.value.phase === "over" && test(room.value)) passed.push(code);
      await setImmediate();
    }
    return passed;
  }

  soloGames(device: string): string[] {
    const shared = "SELECT 1 FROM unfinished WHERE code = mine.code AND device <> mine.device";
    return this.database.codes(`FROM unfinished AS mine WHERE device = ? AND NOT EXISTS (${shared})`, device);
  }

  codeOfGame(device: string, gameId: string): string | undefined {
    const clause = "FROM rooms JOIN unfinished USING (code) WHERE device = ? AND instr(room, ?)";
    return this.database.codes(clause, device, `"gameId":"${gameId}`)[0];
  }

  add({ room, moves }: SavedRoom): Promise<void> {
    const added = this.writes.add(() => {
      writeRoom(this.database, { room });
      writeMoves(this.database, room.code, moves);
    });
    return this.telling(devicesOf(room), added);
  }

  hasResult(gameId: string): boolean {
    return this.records.has(gameId);
  }

  resultsOf(gameIds: string[]): GameResult[] {
    return gameIds.flatMap((gameId) => this.records.of(gameId));
  }

  results(at: number, count: number): { results: GameResult[]; next?: number } {
    const rows = [...this.records.results("WHERE rowid > ? ORDER BY rowid LIMIT ?", at, count)];
    return { results: rows.flatMap(({ result }) => result ?? []), next: rows[count - 1]?.row };
  }

  async addResults(results: GameResult[]): Promise<number> {
    let added = 0;
    await this.writes.add(() => {
      added = this.records.merge(results);
    });
    return added;
  }

  async close(): Promise<void> {
    this.pictures.close();
    await this.writes.close();
    closeDatabase(this.database, this.file);
  }

  private telling(devices: string[], write: Promise<void>): Promise<void> {
    return devices.length === 0 ? write : write.then(() => this.onGamesChange(devices));
  }

  private find<Read>(code: string, reader: Reader<Read>): Result<Read> {
    const row = this.database.one<RoomRow>(`SELECT ${text("code", "room")} FROM rooms WHERE code = ?`, code);
    // A code with a NUL in it matches the room before the NUL.
    if (row?.code !== code) return refuse("no-such-room");
    const saved = this.read(row, reader);
    return saved ? accept(saved) : refuse("damaged");
  }

  private rooms(clause: string, ...values: (string | number)[]): Room[] {
    const rows = this.database.all<RoomRow>(`SELECT ${text("code", "room")} FROM rooms ${clause}`, ...values);
    // Damage to an earlier move is found only when the room is opened, and from then on the room is in no list.
    const sound = rows.filter(({ code }) => !this.damaged.has(`Room ${code}`));
    return sound.flatMap((row) => this.read(row, peekRoom) ?? []).sort((a, b) => b.updatedAt - a.updatedAt);
  }

  /** A damaged room's rows stay as they are, and its code stays taken. */
  private read<Read>(row: RoomRow, reader: Reader<Read>): Read | undefined {
    const saved = reader(this.database, row);
    if (!saved) this.report(`Room ${row.code}`);
    return saved;
  }

  private report(what: string): void {
    if (!this.damaged.has(what)) this.warn(`${what} is damaged and has been set aside; nothing else is affected.`);
    this.damaged.add(what);
  }
}
