import { type Change, isSound, type SavedRoom, withMoves } from "../../shared/referee/store.ts";
import { parseRoom, setOf, withSetId } from "../../shared/referee/stored-sets.ts";
import { isUnfinished } from "../../shared/room/match.ts";
import { devicesOf, haveSameDevices, type Room } from "../../shared/room/room.ts";
import { writeAnswer } from "./answer-rows.ts";
import { type Database, quoted } from "./database.ts";
import { resultCode } from "./driver.ts";
import { erasable } from "./erasing.ts";
import { deleteMoves, type MoveRow, readLastMove, readMoves, writeMove } from "./move-rows.ts";
import { assignSet, peekSet, readSet } from "./set-rows.ts";

export function writeRoom(database: Database, change: Change): void {
  const { room, before, requestId, move, answer } = change;
  const { code, host, version, updatedAt, game, playedMs } = room;
  const pupil = answer && room.seats[answer.seat]?.pupil;
  // A pupil who has just been removed can answer until their seat is gone.
  if (room.lesson && pupil && isInLesson(database, room.lesson.code, pupil))
    writeAnswer(database, room.lesson.code, { ...answer, pupil });
  if (move) {
    const row = { version, updatedAt, game, playedMs, move };
    writeMove(database, code, row);
    if (before && !hasChangesBeyond(row, before, room)) return;
  }

  const json = erasable(JSON.stringify({ ...room, settings: withSetId(room.settings) }));
  // Within a game, as for a plain roll, the indexed columns are left alone.
  const isMidGame = before?.phase === "playing" && room.phase === "playing";
  if (isMidGame) database.run("UPDATE rooms SET room = ? WHERE code = ?", json, code);
  else if (before) database.run("UPDATE rooms SET updated_at = ?, room = ? WHERE code = ?", updatedAt, json, code);
  else database.run("INSERT INTO rooms VALUES (?, ?, ?, ?, ?)", code, host, quoted(requestId ?? code), updatedAt, json);
  const set = setOf(room.settings);
  if (set !== setOf(before?.settings)) assignSet(database, `room:${code}`, set);

  if (before && before.gameId !== room.gameId) deleteMoves(database, code);
  if (before?.phase === room.phase && haveSameDevices(before, room)) return;
  database.run("DELETE FROM unfinished WHERE code = ?", code);
  if (!isUnfinished(room)) return;
  for (const device of devicesOf(room)) database.run("INSERT INTO unfinished VALUES (?, ?)", code, device);
}

function isInLesson(database: Database, code: string, pupil: string): boolean {
  return database.one("SELECT 1 FROM lessons WHERE code = ? AND instr(lesson, ?)", code, quoted(pupil)) !== undefined;
}

export function keepsNames({ before, room }: Change): boolean {
  if (before?.seats === room.seats) return true;
  return !before?.seats.some(({ named, name }) => named && !room.seats.some((seat) => seat.name === name));
}

/** A room is never changed in place, so a field that holds the same object has not changed. */
function hasChangesBeyond(row: MoveRow, before: Room, room: Room): boolean {
  for (const field in room)
    if (room[field as keyof Room] !== before[field as keyof Room] && !(field in row)) return true;
  return false;
}

export function deleteRoom(database: Database, code: string): void {
  for (const table of ["rooms", "unfinished"]) database.run(`DELETE FROM ${table} WHERE code = ?`, code);
  deleteMoves(database, code);
  assignSet(database, `room:${code}`, null);
}

export interface RoomRow {
  code: string;
  room: string;
}

/** Undefined if the rows do not make a sound room. */
export function readRoom(database: Database, row: RoomRow): SavedRoom | undefined {
  const read = assemble(database, row, readSet, readMoves);
  return withMoves(read?.room, read?.moves);
}

/** Reads only the last move, and a set's name and length, so that a list costs the same however large its games are. */
export function peekRoom(database: Database, row: RoomRow): Room | undefined {
  const room = assemble(database, row, peekSet, readLastMove)?.room;
  return room && isSound(room, []) ? room : undefined;
}

function assemble(
  database: Database,
  row: RoomRow,
  findSet: typeof readSet,
  readRows: typeof readMoves,
): { room?: Room; moves: unknown } | undefined {
  try {
    const written = JSON.parse(row.room);
    const moveRows =
      written.phase === "lobby" ? [] : readRows(database, row.code).map((json): MoveRow => JSON.parse(json));
    const last = moveRows.at(-1);
    const latest = last && last.version > written.version ? { ...written, ...last } : written;
    const room = parseRoom(latest, (id) => findSet(database, id));
    return room?.code === row.code ? { room, moves: moveRows.map(({ move }) => move) } : undefined;
  } catch (error) {
    if (resultCode(error)) throw error;
    return undefined;
  }
}
