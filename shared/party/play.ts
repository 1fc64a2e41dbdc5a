import { destination, lastSquare } from "../game/board.ts";
import { type Card, FIRST_CARDS } from "../game/cards.ts";
import { type CardPlay, type Game, type Move, type PartyGame, type Played, play } from "../game/game.ts";
import type { Random } from "../game/random.ts";
import { anyCard, Landing, slipFrom } from "./landing.ts";
import { type Course, isTrap } from "./outlook.ts";

const STEPS = [1, 2, 3];
const HIGHEST_DRAWING_DIE = 2;

export function deal(game: Game, random: Random): PartyGame {
  const hands = game.squares.map(() => Array.from({ length: FIRST_CARDS }, () => anyCard(random)));
  return { ...game, cards: { hands, shields: hands.map(() => false), bananas: [] } };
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
    .filter((each) => isLegal(course, game, each));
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
export function playCard(course: Course, game: PartyGame, chosen: CardPlay, random: Random): Played {
  const { card, steps = 0, target = 0, square = 0 } = chosen;
  const seat = game.turn;
  const landing = new Landing(course, game.squares, game.cards);
  const hand = landing.cards.hands[seat] as Card[];
  hand.splice(hand.indexOf(card), 1);
  if (card === "step") return travel(course, game, landing, steps, random, card);
  if (card === "shield") landing.cards.shields[seat] = true;
  if (card === "banana") landing.cards.bananas.push({ seat, square });
  if (card === "nudge") landing.nudge(target, steps);
  const at = landing.squareOf(seat);
  const move = { seat, die: 0, from: at, landed: at, to: at, card };
  return conclude(course, { ...game, rollNo: game.rollNo + 1 }, landing, move, random);
}

/** The walk is as in any game. Its jump and its bump wait for the shields and bananas. */
function travel(course: Course, game: Game, landing: Landing, die: number, random: Random, card?: Card): Played {
  const { board, rules } = course;
  const walked = play({ ...board, snakes: [], ladders: [] }, { ...rules, bump: false }, game, die);
  const { seat, from, landed, thirdSix } = walked.move;
  const hasMoved = !thirdSix && !staysPut(course, from ?? 0, die);
  landing.squares[seat] = landed ?? 0;
  if (hasMoved) landing.land(seat);

  const to = landing.squareOf(seat);
  const move: Move = { ...walked.move, to, ...(card && { card }) };
  const bumped = landing.squares.flatMap((square, other) => (square === to && other !== seat ? [other] : []));
  if (rules.bump && hasMoved && to > 0 && bumped.length > 0) move.bumped = bumped;
  for (const other of move.bumped ?? []) landing.squares[other] = 0;
  return conclude(course, walked.game, landing, move, random);
}

function conclude({ board }: Course, game: Game, landing: Landing, move: Move, random: Random): Played {
  const { squares, cards, effects } = landing;
  const winner = squares.indexOf(lastSquare(board));
  if (winner < 0) landing.drawOwed(random);
  return {
    move: effects.length > 0 ? { ...move, effects } : move,
    game: { ...game, ...(winner >= 0 && { winner, turn: winner, sixes: 0 }), squares, cards },
  };
}
