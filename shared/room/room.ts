import * as z from "zod/mini";
import { Count, Game, newGame, SeatIndex } from "../game/game.ts";
import { type Random, randomText } from "../game/random.ts";
import { Seat } from "./seats.ts";
import { Settings } from "./settings.ts";

/** To raise this, add a step to `migrate.ts`. */
export const ROOM_FORMAT = 1;

/** Bad picks can draw a game out for ever. It stops here, ten times the length of the slowest board allowed. */
export const MOST_ROLLS = 10_000;

export const Phase = z.enum(["lobby", "playing", "paused", "over"]);
export type Phase = z.infer<typeof Phase>;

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
});
export type Room = z.infer<typeof Room>;

export function freshGame(
  { settings, seats }: Pick<Room, "settings" | "seats">,
  first: number,
  random: Random,
): Pick<Room, "gameId" | "first" | "game"> {
  return { gameId: randomText(random, 12), first, game: newGame(settings.rules, seats.length, first) };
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
