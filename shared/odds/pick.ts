import { advance, type Square } from "../game/advance.ts";
import type { Board } from "../game/board.ts";
import type { Dice } from "../game/game.ts";
import type { Rules } from "../game/rules.ts";
import { type Chain, oneDieChain, stateOf, type Transition } from "./chain.ts";
import { expectedTotals } from "./solve.ts";

type Option = Pick<Transition, "die" | "again" | "next">;

/** Turns that differ by a smaller share than this differ only by rounding. */
const ROUNDING = 1e-12;
/** A handful is usual. The bound is for boards so slow that rounding could swap two picks for ever. */
const MOST_IMPROVEMENTS = 30;
const MOST_KEPT = 256;

const solved = new Map<string, Float64Array>();

export function turnsEnded(option: Option): number {
  return option.again ? 0 : 1;
}

/** Fewer expected turns win, and the bigger die breaks a tie. */
function prefers(turns: Float64Array, one: Option, other: Option): boolean {
  const afterOne = turnsEnded(one) + (turns[one.next] as number);
  const afterOther = turnsEnded(other) + (turns[other.next] as number);
  return one.die > other.die ? afterOne <= afterOther * (1 + ROUNDING) : afterOne * (1 + ROUNDING) < afterOther;
}

/** Gives each face its chance of being picked out of two dice, and says whether any chance changed. */
function pickBy(turns: Float64Array, chain: Chain): boolean {
  let changed = false;
  for (const steps of chain) {
    for (const step of steps) {
      const chance = steps.reduce((ways, other) => ways + (prefers(turns, step, other) ? 2 : 0), 1) / 36;
      changed ||= chance !== step.chance;
      step.chance = chance;
    }
  }
  return changed;
}

/** Policy iteration. A double forces its face, so no way of picking can be stuck where one die would not be. */
function solveTurns(board: Board, rules: Rules): Float64Array {
  const chain = oneDieChain(board, rules);
  for (let improvements = 0; ; improvements++) {
    const turns = expectedTotals(chain, turnsEnded);
    if (improvements === MOST_IMPROVEMENTS || !pickBy(turns, chain)) return turns;
  }
}

/** Keeps the solutions that were used last. Boards are told apart by their jumps, never by name or id. */
function fewestTurns(board: Board, rules: Rules): Float64Array {
  const key = JSON.stringify([board.size, board.snakes, board.ladders, rules]);
  const turns = solved.get(key) ?? solveTurns(board, rules);
  solved.delete(key);
  solved.set(key, turns);
  if (solved.size > MOST_KEPT) solved.delete(solved.keys().next().value as string);
  return turns;
}

/** Which of the two dice leaves the fewest expected turns. It takes no notice of the other pieces. */
export function bestPick(board: Board, rules: Rules, square: Square, sixes: number, dice: Dice): 0 | 1 {
  const option = (die: number): Option => {
    const after = advance(board, rules, square, sixes, die);
    return { die, again: after.again, next: stateOf(rules, after.to, after.sixes) };
  };
  return prefers(fewestTurns(board, rules), option(dice[1]), option(dice[0])) ? 1 : 0;
}

/** The chain of a piece as it is played: under `pick`, for the fewest turns. */
export function playedChain(board: Board, rules: Rules): Chain {
  const chain = oneDieChain(board, rules);
  if (rules.pick) pickBy(fewestTurns(board, rules), chain);
  return chain;
}
