import * as z from "zod/mini";
import { lastSquare } from "../game/board.ts";
import { Move } from "../game/game.ts";
import type { GameResult, PlayerRecord, Standing } from "../records/records.ts";
import { migrateRoom } from "../room/migrate.ts";
import type { Result } from "../room/result.ts";
import { Room } from "../room/room.ts";

/** A room as either store reads it, in any format that was ever released. */
export const StoredRoom = z.pipe(z.transform(migrateRoom), Room);

const Shape = z.object({ room: StoredRoom, moves: z.array(Move) });
export type SavedRoom = z.infer<typeof Shape>;

/** Whether the parts of a room agree, so that play can go on from it. */
function isSound({ room: { game, seats, settings, phase }, moves }: SavedRoom): boolean {
  const squares = [...game.squares, ...moves.flatMap(({ from, landed, to }) => [from, landed, to])];
  const movers = [game.turn, game.winner ?? 0, ...moves.map(({ seat }) => seat)];
  return (
    moves.length === game.rollNo &&
    game.squares.length === seats.length &&
    (phase === "over") === (game.winner !== null) &&
    squares.every((square) => (square ?? 0) <= lastSquare(settings.board)) &&
    movers.every((seat) => seat < seats.length) &&
    seats.every(({ kind, device }) => (kind === "human") === (device !== undefined))
  );
}

export const SavedRoom = Shape.check(z.refine(isSound));

/** One step in a room's life. A store keeps all of it or none of it. */
export interface Change {
  room: Room;
  /** Absent for a new room, which has `requestId` instead. */
  before?: Room;
  requestId?: string;
  move?: Move;
  result?: GameResult;
}

/** Reads answer at once. A write resolves only when it would survive a crash, and rejects if it was not kept. */
export interface Store {
  save(change: Change): Promise<void>;
  delete(code: string): Promise<void>;
  /** Refuses with `no-such-room`, or with `damaged` once it has set the room aside. */
  load(code: string): Result<SavedRoom>;
  has(code: string): boolean;
  /** The room that this request of this device made, if it made one. */
  codeFor(device: string, requestId: string): string | undefined;
  /** The games under way that a device hosts or plays in, the latest first. */
  unfinished(device: string): Room[];
  /** People by most wins, at most `limit` of them, and then every computer. */
  standings(limit?: number): Standing[];
  record(key: string): PlayerRecord | undefined;
}
