import * as z from "zod/mini";
import { Board, lastSquare } from "../game/board.ts";
import { Count, type Move, SeatIndex } from "../game/game.ts";
import { Character } from "../room/looks.ts";
import { nameKey } from "../room/names.ts";
import { policyOf } from "../room/policy.ts";
import type { Room } from "../room/room.ts";
import type { Seat } from "../room/seats.ts";

const RECENT_GAMES = 10;
const LATEST_RIVALS = 100;

/** The key, in a result, of a player whose record was deleted. It has no record. */
export const FORGOTTEN = "forgotten";

const Identity = z.object({
  key: z.string(),
  name: z.string(),
  named: z.boolean(),
  character: Character,
  computer: z.boolean(),
});

export const GameResult = z.object({
  format: z.literal(1),
  gameId: z.string(),
  at: z.number(),
  board: z.pick(Board, { id: true, name: true }),
  players: z.array(Identity),
  winner: SeatIndex,
  /** The winner's own rolls, and Step cards. */
  rolls: Count,
  /** The last round ended the game, so it is nobody's shortest win. */
  byLastRound: z.optional(z.literal(true)),
});
export type GameResult = z.infer<typeof GameResult>;

const Score = z.extend(Identity, { wins: Count, losses: Count });

export const Standing = z.extend(Score, { streak: Count, bestStreak: Count, shortestWin: z.nullable(Count) });
export type Standing = z.infer<typeof Standing>;

export const PlayerRecord = z.extend(Standing, {
  /** This player's wins and losses against each rival, the latest first. */
  rivals: z.array(Score),
  recent: z.array(GameResult),
});
export type PlayerRecord = z.infer<typeof PlayerRecord>;

/** A loaded game's id has a mark after a full stop. With or without it, it is one game and has one result. */
export function originalId(gameId: string): string {
  return gameId.replace(/\..*/, "");
}

/** Whose line in the records a seat plays for. Without a name, each device's Fox is a player of its own. */
export function recordKey(seat: Seat): string {
  if (seat.device === undefined) return `computer:${seat.character}`;
  const firstDevice = seat.formerDevices?.[0] ?? seat.device;
  return seat.named ? `name:${nameKey(seat.name)}` : devicePrefix(firstDevice) + seat.character;
}

function devicePrefix(device: string): string {
  return `device:${device.slice(0, 12)}:`;
}

/** Earlier versions told more spellings of a name apart, and their keys are still stored. */
function currentKey(key: string): string {
  return key.startsWith("name:") ? `name:${nameKey(key.slice("name:".length))}` : key;
}

function withKeys(result: GameResult, change: (key: string) => string): GameResult {
  return { ...result, players: result.players.map((player) => ({ ...player, key: change(player.key) })) };
}

export function withCurrentKeys(result: GameResult): GameResult {
  return withKeys(result, currentKey);
}

/** Gives one device's nameless players to another. */
export function movedToDevice(result: GameResult, from: string, to: string): GameResult {
  const prefix = devicePrefix(from);
  return withKeys(result, (key) => (key.startsWith(prefix) ? devicePrefix(to) + key.slice(prefix.length) : key));
}

/** Nobody has a result from a game that they never joined. */
export function resultOf(room: Room, moves: readonly Move[]): GameResult | undefined {
  const { winner, squares } = room.game;
  const joined = room.seats.filter(({ absent }) => !absent);
  const place = joined.indexOf(room.seats[winner ?? -1] as Seat);
  if (place < 0 || !policyOf(room).keepsRecords) return undefined;
  const { id, name } = room.settings.board;
  return {
    format: 1,
    gameId: room.gameId,
    at: room.updatedAt,
    board: { id, name },
    players: joined.map((seat) => ({
      key: recordKey(seat),
      name: seat.name,
      named: seat.named,
      character: seat.character,
      computer: seat.kind === "computer",
    })),
    winner: place,
    rolls: moves.filter((move) => move.seat === winner && move.die > 0).length,
    ...(!squares.includes(lastSquare(room.settings.board)) && { byLastRound: true }),
  };
}

/** The records of a game's players, with that game counted. */
export function tally(result: GameResult, recordOf: (key: string) => PlayerRecord | undefined): PlayerRecord[] {
  // Two look-alike names in an old game are one player now, who has both its win and its loss.
  const counted = new Map<string, PlayerRecord>();
  for (const [seat, player] of result.players.entries()) {
    if (player.key === FORGOTTEN) continue;
    const before = counted.get(player.key) ?? recordOf(player.key);
    const recent = counted.has(player.key) ? [] : [result];
    const won = seat === result.winner;
    const streak = won ? (before?.streak ?? 0) + 1 : 0;
    const shortest = before?.shortestWin ?? null;
    counted.set(player.key, {
      wins: (before?.wins ?? 0) + Number(won),
      losses: (before?.losses ?? 0) + Number(!won),
      streak,
      bestStreak: Math.max(streak, before?.bestStreak ?? 0),
      shortestWin: won && !result.byLastRound ? Math.min(result.rolls, shortest ?? result.rolls) : shortest,
      rivals: rivalsAfter(result, seat, before?.rivals ?? []),
      recent: [...recent, ...(before?.recent ?? [])].slice(0, RECENT_GAMES),
      ...player,
    });
  }
  return [...counted.values()];
}

/** Two players who both lost to a third have not beaten each other. */
function rivalsAfter(
  { players, winner }: GameResult,
  seat: number,
  before: PlayerRecord["rivals"],
): PlayerRecord["rivals"] {
  const won = seat === winner;
  const met = players
    .filter(({ key }, other) => key !== FORGOTTEN && key !== players[seat]?.key && (won || other === winner))
    .map((rival) => {
      const old = before.find(({ key }) => key === rival.key);
      return { wins: (old?.wins ?? 0) + Number(won), losses: (old?.losses ?? 0) + Number(!won), ...rival };
    });
  const once = met.filter(({ key }, index) => met.findIndex((rival) => rival.key === key) === index);
  return [...once, ...before.filter(({ key }) => !met.some((rival) => rival.key === key))].slice(0, LATEST_RIVALS);
}

export function standingOf({ rivals: _rivals, recent: _recent, ...standing }: PlayerRecord): Standing {
  return standing;
}
