import type { Board } from "../game/board.ts";
import type { Game } from "../game/game.ts";
import type { Rules } from "../game/rules.ts";
import { type Cost, lineUp } from "./chain.ts";
import { playedChain } from "./pick.ts";
import { bumpingPlayouts } from "./playouts.ts";
import { nextTurnCost, race, stillGoing } from "./race.ts";

interface GameLength {
  /** False under `bump`, where the figures are a seeded estimate. */
  exact: boolean;
  /** The chance that the game ends in its first round, its second, and so on. A round is one turn each. */
  endsInRound: number[];
  /** The expected rolls of all players together, or the expected sum of `cost` if one is given. */
  mean: number;
}

/** How long an unfinished game goes on, from before its next roll; `newGame` gives a whole one. */
export function gameLength(board: Board, rules: Rules, game: Game, cost: Cost = () => 1): GameLength {
  const chain = playedChain(board, rules);
  const states = lineUp(rules, game);
  if (!rules.bump) {
    const { gains, endsInRound } = race(states, stillGoing(chain).after, nextTurnCost(chain, cost).after);
    return { exact: true, endsInRound, mean: sum(gains) };
  }
  const playouts = bumpingPlayouts(chain, rules, cost)(states);
  const endsInRound = Array<number>(Math.max(0, ...playouts.map(({ rounds }) => rounds))).fill(0);
  for (const { rounds } of playouts) (endsInRound[rounds - 1] as number) += 1 / playouts.length;
  const mean = playouts.length > 0 ? sum(playouts.map((playout) => playout.cost)) / playouts.length : Infinity;
  return { exact: false, endsInRound, mean };
}

function sum(figures: number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}
