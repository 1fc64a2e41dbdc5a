import { startSquare } from "../game/advance.ts";
import type { Board } from "../game/board.ts";
import type { Rules } from "../game/rules.ts";
import { type Cost, oneDieChain, stateOf } from "./chain.ts";
import { playedChain, turnsEnded } from "./pick.ts";
import { expectedTotals } from "./solve.ts";

/** A board that takes longer than this is refused. */
export const MOST_EXPECTED_ROLLS = 1000;

/** For one piece alone, from the start. Under `pick`, two dice thrown together are one roll. */
export function expectedRolls(board: Board, rules: Rules): number {
  return fromStart(board, rules, () => 1);
}

/** For one piece alone, from the start. A turn includes its extra rolls. */
export function expectedTurns(board: Board, rules: Rules): number {
  return fromStart(board, rules, turnsEnded);
}

function fromStart(board: Board, rules: Rules, cost: Cost): number {
  return expectedTotals(playedChain(board, rules), cost)[stateOf(rules, startSquare(rules))] as number;
}

/** The luckiest game, or Infinity if the last square cannot be reached. */
export function fewestRolls(board: Board, rules: Rules): number {
  const chain = oneDieChain(board, rules);
  const rollsTo = new Map([[stateOf(rules, startSquare(rules)), 0]]);
  for (const [state, rolls] of rollsTo) {
    for (const { next } of chain[state] ?? []) if (!rollsTo.has(next)) rollsTo.set(next, rolls + 1);
  }
  return rollsTo.get(chain.length) ?? Infinity;
}
