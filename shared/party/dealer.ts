import type { PartyGame } from "../game/game.ts";
import { seededRandom } from "../game/random.ts";
import { anyCard } from "./landing.ts";
import type { Course } from "./outlook.ts";
import { playsOf } from "./play.ts";

export * from "./computer.ts";
export * from "./play.ts";

/** For a copy that a player takes away: the cards and bananas of these seats are dealt and hidden afresh. */
export function withDecoys(course: Course, game: PartyGame, isSecret: (seat: number) => boolean): PartyGame {
  const random = seededRandom(game.rollNo);
  const { hands, shields, bananas } = game.cards;
  const places = playsOf(course, { ...game, cards: { hands, shields, bananas: [] } }, "banana");
  const cards = {
    hands: hands.map((hand, seat) => (isSecret(seat) ? hand.map(() => anyCard(random)) : hand)),
    shields,
    bananas: bananas.flatMap((banana) => {
      const square = isSecret(banana.seat) ? places[random(places.length || 1)]?.square : banana.square;
      return square ? [{ ...banana, square }] : [];
    }),
  };
  return { ...game, cards };
}
