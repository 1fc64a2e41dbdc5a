import { type Item, MOST_QUESTIONS } from "../../shared/questions/sources.ts";
import { type Change, isSound, roomWithSet, SavedRoom, splitSet } from "../../shared/referee/store.ts";
import { devicesOf, haveSameDevices, isOpen, isUnderWay, Room } from "../../shared/room/room.ts";
import { writeAnswer } from "./answer-rows.ts";
import { type Database, parsed, text } from "./database.ts";
import { deleteMoves, type MoveRow, readLastMove, readMoves, writeMove } from "./move-rows.ts";
import { weighed } from "./weighed.ts";

export function writeRoom(database: Database, change: Change): void {
  const { room, before, requestId, move, answer } = change;
  const { code, version, updatedAt, game, playedMs } = room;
  const pupil = answer && room.seats[answer.seat]?.pupil;
  if (room.lesson && pupil) writeAnswer(database, room.lesson.code, { ...answer, pupil });
  if (move) {
    writeMove(database, code, { version, updatedAt, game, playedMs, move });
    if (room.phase === "playing" && room.seats === before?.seats && room.twoDice === before.twoDice) return;
  }

  const { rest, set, isSetNew } = splitSet(change);
  const json = JSON.stringify(rest);
  const columns = [Number(isOpen(room)), updatedAt, json];
  // Within a game, as for a plain roll, the indexed columns are left alone.
  const isMidGame = before?.phase === "playing" && room.phase === "playing";
  if (isMidGame) database.run("UPDATE rooms SET room = ? WHERE code = ?", json, code);
  else if (before)
    database.run("UPDATE rooms SET is_open = ?, updated_at = ?, room = ? WHERE code = ?", ...columns, code);
  else
    database.run("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?)", code, room.host, quoted(requestId ?? code), ...columns);
  if (isSetNew) database.run("DELETE FROM room_sets WHERE code = ?", code);
  if (isSetNew && set) {
    database.run(
      "INSERT INTO room_sets VALUES (?, ?, ?, ?)",
      code,
      quoted(set.name),
      set.items.length,
      JSON.stringify(set),
    );
  }

  if (before && before.gameId !== room.gameId) deleteMoves(database, code);
  if (before?.phase === room.phase && haveSameDevices(before, room)) return;
  database.run("DELETE FROM unfinished WHERE code = ?", code);
  if (!isUnderWay(room)) return;
  for (const device of devicesOf(room)) database.run("INSERT INTO unfinished VALUES (?, ?)", code, device);
}

export function deleteRoom(database: Database, code: string): void {
  for (const table of ["rooms", "room_sets", "unfinished"]) database.run(`DELETE FROM ${table} WHERE code = ?`, code);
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
  const sql = `SELECT ${text("question_set")} FROM room_sets WHERE code = ?`;
  const readSet = (): string => weighed(database, database.one<{ question_set: string }>(sql, row.code)?.question_set);
  return SavedRoom.safeParse(assemble(row, readSet, () => readMoves(database, row.code))).data ?? null;
}

const BLANK: Item = { prompt: "?", right: ["?"], wrong: [] };

/** Reads only the last move, and a set's name and length, so that a list costs the same however large its games are. */
export function peekRoom(database: Database, row: RoomRow): Room | null {
  let count = 0;
  function readSet(): string | undefined {
    const sql = `SELECT count, ${text("name")} FROM room_sets WHERE code = ?`;
    const set = database.one<{ name: string; count: number }>(sql, row.code);
    count = Math.min(set?.count ?? 0, MOST_QUESTIONS);
    return set && JSON.stringify({ kind: "set", name: JSON.parse(set.name), items: [BLANK] });
  }
  const room = Room.safeParse(assemble(row, readSet, () => readLastMove(database, row.code))?.room).data;
  if (room?.settings.questions?.kind === "set")
    room.settings.questions.items = Array.from({ length: count }, () => BLANK);
  return room && isSound(room, []) ? room : null;
}

function assemble(
  row: RoomRow,
  readSet: () => string | undefined,
  readRows: () => string[],
): { room: unknown; moves: unknown } | null {
  const written = parsed(roomWithSet(readSet), row.room);
  if (!written) return null;
  const rows = written.phase === "lobby" ? [] : readRows();
  try {
    const moveRows = rows.map((json) => JSON.parse(json) as MoveRow);
    const last = moveRows.at(-1);
    const room = last && last.version > written.version ? { ...written, ...last } : written;
    return room.code === row.code ? { room, moves: moveRows.map(({ move }) => move) } : null;
  } catch {
    return null;
  }
}
