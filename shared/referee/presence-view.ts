import { awaySeats, type PresenceState, standIn } from "../room/presence.ts";
import { isUnderWay, type Room } from "../room/room.ts";
import { seatsOf } from "../room/seats.ts";
import type { Me, PresenceView } from "../room/view.ts";
import { nextDeadline } from "./pacing.ts";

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
