import type { Board } from "../game/board.ts";
import { type Game, play } from "../game/game.ts";
import type { Rules } from "../game/rules.ts";
import { type Chain, lineUp } from "./chain.ts";
import { bestPick, playedChain } from "./pick.ts";
import { bumpingPlayouts } from "./playouts.ts";
import { race, stillGoing } from "./race.ts";

export interface Odds {
  /** False under `bump`, where the chances are a seeded estimate. */
  exact: boolean;
  /** By seat. Under `pick`, everyone is taken to play for the fewest turns. */
  winChances(game: Game): number[];
}

/** From the pieces' states to their chances, both in the order of play. */
type Chances = (states: number[]) => number[];

/** The slow part, done once for a game. The board must have no faults. */
export function prepareOdds(board: Board, rules: Rules): Odds {
  const chain = playedChain(board, rules);
  const chances = rules.bump ? estimated(chain, rules) : exact(chain);

  function winChances(game: Game): number[] {
    const { squares, turn, winner, sixes, dice } = game;
    if (winner !== null) return squares.map((_, seat) => Number(seat === winner));
    if (dice) {
      const die = dice[bestPick(board, rules, squares[turn] ?? null, sixes, dice)];
      return winChances(play(board, rules, game, die).game);
    }
    const inOrder = chances(lineUp(rules, game));
    return squares.map((_, seat) => inOrder[(seat - turn + squares.length) % squares.length] as number);
  }
  return { exact: !rules.bump, winChances };
}

function exact(chain: Chain): Chances {
  const { after: going, steadyFrom, ratio } = stillGoing(chain);
  const finishes = (turns: number, state: number): number => Math.max(0, going(turns, state) - going(turns + 1, state));
  return (states) => {
    const { gains, undecided } = race(states, going, finishes, steadyFrom);
    // From here on all pieces are equally likely to finish in a turn, and only their order tells them apart.
    const weights = states.map((_, place) => ratio ** place);
    const total = weights.reduce((sum, weight) => sum + weight);
    return gains.map((gain, place) => gain + (undecided * (weights[place] as number)) / total);
  };
}

function estimated(chain: Chain, rules: Rules): Chances {
  const playOut = bumpingPlayouts(chain, rules, () => 0);
  return (states) => {
    const playouts = playOut(states);
    // One more game is shared by all, so that a sample never claims a certainty.
    const wins = states.map(() => 1 / states.length);
    for (const { winner } of playouts) (wins[winner] as number)++;
    return wins.map((won) => won / (playouts.length + 1));
  };
}
