import { type GameResult, PlayerRecord, Standing, standingOf, tally } from "../../shared/records.ts";
import type { Database } from "./database.ts";

/** Records are running totals, so that reading them costs the same however many games are stored. */
export function writeResult(database: Database, result: GameResult): void {
  const isNew = database.run("INSERT OR IGNORE INTO results VALUES (?, ?)", result.gameId, JSON.stringify(result));
  if (!isNew) return;
  for (const record of tally(result, (key) => readRecord(database, key))) {
    const { key, computer, wins, losses } = record;
    const json = [JSON.stringify(standingOf(record)), JSON.stringify(record)];
    database.run(
      "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)",
      key,
      Number(computer),
      wins,
      losses,
      ...json,
    );
  }
}

export function readRecord(database: Database, key: string): PlayerRecord | undefined {
  const row = database.one<{ record: string }>("SELECT record FROM records WHERE key = ?", key);
  return row && PlayerRecord.parse(JSON.parse(row.record));
}

export function readStandings(database: Database, limit: number | undefined): Standing[] {
  const sql = "SELECT standing FROM records WHERE computer = ? ORDER BY wins DESC, losses, key LIMIT ?";
  const rows = [
    database.all<{ standing: string }>(sql, 0, limit ?? -1),
    database.all<{ standing: string }>(sql, 1, -1),
  ];
  return rows.flat().map(({ standing }) => Standing.parse(JSON.parse(standing)));
}

/** Null forgets everyone. */
export function deleteRecords(database: Database, key: string | null): void {
  if (key === null) database.exec("DELETE FROM records; DELETE FROM results");
  else database.run("DELETE FROM records WHERE key = ?", key);
}
