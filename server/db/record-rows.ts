import { recordWithout, resultWithout } from "../../shared/records/forget.ts";
import { GameResult, originalId, PlayerRecord, Standing, standingOf, tally } from "../../shared/records/records.ts";
import { type Database, parsed, text } from "./database.ts";
import { rewrite } from "./erasing.ts";

/** A player's totals are in both columns, so that either can stand in for the other. */
interface Row {
  standing: string;
  record: string;
}

/** `result` is undefined in a damaged row. */
interface ResultRow {
  row: number;
  result: GameResult | undefined;
}

const BY_TIME = "ORDER BY iif(json_valid(result), json_extract(result, '$.at'), 0), rowid";
const OF_GAME = "WHERE game_id = ? OR game_id BETWEEN ? AND ?";

/** A game's own id, and the range of its loaded copies'. */
function idsOf(gameId: string): string[] {
  return ["", ".", "/"].map((ending) => originalId(gameId) + ending);
}

/** Records are running totals, so that reading them costs the same however many games are stored. */
export class RecordRows {
  constructor(
    private readonly database: Database,
    private readonly onDamaged: (key: string) => void,
  ) {}

  has(gameId: string): boolean {
    return this.database.one(`SELECT 1 FROM results ${OF_GAME}`, ...idsOf(gameId)) !== undefined;
  }

  of(gameId: string): GameResult[] {
    return [...this.results(OF_GAME, ...idsOf(gameId))].flatMap(({ result }) => result ?? []);
  }

  count(result: GameResult): void {
    // Anyone can load a game under a public id, so the game itself takes the place of a loaded copy's result.
    const copies = result.gameId.includes(".") ? [] : [...this.results(OF_GAME, ...idsOf(result.gameId))];
    if (copies.length > 0 && copies.every((copy) => copy.result?.gameId !== result.gameId)) {
      this.database.run(`DELETE FROM results ${OF_GAME}`, ...idsOf(result.gameId));
      this.insert(result);
      const players = [result, ...copies.flatMap((copy) => copy.result ?? [])].flatMap(({ players }) => players);
      this.recount(new Set(players.map(({ key }) => key)));
    }
    if (!this.insert(result)) return;
    for (const record of tally(result, (key) => this.read(key, true))) this.write(record);
  }

  /** Adds results that may be older than those here, and returns how many were new. */
  merge(results: GameResult[]): number {
    const added = results.filter((result) => this.insert(result));
    this.recount(new Set(added.flatMap(({ players }) => players.map(({ key }) => key))));
    return added.length;
  }

  /** Works these players' records out again, from every result. */
  recount(keys: ReadonlySet<string>): void {
    if (keys.size === 0) return;
    const records = new Map<string, PlayerRecord>();
    for (const { result } of this.results(BY_TIME)) {
      const counted = result ? tally(result, (key) => records.get(key)) : [];
      for (const record of counted) if (keys.has(record.key)) records.set(record.key, record);
    }
    for (const key of keys) {
      this.read(key, true);
      this.database.run("DELETE FROM records WHERE key = ?", key);
    }
    for (const record of records.values()) this.write(record);
  }

  /** Reads one row at a time, since there may be more than memory holds. */
  *results(clause: string, ...values: (string | number)[]): Generator<ResultRow> {
    const { database } = this;
    for (const { row } of database.all<{ row: number }>(`SELECT rowid AS row FROM results ${clause}`, ...values)) {
      const stored = database.one<{ result: string }>(`SELECT ${text("result")} FROM results WHERE rowid = ?`, row);
      yield { row, result: parsed(GameResult, stored?.result ?? "") };
    }
  }

  replaceResult(row: number, result: GameResult): void {
    this.database.run("UPDATE results SET result = ? WHERE rowid = ?", JSON.stringify(result), row);
  }

  /** A damaged row gives what is left of it, and is copied to `damaged_records` before it is replaced. */
  read(key: string, isBeingReplaced = false): PlayerRecord | undefined {
    const row = this.database.one<Row>(`SELECT ${text("standing", "record")} FROM records WHERE key = ?`, key);
    if (!row) return undefined;
    const record = parsed(PlayerRecord, row.record);
    if (record) return record;
    this.onDamaged(key);
    if (isBeingReplaced) this.database.run("INSERT INTO damaged_records SELECT * FROM records WHERE key = ?", key);
    const standing = parsed(Standing, row.standing);
    return standing && { ...standing, rivals: [], recent: [] };
  }

  standings(limit: number | undefined): Standing[] {
    const order = "ORDER BY wins DESC, losses, records.key";
    const sql = `SELECT ${text("key", "standing")} FROM records WHERE computer = ? ${order} LIMIT ?`;
    const some = (computer: number, most: number): { key: string; standing: string }[] =>
      this.database.all(sql, computer, most);
    return [...some(0, limit ?? -1), ...some(1, -1)].flatMap(({ key, standing }) => {
      const sound = parsed(Standing, standing);
      if (sound) return sound;
      const record = this.read(key);
      return record ? standingOf(record) : [];
    });
  }

  forgetAll(): void {
    this.database.exec("DELETE FROM records; DELETE FROM damaged_records; DELETE FROM results");
  }

  /** Takes a player out of every result and record. A damaged row that mentions them cannot be edited, and so goes. */
  forget(key: string): void {
    const { database } = this;
    const mention = JSON.stringify(key);
    const isGone = (each: string): boolean => each === key;
    for (const { row, result } of this.results("WHERE instr(result, ?)", mention)) {
      if (result) this.replaceResult(row, resultWithout(result, isGone));
      else database.run("DELETE FROM results WHERE rowid = ?", row);
    }
    database.run("DELETE FROM records WHERE key = ?", key);
    const others = database.all<{ key: string }>(`SELECT ${text("key")} FROM records WHERE instr(record, ?)`, mention);
    for (const other of others) {
      const record = this.read(other.key);
      if (record) this.write(recordWithout(record, key));
      else database.run("DELETE FROM records WHERE key = ?", other.key);
    }
    database.run("DELETE FROM damaged_records WHERE key = ? OR instr(record, ?)", key, mention);
    rewrite(database, "records", "key, computer, wins, losses, standing, record");
    rewrite(database, "results", "game_id, result");
  }

  private insert(result: GameResult): boolean {
    if (this.has(result.gameId)) return false;
    return this.database.run("INSERT INTO results VALUES (?, ?)", result.gameId, JSON.stringify(result)) > 0;
  }

  private write(record: PlayerRecord): void {
    const { key, computer, wins, losses } = record;
    const columns = [Number(computer), wins, losses, JSON.stringify(standingOf(record)), JSON.stringify(record)];
    this.database.run("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)", key, ...columns);
  }
}
