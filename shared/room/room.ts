import * as z from "zod/mini";
import { Count, Game, newGame, SeatIndex } from "../game/game.ts";
import { type Random, randomText } from "../game/random.ts";
import { Quiz } from "../questions/question.ts";
import type { QuestionSource } from "../questions/sources.ts";
import { policyOf } from "./policy.ts";
import { Seat } from "./seats.ts";
import { Settings } from "./settings.ts";

/** To raise this, add a step to `migrate.ts`. */
export const ROOM_FORMAT = 3;

/** Bad picks can draw a game out for ever. It stops here, ten times the length of the slowest board allowed. */
export const MOST_ROLLS = 10_000;

export const Phase = z.enum(["lobby", "playing", "paused", "over"]);
export type Phase = z.infer<typeof Phase>;

/** Who had a seat for this game's first `until` rolls, before they were removed, left or took another name. */
export const FormerPlayer = z.object({ seat: SeatIndex, until: Count, player: Seat });

/** A room that is one of a lesson's tables. While the lesson is not `playing`, a finished table does not begin again. */
export const Table = z.object({ code: z.string(), animal: z.string(), phase: z.enum(["playing", "paused", "over"]) });

export const Room = z.object({
  format: z.literal(ROOM_FORMAT),
  code: z.string(),
  version: Count,
  /** The host's device. */
  host: z.string(),
  updatedAt: z.number(),
  settings: Settings,
  seats: z.array(Seat),
  phase: Phase,
  gameId: z.string(),
  /** The seat that began this game. */
  first: SeatIndex,
  game: Game,
  formerPlayers: z.array(FormerPlayer),
  lastRound: z.boolean(),
  /** Counted only against a time limit. */
  playedMs: Count,
  /** With questions: whether the turn under way has two dice, or null before its first roll. */
  twoDice: z.nullable(z.boolean()),
  /** Devices that the host has removed, which need approval to sit again. */
  removed: z.array(z.string()),
  lesson: z.optional(Table),
  /** At a lesson's table, the games won by those who have since left their seats. */
  formerWins: z.optional(Count),
  /** With teams, once a game has begun. */
  quiz: z.optional(Quiz),
});
export type Room = z.infer<typeof Room>;

export function freshGame(
  { settings, seats }: Pick<Room, "settings" | "seats">,
  first: number,
  random: Random,
): Pick<Room, "gameId" | "first" | "game" | "formerPlayers" | "lastRound" | "playedMs" | "twoDice"> {
  const game = newGame(settings.rules, seats.length, first);
  return {
    gameId: randomText(random, 12),
    first,
    game,
    formerPlayers: [],
    lastRound: false,
    playedMs: 0,
    twoDice: null,
  };
}

export function isUnderWay({ phase }: { phase: Phase }): boolean {
  return phase === "playing" || phase === "paused";
}

export function isOpen(room: Room): boolean {
  return room.phase === "lobby" && room.settings.listed && room.seats.some((seat) => seat.kind === "open");
}

/** The devices that find this room among their saved games. */
export function devicesOf(room: Room): string[] {
  return [...new Set([room.host, ...room.seats.flatMap((seat) => seat.device ?? [])])];
}

export function haveSameDevices(one: Room, other: Room): boolean {
  const { host, seats } = other;
  return (
    one.host === host &&
    one.seats.length === seats.length &&
    one.seats.every(({ device }, index) => device === seats[index]?.device)
  );
}

/** A room or its view. */
interface Seated<Player> {
  seats: Player[];
  formerPlayers: { seat: number; until: number; player: Player }[];
}

/** The players as they were at one of the game's moves, counted from 0. The last move gives those of the result. */
export function playersAt<Player>({ seats, formerPlayers }: Seated<Player>, move: number): Player[] {
  return seats.map(
    (now, index) => formerPlayers.find(({ seat, until }) => seat === index && move < until)?.player ?? now,
  );
}

/** The seat that has won the match, or null. */
export function championOf(seats: readonly { score?: number }[], match: number): number | null {
  const seat = seats.findIndex(({ score = 0 }) => match > 0 && score >= match);
  return seat < 0 ? null : seat;
}

/** What a seat is asked, or null if it is asked nothing. */
export function sourceFor(room: Pick<Room, "settings" | "lesson">, { kind, topic }: Seat): QuestionSource | null {
  const { settings } = room;
  if (!settings.questions || kind !== "human" || policyOf(room).asks === "teams") return null;
  return topic === undefined ? settings.questions : topic;
}
