import type { Move } from "../game/game.ts";
import { FACES } from "../game/random.ts";

export type Fairness =
  | { verdict: "too-few"; rolls: number }
  | {
      /** Fair dice give an unusual spread about one time in 20, and a rare one about one time in 1,000. */
      verdict: "usual" | "unusual" | "rare";
      rolls: number;
      /** The chance that a fair die gives a spread at least this uneven. */
      asUneven: number;
      exact: boolean;
    };

/** Three for each face. With fewer, even a badly loaded die would mostly pass. */
export const FEWEST_ROLLS_TO_TELL = 18;
const MOST_EXACT_ROLLS = 60;

/** How often a seat threw each face, from 1 to 6. Under `pick` both dice count: the picked ones alone are not fair. */
export function faceCounts(moves: readonly Move[], seat: number): number[] {
  const dice = moves.flatMap((move) => (move.seat === seat && !move.card ? [move.die, move.other] : []));
  return FACES.map((face) => dice.filter((die) => die === face).length);
}

/** Pearson's test of six counts. */
export function fairness(counts: readonly number[]): Fairness {
  const rolls = counts.reduce((total, count) => total + count, 0);
  if (rolls < FEWEST_ROLLS_TO_TELL) return { verdict: "too-few", rolls };
  const squares = counts.reduce((total, count) => total + count * count, 0);
  const exact = rolls <= MOST_EXACT_ROLLS;
  const asUneven = exact ? multinomialTail(rolls, squares) : chiSquaredTail((6 * squares) / rolls - rolls);
  return { verdict: asUneven < 0.001 ? "rare" : asUneven < 0.05 ? "unusual" : "usual", rolls, asUneven, exact };
}

/** The chance that the squares of six fair counts add up to `squares` or more. */
function multinomialTail(allRolls: number, allSquares: number): number {
  const known = new Map<number, number>();
  const tail = (faces: number, rolls: number, squares: number): number => {
    if (squares * faces <= rolls * rolls) return 1;
    if (squares > rolls * rolls) return 0;
    const key = (squares * (allRolls + 1) + rolls) * 7 + faces;
    let total = known.get(key);
    if (total !== undefined) return total;
    total = 0;
    // The next face's count is binomial.
    for (let count = 0, chance = (1 - 1 / faces) ** rolls; count <= rolls; count++) {
      total += chance * tail(faces - 1, rolls - count, squares - count * count);
      chance *= (rolls - count) / (count + 1) / (faces - 1);
    }
    known.set(key, total);
    return total;
  };
  return Math.min(1, tail(6, allRolls, allSquares));
}

/** With five degrees of freedom, by the series for the incomplete gamma function. */
function chiSquaredTail(statistic: number): number {
  // The tail is below 1e-15 from here on, and the series would underflow further out.
  if (statistic > 80) return 0;
  const half = statistic / 2;
  let below = 0;
  let term = (half ** 2.5 * Math.exp(-half)) / ((15 / 8) * Math.sqrt(Math.PI));
  for (let power = 3.5; below + term > below; power++) {
    below += term;
    term *= half / power;
  }
  return Math.max(0, 1 - below);
}
