import type { Move } from "../../shared/game/game.ts";
import type { Room } from "../../shared/room/room.ts";
import { type Database, text } from "./database.ts";

/** A move, with the part of the room that it changes. An ordinary roll writes this row and no other. */
export type MoveRow = Pick<Room, "version" | "updatedAt" | "game" | "playedMs"> & { move: Move };

/** Few enough to search without an index. */
export const MOST_NEW_MOVES = 1000;
/** A batch rewrites a page for each room, and every roll waits for it. So it ends early at this many rooms. */
export const MANY_ROOMS = 125;
/** Counting the rooms reads every new move, so it is done only when there are this many. */
const ROOMS_COUNTED_AT = [MANY_ROOMS, 2 * MANY_ROOMS, 4 * MANY_ROOMS];

/**
 * In a table sorted by room, each roll of a commit would rewrite a page of its own. So moves are appended
 * to `new_moves`, where they share pages, and are moved to `moves` a batch at a time.
 */
export function writeMove(database: Database, code: string, move: MoveRow): void {
  const row = database.append("INSERT INTO new_moves VALUES (?, ?, ?)", code, move.game.rollNo, JSON.stringify(move));
  if (!isBatchFull(database, row)) return;
  database.run("INSERT OR REPLACE INTO moves SELECT * FROM new_moves ORDER BY code, rowid");
  database.run("DELETE FROM new_moves");
}

/** The moves of a room that is written whole, and so needs no positions from them. */
export function writeMoves(database: Database, code: string, moves: Move[]): void {
  for (const [index, move] of moves.entries()) {
    database.run("INSERT INTO moves VALUES (?, ?, ?)", code, index + 1, JSON.stringify({ version: 0, move }));
  }
}

function isBatchFull(database: Database, newMoves: number): boolean {
  return newMoves >= MOST_NEW_MOVES || (ROOMS_COUNTED_AT.includes(newMoves) && roomsWaiting(database) >= MANY_ROOMS);
}

function roomsWaiting(database: Database): number {
  return database.one<{ rooms: number }>("SELECT count(DISTINCT code) AS rooms FROM new_moves")?.rooms ?? 0;
}

/** Each as JSON. A roll whose commit was reported as failed may be there twice, and then the later one counts. */
export function readMoves(database: Database, code: string): string[] {
  const from = (table: string, order: string): { roll_no: number; step: string }[] =>
    database.all(`SELECT roll_no, ${text("step")} FROM ${table} WHERE code = ? ORDER BY ${order}`, code);
  const rows = [...from("moves", "roll_no"), ...from("new_moves", "rowid")];
  return [...new Map(rows.map(({ roll_no, step }) => [roll_no, step])).values()];
}

export function readLastMove(database: Database, code: string): string[] {
  const from = (table: string, order: string): { step: string } | undefined =>
    database.one(`SELECT ${text("step")} FROM ${table} WHERE code = ? ORDER BY ${order} DESC LIMIT 1`, code);
  const row = from("new_moves", "rowid") ?? from("moves", "roll_no");
  return row ? [row.step] : [];
}

export function deleteMoves(database: Database, code: string): void {
  for (const table of ["moves", "new_moves"]) database.run(`DELETE FROM ${table} WHERE code = ?`, code);
}
