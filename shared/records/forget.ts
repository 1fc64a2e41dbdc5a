import { type Character, defaultName } from "../room/looks.ts";
import { uniqueName } from "../room/names.ts";
import { policyOf } from "../room/policy.ts";
import type { Room } from "../room/room.ts";
import type { Seat } from "../room/seats.ts";
import { FORGOTTEN, type GameResult, type PlayerRecord, recordKey } from "./records.ts";

// A forgotten player keeps their place in each game, as a nameless animal, so that nobody else's wins change.

function nameless<Player extends { character: Character }>(player: Player): Player {
  return { ...player, name: defaultName(player.character), named: false };
}

export function resultWithout(result: GameResult, isGone: (key: string) => boolean): GameResult {
  const players = result.players.map((each) => (isGone(each.key) ? { ...nameless(each), key: FORGOTTEN } : each));
  return { ...result, players };
}

export function recordWithout(record: PlayerRecord, key: string): PlayerRecord {
  return {
    ...record,
    rivals: record.rivals.filter((rival) => rival.key !== key),
    recent: record.recent.map((result) => resultWithout(result, (each) => each === key)),
  };
}

/** What changes in a finished room, or undefined if nothing does. A key of null is everyone. */
export function roomWithout(room: Room, key: string | null): Pick<Room, "seats" | "formerPlayers"> | undefined {
  const isGone = (seat: Seat): boolean => seat.named && (key === null || recordKey(seat) === key);
  const everyone = [...room.seats, ...room.formerPlayers.map(({ player }) => player)];
  if (room.phase !== "over" || !policyOf(room).keepsRecords || !everyone.some(isGone)) return undefined;
  const taken = room.seats.flatMap((seat) => (isGone(seat) ? [] : seat.name));
  const hide = (seat: Seat): Seat =>
    isGone(seat) ? { ...nameless(seat), name: uniqueName(defaultName(seat.character), taken) } : seat;
  return {
    seats: room.seats.map(hide),
    formerPlayers: room.formerPlayers.map((each) => ({ ...each, player: hide(each.player) })),
  };
}
