import { type GameResult, PlayerRecord, Standing, standingOf, tally } from "../../shared/records/records.ts";
import { type Database, parsed, text } from "./database.ts";

/** A player's totals are in both columns, so that either can stand in for the other. */
interface Row {
  standing: string;
  record: string;
}

/** Records are running totals, so that reading them costs the same however many games are stored. */
export class RecordRows {
  constructor(
    private readonly database: Database,
    private readonly onDamaged: (key: string) => void,
  ) {}

  count(result: GameResult): void {
    const { database } = this;
    const isNew = database.run("INSERT OR IGNORE INTO results VALUES (?, ?)", result.gameId, JSON.stringify(result));
    if (!isNew) return;
    for (const record of tally(result, (key) => this.read(key, true))) {
      const { key, computer, wins, losses } = record;
      const columns = [Number(computer), wins, losses, JSON.stringify(standingOf(record)), JSON.stringify(record)];
      database.run("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)", key, ...columns);
    }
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

  /** Null forgets everyone. */
  delete(key: string | null): void {
    if (key === null) this.database.exec("DELETE FROM records; DELETE FROM damaged_records; DELETE FROM results");
    else
      for (const table of ["records", "damaged_records"]) this.database.run(`DELETE FROM ${table} WHERE key = ?`, key);
  }
}
