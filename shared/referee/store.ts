import * as z from "zod/mini";
import { lastSquare } from "../game/board.ts";
import { effectsOf, Move } from "../game/game.ts";
import { answersIn } from "../questions/deck.ts";
import { itemCount } from "../questions/items.ts";
import type { Marked } from "../questions/question.ts";
import type { GameResult, PlayerRecord, Standing } from "../records/records.ts";
import { policyOf } from "../room/policy.ts";
import type { Result } from "../room/result.ts";
import { devicesOf, haveSameDevices, Room, sourceFor } from "../room/room.ts";
import type { Seat } from "../room/seats.ts";

const Shape = z.object({ room: Room, moves: z.array(Move) });
export type SavedRoom = z.infer<typeof Shape>;

/** Whether the parts of a room agree, so that play can go on from it. */
export function isSound(room: Room, moves: Move[]): boolean {
  const { game, seats, settings, phase } = room;
  const steps = [...moves, ...moves.flatMap(effectsOf)];
  const squares = [
    ...game.squares,
    ...steps.flatMap(({ from, to }) => [from, to]),
    ...moves.map(({ landed }) => landed),
  ];
  const movers = [game.turn, game.winner ?? 0, ...steps.map(({ seat }) => seat)];
  return (
    game.squares.length === seats.length &&
    (phase === "over") === (game.winner !== null) &&
    squares.every((square) => (square ?? 0) <= lastSquare(settings.board)) &&
    movers.every((seat) => seat < seats.length) &&
    seats.every(({ kind, device }) => (kind === "human") === (device !== undefined)) &&
    seats.every((seat) => isSoundDeck(room, seat)) &&
    moves.every(({ die, card }) => (card ? settings.rules.cards : die > 0)) &&
    isSoundDeal(room) &&
    isSoundQuiz(room)
  );
}

function isSoundDeal({ game: { cards }, seats, settings, phase }: Room): boolean {
  if (!settings.rules.cards || phase === "lobby") return !cards;
  return (
    cards?.hands.length === seats.length &&
    cards.shields.length === seats.length &&
    cards.bananas.every(({ seat, square }) => seat < seats.length && square < lastSquare(settings.board))
  );
}

function isSoundQuiz({ quiz, settings: { teams, questions }, phase }: Room): boolean {
  if (!teams || phase === "lobby") return !quiz;
  if (!questions || !quiz?.deck.question) return false;
  const waiting = [quiz.deck.question, ...quiz.deck.missed].map(({ item }) => item);
  return [...waiting, ...quiz.marks.map(([item]) => item)].every((item) => item < itemCount(questions));
}

function isSoundDeck(room: Room, seat: Seat): boolean {
  if (!seat.deck) return true;
  const { question, missed } = seat.deck;
  const source = sourceFor(room, seat);
  const waiting = [...(question ? [question] : []), ...missed].map(({ item }) => ({ source, item }));
  return [...waiting, ...answersIn(seat.deck, source, room.settings.questions)].every(
    ({ source, item }) => source !== null && item < itemCount(source),
  );
}

function isWhole({ room, moves }: SavedRoom): boolean {
  return moves.length === room.game.rollNo && isSound(room, moves);
}

export const SavedRoom = Shape.check(z.refine(isWhole));

/** The same check for a room that has been parsed already. Undefined if it fails. */
export function withMoves(room: Room | undefined, stored: unknown): SavedRoom | undefined {
  const moves = Shape.shape.moves.safeParse(stored).data;
  return room && moves && isWhole({ room, moves }) ? { room, moves } : undefined;
}

/** One step in a room's life. A store keeps all of it or none of it. */
export interface Change {
  room: Room;
  /** Absent for a new room, which has `requestId` instead. */
  before?: Room;
  requestId?: string;
  move?: Move;
  answer?: Marked & { seat: number };
  result?: GameResult;
}

/** The devices whose list of games is different after a change. An ordinary roll does not count. */
export function devicesToTell({ room, before }: Change): string[] {
  if (!policyOf(room).standsAlone) return [];
  if (!before) return devicesOf(room);
  const isSame = room.phase === before.phase && room.phase !== "lobby" && haveSameDevices(room, before);
  return isSame ? [] : [...new Set([...devicesOf(before), ...devicesOf(room)])];
}

/** What Save everything and Load need of a store. */
interface Archive {
  /** The codes of the games under way in which no other device has a part. */
  soloGames(device: string): string[];
  /** The room of a device's game under way whose id begins so. */
  codeOfGame(device: string, gameId: string): string | undefined;
  /** Keeps a whole room, with its moves, under a code that is free. */
  add(saved: SavedRoom): Promise<void>;
  hasResult(gameId: string): boolean;
  resultsOf(gameIds: string[]): GameResult[];
  /** A page of results, the oldest first. The first page is at 0, and the last has no `next`. */
  results(at: number, count: number): { results: GameResult[]; next?: number };
  /** Resolves to how many were not there already. */
  addResults(results: GameResult[]): Promise<number>;
}

/** Reads answer at once. A write resolves only when it would survive a crash, and rejects if it was not kept. */
export interface Store extends Archive {
  save(change: Change): Promise<void>;
  delete(code: string): Promise<void>;
  /** Refuses with `no-such-room`, or with `damaged` once it has set the room aside. */
  load(code: string): Result<SavedRoom>;
  /** For lists: the same without its moves, and perhaps with blanks for its set's questions. It must not be played. */
  peek(code: string): Result<Room>;
  has(code: string): boolean;
  /** The room that this request of this device made, if it made one. */
  codeFor(device: string, requestId: string): string | undefined;
  /** The unfinished games and matches that a device hosts or plays in, the latest first. */
  unfinished(device: string): Room[];
  /** The latest few lobbies that a device made. */
  lobbies(device: string): Room[];
  /** People by most wins, at most `limit` of them, and then every computer. */
  standings(limit?: number): Standing[];
  record(key: string): PlayerRecord | undefined;
}
