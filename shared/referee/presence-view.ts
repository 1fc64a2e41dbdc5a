import { itemAt } from "../questions/items.ts";
import { awaySeats, type PresenceState, standIn } from "../room/presence.ts";
import { isUnderWay, type Room, sourceFor } from "../room/room.ts";
import { type Seat, seatsOf } from "../room/seats.ts";
import type { Me, PastAnswer, PresenceView, Question } from "../room/view.ts";
import { msLeft, turnDeadline } from "./pacing.ts";

export function meIn(room: Room, presence: PresenceState, device: string): Me {
  const seats = seatsOf(room.seats, device);
  const claim = presence.claims.find((each) => each.device === device);
  const offers = presence.offers.flatMap((each) => (each.device === device ? [each.seat] : []));
  const formerSeats = room.seats.flatMap((seat, index) =>
    seat.device !== device && seat.formerDevices?.includes(device) ? [index] : [],
  );
  return {
    seats,
    isHost: room.host === device,
    ...(claim && { claim: claim.id }),
    ...(presence.denied.includes(device) && { denied: true }),
    ...(room.removed.includes(device) && room.host !== device && { removed: true }),
    ...(formerSeats.length > 0 && { formerSeats }),
    ...(offers.length > 0 && { offers }),
    ...(room.settings.questions && {
      questions: isUnderWay(room) ? seats.flatMap((seat) => questionOf(room, seat)) : [],
      twoDice: seats.filter((seat) => hasTwoDice(room, seat)),
      ...(room.phase === "over" && { answers: seats.flatMap((seat) => answersOf(room, seat)) }),
    }),
  };
}

function questionOf(room: Room, seat: number): Question[] {
  const player = room.seats[seat] as Seat;
  const [source, question] = [sourceFor(room, player), player.deck?.question];
  if (!source || !question) return [];
  const { id, item, options } = question;
  return [
    { seat, id, prompt: itemAt(source, item).prompt, options, ...(source.kind === "sums" && { topic: source.topic }) },
  ];
}

function hasTwoDice({ seats, game, twoDice }: Room, seat: number): boolean {
  return ((seat === game.turn ? twoDice : null) ?? seats[seat]?.deck?.earned) === true;
}

function answersOf(room: Room, seat: number): PastAnswer[] {
  const player = room.seats[seat] as Seat;
  const source = sourceFor(room, player);
  if (!source || !player.deck) return [];
  return player.deck.answers.map(([item, right]) => {
    const { prompt, right: answers } = itemAt(source, item);
    return { seat, prompt, answer: answers[0] as string, right };
  });
}

export function presenceViewOf(room: Room, presence: PresenceState, cannotSave: boolean, now: number): PresenceView {
  const deadline = turnDeadline(room, presence);
  const isTimed = room.settings.timeLimit > 0 && isUnderWay(room) && !room.lastRound;
  return {
    away: awaySeats(room, presence),
    standIn: standIn(room, presence),
    held: presence.held && isUnderWay(room),
    countdown: deadline?.kind === "countdown" ? { seat: room.game.turn, ms: Math.max(0, deadline.at - now) } : null,
    claims: presence.claims.map(({ id, seat, device, person }) => ({
      id,
      seat,
      ...((person || room.removed.includes(device)) && { name: person?.name ?? "" }),
    })),
    cannotSave,
    ...(isTimed && {
      timeLeft: { ms: Math.max(0, msLeft(room, presence, now)), running: presence.runningSince !== null },
    }),
  };
}
