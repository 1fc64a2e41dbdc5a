import type { Random } from "../../game/random.ts";
import { afterAnswer, deal, newDeck, nextDeck, openingDeck, withMisses } from "../../questions/deck.ts";
import { correctionOf, givenText, markAnswer } from "../../questions/items.ts";
import type { CommandOf } from "../../room/commands.ts";
import type { Actor } from "../../room/permissions.ts";
import { accept, type Result, refuse } from "../../room/result.ts";
import { type Room, sourceFor } from "../../room/room.ts";
import { type Seat, seatsOf, withChanged } from "../../room/seats.ts";
import { type CommandContext, freshWait, type Outcome } from "./context.ts";

/** How many times in ten a computer is right. */
const COMPUTER_TENTHS = { simple: 5, clever: 8 };

export function answer(context: CommandContext, { id, text }: CommandOf<"answer">, { device }: Actor): Result<Outcome> {
  const { room, presence, random } = context;
  const index = room.seats.findIndex(({ deck }) => deck?.question?.id === id);
  const seat = room.seats[index];
  const source = seat && sourceFor(room, seat);
  if (!seat?.deck?.question || !source) return refuse("stale");
  if (seat.device !== device) return refuse("not-your-seat");
  // Someone else's winning move may overtake an answer that is on its way.
  const isBetweenGames = room.phase === "over" && room.lesson?.phase === "playing" && practises(room, seat);
  if (room.phase !== "playing" && !isBetweenGames) return refuse(room.phase === "paused" ? "paused" : "not-playing");

  const { item } = seat.deck.question;
  const marked = { ...(seat.topic && { topic: seat.topic }), item, ...markAnswer(source, item, text) };
  const extra = isBetweenGames || isExtra(room, index);
  const answered = { ...seat, deck: afterAnswer(seat.deck, marked, extra), absent: undefined };
  return accept({
    room: { seats: withChanged(room.seats, index, withQuestion(room, answered, random)) },
    presence: extra
      ? {}
      : {
          idle: presence.idle.filter((each) => each !== seat.pupil),
          ...(index === room.game.turn && freshWait(context)),
        },
    answer: { ...marked, seat: index },
    receipt: {
      right: marked.right,
      answer: marked.right ? givenText(source, item, marked.given) : correctionOf(source, item, text),
      ...(extra && { extra }),
    },
  });
}

/** Those who share a device would keep it from each other. */
function practises({ settings, seats }: Room, { device = "" }: Seat): boolean {
  return settings.practice && seatsOf(seats, device).length === 1;
}

/** Whether the seat's answer would decide nothing, since its next turn is paid for or its turn is under way. */
export function isExtra(room: Room, index: number): boolean {
  const seat = room.seats[index] as Seat;
  return seat.deck?.earned !== null || (index === room.game.turn && room.twoDice !== null && practises(room, seat));
}

/** In a lobby, the deck that the seat will start with, if that is known. */
export function deckOf(room: Room, seat: Seat): Seat["deck"] {
  if (seat.deck || room.phase !== "lobby") return seat.deck;
  return openingDeck(sourceFor(room, seat), seat.pupil ?? room.gameId + seat.character);
}

/** The seat with a question in hand, unless it is asked nothing, or must first use its last answer in a turn. */
export function withQuestion(room: Room, seat: Seat, random: Random): Seat {
  const source = sourceFor(room, seat);
  if (!source) return seat;
  const deck = deckOf(room, seat) ?? newDeck(random);
  const waits = deck.earned !== null && !practises(room, seat);
  return deck.question || waits ? seat : { ...seat, deck: deal(deck, source, random) };
}

export function withTopic(room: Room, seat: Seat, topic: Seat["topic"], random: Random, misses?: number[]): Seat {
  const changed = { ...seat, topic, deck: undefined };
  if (room.phase === "lobby") return changed;
  const deck = seat.deck ? nextDeck(seat.deck, seat.topic ?? undefined, random) : newDeck(random);
  return withQuestion(room, { ...changed, deck: withMisses(deck, misses) }, random);
}

export function owesAnswer({ seats, game, twoDice }: Room): boolean {
  const deck = seats[game.turn]?.deck;
  return twoDice === null && deck?.earned === null && deck.question !== null;
}

/** Settles how many dice the mover throws. A turn's first roll uses up the answer, and a six keeps the same dice. */
export function beforeThrow({ room, random }: CommandContext, isPlayedFor: boolean): Pick<Room, "seats" | "twoDice"> {
  const { seats, game, twoDice } = room;
  const { kind, level = "clever", deck } = seats[game.turn] as Seat;
  if (kind === "computer") return { seats, twoDice: twoDice ?? random(10) < COMPUTER_TENTHS[level] };
  if (twoDice !== null || !deck) return { seats, twoDice: twoDice === true && !isPlayedFor };
  const spent = withChanged(seats, game.turn, { deck: { ...deck, earned: null } });
  return { seats: spent, twoDice: deck.earned === true && !isPlayedFor };
}
