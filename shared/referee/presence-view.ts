import * as z from "zod/mini";
import { Count, SeatIndex } from "../game/game.ts";
import { awaySeats, type PresenceState, standIn } from "../room/presence.ts";
import { isUnderWay, type Room } from "../room/room.ts";
import { seatsOf } from "../room/seats.ts";
import { nextDeadline } from "./pacing.ts";

/** What one device is in a room. */
export const Me = z.object({
  seats: z.array(SeatIndex),
  isHost: z.boolean(),
  /** The number of this device's claim, while it waits for an answer. */
  claim: z.optional(Count),
});
export type Me = z.infer<typeof Me>;

export const PresenceView = z.object({
  away: z.array(SeatIndex),
  standIn: z.nullable(SeatIndex),
  /** The game waits for everyone to come back, or for `go-on`. */
  held: z.boolean(),
  /** Time left, not a time of day, since the devices' clocks differ. */
  countdown: z.nullable(z.object({ seat: SeatIndex, ms: z.number() })),
  claims: z.array(z.object({ id: Count, seat: SeatIndex })),
  /** The last save failed. */
  cannotSave: z.boolean(),
});
export type PresenceView = z.infer<typeof PresenceView>;

export function meIn(room: Room, presence: PresenceState, device: string): Me {
  const me = { seats: seatsOf(room.seats, device), isHost: room.host === device };
  const claim = presence.claims.find((each) => each.device === device);
  return claim ? { ...me, claim: claim.id } : me;
}

export function presenceViewOf(room: Room, presence: PresenceState, cannotSave: boolean, now: number): PresenceView {
  const deadline = nextDeadline(room, presence);
  return {
    away: awaySeats(room, presence),
    standIn: standIn(room, presence),
    held: presence.held && isUnderWay(room),
    countdown: deadline?.kind === "countdown" ? { seat: room.game.turn, ms: Math.max(0, deadline.at - now) } : null,
    claims: presence.claims.map(({ id, seat }) => ({ id, seat })),
    cannotSave,
  };
}
