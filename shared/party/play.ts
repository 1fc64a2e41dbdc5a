import { advance } from "../game/advance.ts";
import { destination, lastSquare } from "../game/board.ts";
import { type Card, FIRST_CARDS } from "../game/cards.ts";
import type { CardPlay, Dealt, Game, Move, Played } from "../game/game.ts";
import type { Random } from "../game/random.ts";
import { anyCard, Landing, slipFrom } from "./landing.ts";
import { type Course, isTrap } from "./outlook.ts";

export type PartyGame = Game & { cards: Dealt };

export const STEPS = [1, 2, 3];
const HIGHEST_DRAWING_DIE = 2;

export function isParty(game: Game): game is PartyGame {
  return game.cards !== undefined;
}

export function deal(game: Game, random: Random): PartyGame {
  const hands = game.squares.map(() => Array.from({ length: FIRST_CARDS }, () => anyCard(random)));
  return { ...game, cards: { hands, shields: hands.map(() => false), bananas: [] } };
}

/** A card comes first in a turn, so none may follow a move of the same player. */
export function mayPlayCard({ turn }: Game, moves: readonly Move[]): boolean {
  return moves[moves.length - 1]?.seat !== turn;
}

/** It rests on nothing secret, so a refusal gives nothing away. */
export function isLegal(course: Course, { squares, turn }: Game, { card, steps, target, square }: CardPlay): boolean {
  const { board } = course;
  if (card === "step") return steps !== undefined;
  if (card === "nudge") {
    const landed = (squares[target ?? -1] ?? 0) - (steps ?? Infinity);
    return target !== turn && landed >= 1 && !isTrap(course, destination(board, landed));
  }
  if (card !== "banana") return true;
  if (!square || square >= lastSquare(board) || squares.includes(square)) return false;
  return destination(board, square) === square && !isTrap(course, destination(board, slipFrom(board, square)));
}

/** The ways to play a card that do not throw it away, as a second shield would. */
export function playsOf(course: Course, game: PartyGame, card: Card): CardPlay[] {
  const { squares, turn, cards } = game;
  const isOwn = (square: number): boolean => cards.bananas.some((own) => own.seat === turn && own.square === square);
  const ways: Record<Card, () => Omit<CardPlay, "card">[]> = {
    step: () => STEPS.filter((steps) => !staysPut(course, squares[turn] ?? 0, steps)).map((steps) => ({ steps })),
    two: () => [{}],
    shield: () => (cards.shields[turn] ? [] : [{}]),
    nudge: () => squares.flatMap((_, target) => STEPS.map((steps) => ({ target, steps }))),
    banana: () =>
      Array.from({ length: lastSquare(course.board) }, (_, square) => ({ square })).filter(
        ({ square }) => !isOwn(square),
      ),
  };
  return ways[card]()
    .map((way) => ({ card, ...way }))
    .filter((play) => isLegal(course, game, play));
}

function staysPut({ board, rules }: Course, from: number, die: number): boolean {
  return rules.finish === "exact" && from + die > lastSquare(board);
}

/** Moves the player whose turn it is by a die that was rolled or picked. */
export function playDie(course: Course, game: PartyGame, die: number, random: Random): Played {
  const landing = new Landing(course, game.squares, game.cards);
  if (die <= HIGHEST_DRAWING_DIE) landing.owed.push(game.turn);
  return travel(course, game, landing, die, random);
}

/** Plays a card of the mover's, which must be legal. */
export function playCard(course: Course, game: PartyGame, play: CardPlay, random: Random): Played {
  const { card, steps = 0, target = 0, square = 0 } = play;
  const seat = game.turn;
  const landing = new Landing(course, game.squares, game.cards);
  const hand = landing.cards.hands[seat] as Card[];
  hand.splice(hand.indexOf(card), 1);
  if (card === "step") return travel(course, game, landing, steps, random, card);
  if (card === "shield") landing.cards.shields[seat] = true;
  if (card === "banana") landing.cards.bananas.push({ seat, square });
  if (card === "nudge") landing.nudge(target, steps);
  const at = landing.squareOf(seat);
  return conclude(course, game, landing, { seat, die: 0, from: at, landed: at, to: at, card }, random);
}

function travel(course: Course, game: Game, landing: Landing, die: number, random: Random, card?: Card): Played {
  const { board, rules } = course;
  const { turn: seat, dice } = game;
  const from = landing.squareOf(seat);
  const { landed, again, sixes, thirdSix } = advance(board, rules, from, game.sixes, die);
  const hasMoved = !thirdSix && !staysPut(course, from, die);
  landing.squares[seat] = landed ?? 0;
  if (hasMoved) landing.land(seat);

  const to = landing.squareOf(seat);
  const move: Move = { seat, die, from, landed, to, ...(card && { card }) };
  if (thirdSix) move.thirdSix = true;
  if (dice) move.other = dice[0] === die ? dice[1] : dice[0];
  const bumped = landing.squares.flatMap((square, other) => (square === to && other !== seat ? [other] : []));
  if (rules.bump && hasMoved && to > 0 && bumped.length > 0) move.bumped = bumped;
  for (const other of move.bumped ?? []) landing.squares[other] = 0;
  const turn = again ? seat : (seat + 1) % game.squares.length;
  return conclude(course, { ...game, turn, sixes }, landing, move, random);
}

function conclude({ board }: Course, game: Game, landing: Landing, move: Move, random: Random): Played {
  const { squares, cards, effects } = landing;
  const winner = squares.indexOf(lastSquare(board));
  if (winner < 0) landing.drawOwed(random);
  return {
    move: effects.length > 0 ? { ...move, effects } : move,
    game: {
      ...game,
      ...(winner >= 0 && { winner, turn: winner, sixes: 0 }),
      squares,
      cards,
      rollNo: game.rollNo + 1,
      dice: null,
    },
  };
}
