import { plainText } from "../../game/text.ts";
import type { CommandOf } from "../../room/commands.ts";
import { nameFits } from "../../room/names.ts";
import { type Actor, owns } from "../../room/permissions.ts";
import { mayClaim } from "../../room/presence.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import { type Seat, withChanged, withSeat } from "../../room/seats.ts";
import { type CommandContext, freshWait, type Outcome } from "./context.ts";

const MOST_CLAIMS = 8;
const FORMER_DEVICES_KEPT = 4;
export const OFFER_LIFE_MS = 5 * 60_000;

export function claim(
  context: CommandContext,
  { seat, name, character }: CommandOf<"claim">,
  { device }: Actor,
): Result<Outcome> {
  const { room, presence, random } = context;
  const isTaken = room.seats[seat]?.kind === "human";
  if (!mayClaim(room, presence, device, seat)) return refuse(isTaken ? "seat-in-use" : "no-such-seat");
  if (!nameFits(name)) return refuse("name-too-long");
  if (presence.claims.some((each) => each.device === device && each.seat === seat)) return accept({});
  const others = presence.claims.filter((each) => each.device !== device);
  if (others.length >= MOST_CLAIMS) return refuse("too-many");
  let id = 100 + random(900);
  while (presence.claims.some((each) => each.id === id)) id++;
  const person = isTaken ? undefined : { name: plainText(name ?? ""), character };
  const denied = presence.denied.filter((each) => each !== device);
  return accept({ presence: { claims: [...others, { id, seat, device, person }], denied } });
}

export function withdraw({ presence }: CommandContext, { device }: Actor): Result<Outcome> {
  return accept({ presence: { claims: presence.claims.filter((each) => each.device !== device) } });
}

/** A stand-in answers no claim of their own, none on the host's seat, and none from a guest whom the host removed. */
export function answerClaim(
  context: CommandContext,
  command: CommandOf<"approve" | "deny">,
  actor: Actor,
): Result<Outcome> {
  const { room, presence } = context;
  const answered = presence.claims.find(({ id }) => id === command.claim);
  if (!answered) return refuse("expired");
  const { seat, device, person } = answered;
  const isForHost = device === actor.device || room.seats[seat]?.device === room.host || room.removed.includes(device);
  if (isForHost && !owns(room, actor)) return refuse("not-host");

  const claims = presence.claims.filter((each) => each !== answered);
  if (command.type === "deny") return accept({ presence: { claims, denied: [...presence.denied, device] } });
  if (!person) return accept(handOver(context, seat, device));
  const seats = withSeat(room.seats, seat, { kind: "human", ...person }, device);
  return accept({ room: { seats, removed: room.removed.filter((each) => each !== device) }, presence: { claims } });
}

export function offer(context: CommandContext, { seat, key }: CommandOf<"offer">, { device }: Actor): Result<Outcome> {
  const { room, presence, now } = context;
  if (room.seats[seat]?.device !== device) return refuse("not-your-seat");
  const others = presence.offers.filter((each) => each.seat !== seat);
  return accept({ presence: { offers: [...others, { key, seat, device, until: now + OFFER_LIFE_MS }] } });
}

export function take(context: CommandContext, { key }: CommandOf<"take">, { device }: Actor): Result<Outcome> {
  const offered = context.presence.offers.find((each) => each.key === key && each.until > context.now);
  return offered ? accept(handOver(context, offered.seat, device)) : refuse("expired");
}

/** The host is a person, not a device: the role follows their last seat. */
function handOver(context: CommandContext, index: number, device: string): Outcome {
  const { room, presence } = context;
  const { formerDevices = [], device: leaving = device } = room.seats[index] as Seat;
  // The first device stays, since an unnamed player's record is kept under it.
  const [first = leaving, ...later] = new Set([...formerDevices, leaving]);
  const seats = withChanged(room.seats, index, {
    device,
    formerDevices: [first, ...later.slice(-FORMER_DEVICES_KEPT)],
  });
  const hostMoves = room.seats[index]?.device === room.host && !seats.some((seat) => seat.device === room.host);
  return {
    room: { seats, host: hostMoves ? device : room.host },
    presence: {
      claims: presence.claims.filter(({ seat }) => seat !== index),
      offers: presence.offers.filter(({ seat }) => seat !== index),
      ...(index === room.game.turn && { ...freshWait(context), autoPick: false }),
    },
  };
}
