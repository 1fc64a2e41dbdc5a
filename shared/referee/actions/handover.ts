import type { CommandOf } from "../../room/commands.ts";
import { type Actor, owns } from "../../room/permissions.ts";
import { awaySeats } from "../../room/presence.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import { freshWait, type Outcome, type Situation } from "./context.ts";

const MOST_CLAIMS = 8;
export const OFFER_LIFE_MS = 5 * 60_000;

export function claim(situation: Situation, { device }: Actor, { seat }: CommandOf<"claim">): Result<Outcome> {
  const { room, attendance, random } = situation;
  if (room.seats[seat]?.kind !== "human") return refuse("no-such-seat");
  if (!awaySeats(room, attendance).includes(seat)) return refuse("seat-in-use");
  if (attendance.claims.some((each) => each.device === device && each.seat === seat)) return accept({});
  const others = attendance.claims.filter((each) => each.device !== device);
  if (others.length >= MOST_CLAIMS) return refuse("too-many");
  let id = 100 + random(900);
  while (attendance.claims.some((each) => each.id === id)) id++;
  return accept({ attendance: { claims: [...others, { id, seat, device }] } });
}

export function answerClaim(
  situation: Situation,
  actor: Actor,
  command: CommandOf<"approve" | "deny">,
): Result<Outcome> {
  const { room, attendance } = situation;
  const answered = attendance.claims.find(({ id }) => id === command.claim);
  if (!answered) return refuse("expired");
  if (room.seats[answered.seat]?.device === room.host && !owns(room, actor)) return refuse("not-host");
  if (command.type === "approve") return accept(handOver(situation, answered.seat, answered.device));
  return accept({ attendance: { claims: attendance.claims.filter((each) => each !== answered) } });
}

export function offer(situation: Situation, { device }: Actor, { seat, key }: CommandOf<"offer">): Result<Outcome> {
  const { room, attendance, now } = situation;
  if (room.seats[seat]?.device !== device) return refuse("not-your-seat");
  const others = attendance.offers.filter((each) => each.seat !== seat);
  return accept({ attendance: { offers: [...others, { key, seat, device, until: now + OFFER_LIFE_MS }] } });
}

export function take(situation: Situation, { device }: Actor, { key }: CommandOf<"take">): Result<Outcome> {
  const offered = situation.attendance.offers.find((each) => each.key === key && each.until > situation.now);
  return offered ? accept(handOver(situation, offered.seat, device)) : refuse("expired");
}

/** The host is a person, not a device: the role follows their last seat. */
function handOver(situation: Situation, index: number, device: string): Outcome {
  const { room, attendance } = situation;
  const seats = room.seats.map((seat, at) => (at === index ? { ...seat, device } : seat));
  const hostMoves = room.seats[index]?.device === room.host && !seats.some((seat) => seat.device === room.host);
  return {
    room: { seats, host: hostMoves ? device : room.host },
    attendance: {
      claims: attendance.claims.filter(({ seat }) => seat !== index),
      offers: attendance.offers.filter(({ seat }) => seat !== index),
      ...(index === room.game.turn && { ...freshWait(situation), helping: false }),
    },
  };
}
