import type { CommandOf } from "../../room/commands.ts";
import { type Actor, owns } from "../../room/permissions.ts";
import { awaySeats } from "../../room/presence.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import { type CommandContext, freshWait, type Outcome } from "./context.ts";

const MOST_CLAIMS = 8;
export const OFFER_LIFE_MS = 5 * 60_000;

export function claim(context: CommandContext, { device }: Actor, { seat }: CommandOf<"claim">): Result<Outcome> {
  const { room, presence, random } = context;
  if (room.seats[seat]?.kind !== "human") return refuse("no-such-seat");
  if (!awaySeats(room, presence).includes(seat)) return refuse("seat-in-use");
  if (presence.claims.some((each) => each.device === device && each.seat === seat)) return accept({});
  const others = presence.claims.filter((each) => each.device !== device);
  if (others.length >= MOST_CLAIMS) return refuse("too-many");
  let id = 100 + random(900);
  while (presence.claims.some((each) => each.id === id)) id++;
  return accept({ presence: { claims: [...others, { id, seat, device }] } });
}

export function answerClaim(
  context: CommandContext,
  actor: Actor,
  command: CommandOf<"approve" | "deny">,
): Result<Outcome> {
  const { room, presence } = context;
  const answered = presence.claims.find(({ id }) => id === command.claim);
  if (!answered) return refuse("expired");
  if (room.seats[answered.seat]?.device === room.host && !owns(room, actor)) return refuse("not-host");
  if (command.type === "approve") return accept(handOver(context, answered.seat, answered.device));
  return accept({ presence: { claims: presence.claims.filter((each) => each !== answered) } });
}

export function offer(context: CommandContext, { device }: Actor, { seat, key }: CommandOf<"offer">): Result<Outcome> {
  const { room, presence, now } = context;
  if (room.seats[seat]?.device !== device) return refuse("not-your-seat");
  const others = presence.offers.filter((each) => each.seat !== seat);
  return accept({ presence: { offers: [...others, { key, seat, device, until: now + OFFER_LIFE_MS }] } });
}

export function take(context: CommandContext, { device }: Actor, { key }: CommandOf<"take">): Result<Outcome> {
  const offered = context.presence.offers.find((each) => each.key === key && each.until > context.now);
  return offered ? accept(handOver(context, offered.seat, device)) : refuse("expired");
}

/** The host is a person, not a device: the role follows their last seat. */
function handOver(context: CommandContext, index: number, device: string): Outcome {
  const { room, presence } = context;
  const seats = room.seats.map((seat, at) => (at === index ? { ...seat, device } : seat));
  const hostMoves = room.seats[index]?.device === room.host && !seats.some((seat) => seat.device === room.host);
  return {
    room: { seats, host: hostMoves ? device : room.host },
    presence: {
      claims: presence.claims.filter(({ seat }) => seat !== index),
      offers: presence.offers.filter(({ seat }) => seat !== index),
      ...(index === room.game.turn && { ...freshWait(context), helping: false }),
    },
  };
}
