import { type Advance, advance, type Square } from "../game/advance.ts";
import { type Board, lastSquare } from "../game/board.ts";
import type { Game, Move } from "../game/game.ts";
import { FACES } from "../game/random.ts";
import type { Rules } from "../game/rules.ts";

/** One way in which a roll can go. */
export interface Transition extends Advance {
  from: Square;
  die: number;
  /** The state that it leads to. */
  next: number;
  chance: number;
}

/** One piece's Markov chain: each state's steps, by face. The finish is the state just past the end. */
export type Chain = Transition[][];

/** What a step adds to a total, such as one roll or its milliseconds. */
export type Cost = (step: Transition) => number;

/** How many states a square has: one for each count of sixes that the rules tell apart. */
function statesPerSquare(rules: Rules): number {
  return rules.threeSixes && rules.sixRollsAgain ? 3 : 1;
}

/** States are numbered in the order of their squares, a locked piece first. */
export function stateOf(rules: Rules, square: Square, sixes = 0): number {
  return ((square ?? -1) + 1) * statesPerSquare(rules) + sixes;
}

/** Each piece's state in the order of play, the mover first. */
export function lineUp(rules: Rules, { squares, turn, sixes }: Game): number[] {
  const inOrder = [...squares.slice(turn), ...squares.slice(0, turn)];
  return inOrder.map((square, place) => stateOf(rules, square, place === 0 ? sixes : 0));
}

/** The chain of a piece that is moved by one fair die. */
export function oneDieChain(board: Board, rules: Rules): Chain {
  const depth = statesPerSquare(rules);
  return Array.from({ length: stateOf(rules, lastSquare(board)) }, (_, state) => {
    const from = state < depth ? null : Math.floor(state / depth) - 1;
    return FACES.map((die) => {
      const { landed, to, again, sixes, thirdSix } = advance(board, rules, from, state % depth, die);
      return { from, die, landed, to, again, sixes, thirdSix, next: stateOf(rules, to, sixes), chance: 1 / 6 };
    });
  });
}

/** The mean of `cost` over one roll. */
export function mean(steps: readonly Transition[], cost: Cost): number {
  return steps.reduce((total, step) => total + step.chance * cost(step), 0);
}

/** A step as a move of the first seat. */
export function moveOf({ die, from, landed, to, thirdSix }: Transition): Move {
  return { seat: 0, die, from, landed, to, thirdSix: thirdSix || undefined };
}
