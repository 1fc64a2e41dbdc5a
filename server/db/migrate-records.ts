import { resultWithout } from "../../shared/records/forget.ts";
import { withCurrentKeys } from "../../shared/records/records.ts";
import { sameJson } from "../../shared/room/view.ts";
import { type Database, text } from "./database.ts";
import { RecordRows } from "./record-rows.ts";

/**
 * Merges the records of names that look alike. Also, deleting a record used to leave its results behind:
 * those are a player's games before the ones that their record counts, and the name is taken out of them.
 */
export function migrateRecords(database: Database): void {
  const records = new RecordRows(database, () => {});
  const totals = database.all<{ key: string; games: number }>(`SELECT ${text("key")},
    iif(key IN (SELECT key FROM damaged_records), 1e9, wins + losses) AS games FROM records`);
  const gamesLeft = new Map(totals.map(({ key, games }) => [key, games]));
  const wasDeleted = (key: string): boolean => {
    const left = gamesLeft.get(key) ?? 0;
    gamesLeft.set(key, left - 1);
    return left <= 0;
  };

  const changedKeys = new Set<string>();
  for (const { row, result } of records.results("ORDER BY rowid DESC")) {
    const next = result && withCurrentKeys(resultWithout(result, wasDeleted));
    if (!next || sameJson(next, result)) continue;
    records.replaceResult(row, next);
    for (const { key } of [...result.players, ...next.players]) changedKeys.add(key);
  }
  records.recount(changedKeys);
}
