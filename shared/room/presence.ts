import { policyOf } from "./policy.ts";
import type { Room } from "./room.ts";
import type { Person } from "./seats.ts";

/** A device that says an away seat is its own. `id` shows on both screens, so the host approves the right one. */
interface Claim {
  id: number;
  seat: number;
  device: string;
  /** From a removed guest who asks for an open seat. */
  person?: Person;
}

/** A seat that `device` is handing to whoever shows `key`. */
export interface Offer {
  key: string;
  seat: number;
  device: string;
  until: number;
}

/** What is true of a room only while it is watched. None of it is stored. */
export interface PresenceState {
  here: readonly string[];
  /** Away devices whose countdown has run out in this absence. */
  timedOut: readonly string[];
  /** Everyone had left, and not all are back: nobody is rolled for. */
  waitingForAll: boolean;
  /** The dice on the table were rolled for their player, so the pick will be made for them too. */
  autoPick: boolean;
  /** When the screens are ready for the present turn; pauses and countdowns run from here. */
  since: number;
  /** Since when play time has run without being saved in the room; null while it stands still. */
  runningSince: number | null;
  /** Pupils who were played for while they were here, and have done nothing since. Several may share a device. */
  idle: readonly string[];
  /** Where the idle are hurried, how often the player whose turn it is has left since the last move. */
  departures: number;
  claims: readonly Claim[];
  /** Devices whose latest claim was answered with no. */
  denied: readonly string[];
  offers: readonly Offer[];
}

export const NOBODY: PresenceState = {
  here: [],
  timedOut: [],
  waitingForAll: true,
  autoPick: false,
  since: 0,
  runningSince: null,
  idle: [],
  departures: 0,
  denied: [],
  claims: [],
  offers: [],
};

function humanSeats(room: Room, { here }: PresenceState, present: boolean): number[] {
  return room.seats.flatMap(({ device }, seat) => (device && here.includes(device) === present ? [seat] : []));
}

export function awaySeats(room: Room, presence: PresenceState): number[] {
  return humanSeats(room, presence, false);
}

export function hasPlayerHere(room: Room, { here }: PresenceState): boolean {
  return room.seats.some(({ device }) => device !== undefined && here.includes(device));
}

/** The seat whose player has the host's controls while the host is away, or is only a TV. */
export function standIn(room: Room, presence: PresenceState): number | null {
  const hostLeads = presence.here.includes(room.host) && !room.settings.tv;
  return hostLeads || policyOf(room).leader !== "host" ? null : (humanSeats(room, presence, true)[0] ?? null);
}

/** Anyone may ask for an away seat, a seat's former device for that seat, and a removed guest for an open one. */
export function mayClaim(room: Room, { here }: PresenceState, device: string, index: number): boolean {
  const seat = room.seats[index];
  if (seat?.kind === "open") return room.removed.includes(device);
  if (seat?.device === undefined || seat.device === device) return false;
  return !here.includes(seat.device) || seat.formerDevices?.includes(device) === true;
}

/** After a device has come or gone. Whoever comes back to dice that were rolled for them picks for themselves. */
export function withPresent(room: Room, before: PresenceState, here: readonly string[], now: number): PresenceState {
  const { device: mover = "", pupil = "" } = room.seats[room.game.turn] ?? {};
  const [wasHere, isHere] = [before.here.includes(mover), here.includes(mover)];
  const hurriesIdle = policyOf(room).idleMs !== null;
  const isHurried = hurriesIdle && before.idle.includes(pupil);
  const waitBegins = !hasPlayerHere(room, before) || (wasHere !== isHere && !isHurried);
  const wait = waitBegins && { since: Math.max(before.since, now), autoPick: false };
  const departure = hurriesIdle && room.phase === "playing" && wasHere && !isHere && afterDeparture(before, pupil);
  return withoutStale(room, { ...before, here, ...wait, ...departure }, now);
}

/** A pupil who leaves twice in one turn counts as idle, or reloading the page would hold the table up for ever. */
function afterDeparture({ departures, idle }: PresenceState, pupil: string): Partial<PresenceState> {
  return { departures: departures + 1, idle: departures === 0 ? idle : [...new Set([...idle, pupil])] };
}

/** Drops whatever no longer holds, now that seats or people have changed. */
export function withoutStale(room: Room, presence: PresenceState, now: number): PresenceState {
  const { here, timedOut, since, claims, offers } = presence;
  const away = awaySeats(room, presence);
  const waitingForAll =
    !hasPlayerHere(room, presence) || (presence.waitingForAll && away.length > 0 && policyOf(room).waitsForAll);
  // Time spent waiting for the others does not count against whoever's turn it is.
  const waitIsOver = presence.waitingForAll && !waitingForAll;
  return {
    ...presence,
    waitingForAll,
    since: waitIsOver ? Math.max(since, now) : since,
    timedOut: timedOut.filter((device) => !here.includes(device)),
    claims: claims.filter(
      ({ seat, device, person }) =>
        here.includes(device) &&
        mayClaim(room, presence, device, seat) &&
        !person === (room.seats[seat]?.kind === "human"),
    ),
    denied: presence.denied.filter((device) => here.includes(device)),
    offers: offers.filter(({ seat, device }) => room.seats[seat]?.device === device),
  };
}
