import { startSquare } from "../game/advance.ts";
import { walk } from "../game/beats.ts";
import { type Board, lastSquare } from "../game/board.ts";
import type { Rules } from "../game/rules.ts";
import { moveOf, stateOf } from "./chain.ts";
import { playedChain } from "./pick.ts";
import { expectedVisits } from "./solve.ts";

/**
 * How often one piece expects to land on each square in a game, indexed by square. A jump counts at both its ends,
 * and staying put does not count. The board must have no faults.
 */
export function expectedLandings(board: Board, rules: Rules): number[] {
  const chain = playedChain(board, rules);
  const visits = expectedVisits(chain, stateOf(rules, startSquare(rules)));
  const landings = Array<number>(lastSquare(board) + 1).fill(0);
  chain.forEach((steps, state) => {
    for (const step of steps) {
      if (walk({ board, rules }, moveOf(step)).length === 0) continue;
      for (const square of new Set([step.landed, step.to])) {
        (landings[square as number] as number) += (visits[state] as number) * step.chance;
      }
    }
  });
  return landings;
}
