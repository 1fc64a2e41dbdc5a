import { answersIn, picturesAhead } from "../questions/deck.ts";
import { askedOf, referredTo, wordsOf } from "../questions/items.ts";
import { awaySeats, type PresenceState, standIn } from "../room/presence.ts";
import { isUnderWay, type Room, sourceFor } from "../room/room.ts";
import { type Seat, seatsOf } from "../room/seats.ts";
import { type Me, ownCards, type PastAnswer, type PresenceView, type Question } from "../room/view.ts";
import { deckOf, isExtra } from "./actions/questions.ts";
import { msLeft, turnDeadline } from "./pacing.ts";
import { isOwedTwoDice, missedByTeams } from "./quiz-view.ts";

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
    ...ownCards(room, seats),
    ...(room.settings.questions && {
      questions: isUnderWay(room) ? seats.flatMap((seat) => questionOf(room, seat)) : [],
      twoDice: seats.filter((seat) => hasTwoDice(room, seat)),
      ...picturesFor(room, seats),
      ...(room.phase === "over" && { answers: seats.flatMap((seat) => answersOf(room, seat)) }),
      ...(room.phase === "over" && room.quiz && seats.length > 0 && { missed: missedByTeams(room, room.quiz) }),
    }),
  };
}

function questionOf(room: Room, seat: number): Question[] {
  const player = room.seats[seat] as Seat;
  const [source, question] = [sourceFor(room, player), player.deck?.question];
  return source && question
    ? [{ seat, ...askedOf(source, question), ...(isExtra(room, seat) && { extra: true }) }]
    : [];
}

function picturesFor(room: Room, seats: number[]): Pick<Me, "pictures"> {
  const ids = seats.flatMap((seat) => {
    const player = room.seats[seat] as Seat;
    return picturesAhead(
      room.quiz?.deck ?? deckOf(room, player),
      room.quiz ? room.settings.questions : sourceFor(room, player),
    );
  });
  return ids.length > 0 ? { pictures: [...new Set(ids)] } : {};
}

function hasTwoDice(room: Room, seat: number): boolean {
  if (room.quiz) return isOwedTwoDice(room, seat);
  const { seats, game, twoDice } = room;
  return ((seat === game.turn ? twoDice : null) ?? seats[seat]?.deck?.earned) === true;
}

function answersOf(room: Room, seat: number): PastAnswer[] {
  const player = room.seats[seat] as Seat;
  const { questions } = room.settings;
  const answers =
    room.quiz?.marks.map(([item, right]) => ({ source: questions, item, right: right.includes(seat) })) ??
    (player.deck ? answersIn(player.deck, sourceFor(room, player), questions) : []);
  return answers.flatMap(({ source, item, right }) =>
    source ? [{ seat, ...wordsOf(source, item), ...referredTo(source, item), right }] : [],
  );
}

export function presenceViewOf(room: Room, presence: PresenceState, cannotSave: boolean, now: number): PresenceView {
  const deadline = turnDeadline(room, presence);
  const isTimed = room.settings.timeLimit > 0 && isUnderWay(room) && !room.lastRound;
  return {
    away: awaySeats(room, presence),
    standIn: standIn(room, presence),
    held: presence.waitingForAll && isUnderWay(room),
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
