import type { Figure } from "./turns.ts";

interface Race {
  /** What each piece expects to gain before the game ends, in the order of play. */
  gains: number[];
  /** The chance that the game ends in its first round, its second, and so on. */
  endsInRound: number[];
  /** The chance that it outlasts the rounds that were followed. */
  undecided: number;
}

/** A race is followed until it is this unlikely to be still on. */
const OVER = 1e-11;
/** Only pieces that are placed in a trap, or on an absurd board, go on this long. */
const MOST_ROUNDS = 200_000;

/** Pieces that never meet are independent: a turn is played if every other piece is still going, which is a product. */
export function race(states: number[], going: Figure, gain: Figure, rounds = MOST_ROUNDS): Race {
  const gains = states.map(() => 0);
  const each = states.map(() => 1);
  const endsInRound: number[] = [];
  let all = 1;
  for (let round = 0; all > OVER && round < rounds; round++) {
    const before = all;
    for (let place = 0; place < states.length && all > 0; place++) {
      const state = states[place] as number;
      const others = all / (each[place] as number);
      (gains[place] as number) += others * gain(round, state);
      each[place] = going(round + 1, state);
      all = others * (each[place] as number);
    }
    // Rounding can leave a round in which nobody can win a hair below zero.
    endsInRound.push(Math.max(0, before - all));
  }
  return { gains, endsInRound, undecided: all };
}
