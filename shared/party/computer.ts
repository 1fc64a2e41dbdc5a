import { destination } from "../game/board.ts";
import { MOST_CARDS } from "../game/cards.ts";
import type { CardPlay, Dice, PartyGame, Played } from "../game/game.ts";
import { FACES, type Random } from "../game/random.ts";
import { ANY_DRAW, slipFrom } from "./landing.ts";
import { type Course, turnsLeft } from "./outlook.ts";
import { playCard, playDie, playsOf } from "./play.ts";

// Every worth here is in turns.
const SHIELD_WORTH = 1.5;
const CARD_WORTH = 0.6;
const WIN_WORTH = 100;

/** The game as the mover knows it. A computer is given nothing else. */
export function seenByMover(game: PartyGame): PartyGame {
  const hands = game.cards.hands.map((hand, seat) => (seat === game.turn ? hand : []));
  const bananas = game.cards.bananas.filter(({ seat }) => seat === game.turn);
  return { ...game, cards: { hands, shields: game.cards.shields, bananas } };
}

/** A rival matters the more, the nearer they are to winning. The shares add up to 1. */
function threats(course: Course, { squares, turn }: PartyGame): number[] {
  const each = squares.map((square, seat) => (seat === turn ? 0 : turnsLeft(course, square ?? 0) ** -2));
  const total = each.reduce((sum, threat) => sum + threat, 0);
  return each.map((threat) => threat / total);
}

/** How much better off the mover is after a move, a turn that it uses up included. */
function gain(course: Course, before: PartyGame, { game: after }: Played): number {
  if (after.winner !== null) return after.winner === before.turn ? WIN_WORTH : -WIN_WORTH;
  const change = (seat: number): number =>
    turnsLeft(course, before.squares[seat] ?? 0) -
    turnsLeft(course, after.squares[seat] ?? 0) +
    SHIELD_WORTH * (Number(after.cards?.shields[seat]) - Number(before.cards.shields[seat]));
  const harm = threats(course, before).reduce((sum, threat, seat) => sum - threat * change(seat), 0);
  return change(before.turn) + harm - Number(after.turn !== before.turn);
}

function dieGain(course: Course, game: PartyGame, die: number): number {
  return gain(course, game, playDie(course, game, die, ANY_DRAW));
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** What a banana should cost the rivals. A piece stops on about one in four of the squares that lie just ahead. */
function bananaGain(course: Course, { squares }: PartyGame, rivals: number[], square: number): number {
  const { board } = course;
  const loss = turnsLeft(course, destination(board, slipFrom(board, square))) - turnsLeft(course, square);
  const isAheadOf = (piece: number): boolean => square > piece && square <= piece + 2 * board.size;
  return rivals.reduce((sum, threat, seat) => sum + (isAheadOf(squares[seat] ?? 0) ? (threat * loss) / 4 : 0), 0);
}

/** The card that gains most, if that is more than keeping it is worth. A full hand draws nothing, so it keeps less. */
export function cleverCard(course: Course, game: PartyGame, random: Random): CardPlay | undefined {
  const hand = game.cards.hands[game.turn] ?? [];
  if (hand.length === 0) return undefined;
  const rivals = threats(course, game);
  const rolls = FACES.map((die) => dieGain(course, game, die));
  function worth(play: CardPlay): number {
    if (play.card === "two") return mean(rolls.flatMap((a) => rolls.map((b) => Math.max(a, b)))) - mean(rolls);
    // A banana that always went to the best square would be no secret.
    if (play.square) return bananaGain(course, game, rivals, play.square) * (1 - random(40) / 100);
    return gain(course, game, playCard(course, game, play, ANY_DRAW)) - (play.card === "step" ? mean(rolls) : 0);
  }
  let best = { play: undefined as CardPlay | undefined, worth: hand.length === MOST_CARDS ? 0 : CARD_WORTH };
  for (const play of [...new Set(hand)].flatMap((card) => playsOf(course, game, card))) {
    const option = { play, worth: worth(play) };
    if (option.worth > best.worth) best = option;
  }
  return best.play;
}

/** Any card that can be played, in any way. */
export function simpleCard(course: Course, game: PartyGame, random: Random): CardPlay | undefined {
  const any = <Item>(items: Item[]): Item | undefined => items[random(items.length || 1)];
  const ways = (game.cards.hands[game.turn] ?? []).map((card) => playsOf(course, game, card));
  return any(any(ways.filter((plays) => plays.length > 0)) ?? []);
}

export function cleverDie(course: Course, game: PartyGame, [one, other]: Dice): number {
  return dieGain(course, game, one) >= dieGain(course, game, other) ? one : other;
}
