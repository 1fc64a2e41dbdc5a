import { type Change, SavedRoom, StoredRoom } from "../../shared/referee/store.ts";
import { devicesOf, isOpen, isUnderWay } from "../../shared/room/room.ts";
import { type Database, parsed } from "./database.ts";
import { deleteMoves, type MoveRow, readMoves, writeMove } from "./move-rows.ts";

export function writeRoom(database: Database, { room, before, requestId, move }: Change): void {
  const { code, version, updatedAt, game } = room;
  if (move) {
    writeMove(database, code, { version, updatedAt, game, move });
    if (room.phase === "playing") return;
  }

  const columns = [Number(isOpen(room)), updatedAt, JSON.stringify(room)];
  if (before) database.run("UPDATE rooms SET is_open = ?, updated_at = ?, room = ? WHERE code = ?", ...columns, code);
  else
    database.run("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?)", code, room.host, quoted(requestId ?? code), ...columns);

  if (before && before.gameId !== room.gameId) deleteMoves(database, code);
  database.run("DELETE FROM unfinished WHERE code = ?", code);
  if (!isUnderWay(room)) return;
  for (const device of devicesOf(room)) database.run("INSERT INTO unfinished VALUES (?, ?)", code, device);
}

export function deleteRoom(database: Database, code: string): void {
  for (const table of ["rooms", "unfinished"]) database.run(`DELETE FROM ${table} WHERE code = ?`, code);
  deleteMoves(database, code);
}

/** libsql cuts a string at a NUL; as JSON it has none. */
export function quoted(raw: string): string {
  return JSON.stringify(raw);
}

export interface RoomRow {
  code: string;
  room: string;
}

/** Null if the rows do not make a sound room. */
export function readRoom(database: Database, row: RoomRow): SavedRoom | null {
  const written = parsed(StoredRoom, row.room);
  if (!written) return null;
  const rows = written.phase === "lobby" ? [] : readMoves(database, row.code);
  try {
    const moveRows = rows.map((json) => JSON.parse(json) as MoveRow);
    const last = moveRows.at(-1);
    const room = last && last.version > written.version ? { ...written, ...last } : written;
    return room.code === row.code ? SavedRoom.parse({ room, moves: moveRows.map(({ move }) => move) }) : null;
  } catch {
    return null;
  }
}
