import type { Chain, Cost, Transition } from "./chain.ts";

/** A figure for a piece that stands in `state` now, `turns` of its own turns later. */
type Figure = (turns: number, state: number) => number;

interface Forecast {
  after: Figure;
  /** From this many turns on, each turn multiplies every figure by `ratio`. */
  steadyFrom: number;
  ratio: number;
}

/** A whole turn from one state, extra rolls and all. */
interface Turn {
  /** The states in which it can end, short of the finish, and their chances. */
  ends: number[];
  chances: number[];
  cost: number;
}

/** A run of sixes is followed until it is this unlikely. */
const NEGLIGIBLE = 1e-16;
/** How closely a row must be a multiple of the one before, for all later rows to be taken as such. */
const TOLERANCE = 1e-14;
/** Bounds the memory that an absurd board can take. */
const MOST_ROWS = 10_000;

/** The chance that the piece has not finished. */
export function stillGoing(chain: Chain): Forecast {
  const turns = chain.map((_, state) => turnFrom(chain, state, () => 0));
  return forecast(turns, new Float64Array(chain.length).fill(1));
}

/** The expected cost of the piece's next turn, which is nothing once it has finished. */
export function nextTurnCost(chain: Chain, cost: Cost): Forecast {
  const turns = chain.map((_, state) => turnFrom(chain, state, cost));
  const costs = Float64Array.from(turns, (turn) => turn.cost);
  return forecast(turns, costs);
}

function turnFrom(chain: Chain, start: number, cost: Cost): Turn {
  const ends = new Map<number, number>();
  let total = 0;
  const roll = (state: number, reached: number): void => {
    for (const step of chain[state] as Transition[]) {
      const chance = reached * step.chance;
      total += chance * cost(step);
      if (step.next === chain.length) continue;
      if (!step.again) ends.set(step.next, (ends.get(step.next) ?? 0) + chance);
      else if (chance > NEGLIGIBLE) roll(step.next, chance);
    }
  };
  roll(start, 1);
  return { ends: [...ends.keys()], chances: [...ends.values()], cost: total };
}

/** One row of figures for each turn. Sooner or later each row is the last one times a fixed ratio, and the table ends. */
function forecast(turns: Turn[], first: Float64Array): Forecast {
  const tolerance = TOLERANCE * Math.max(...first);
  const rows = [first];
  for (let row = first; ; ) {
    const next = oneTurnLater(turns, row);
    const ratio = largest(next) / largest(row) || 0;
    if (rows.length === MOST_ROWS || isMultiple(next, ratio, row, tolerance)) {
      const steadyFrom = rows.length;
      const after: Figure = (later, state) =>
        rows[later]?.[state] ?? (next[state] as number) * ratio ** (later - steadyFrom);
      return { after, steadyFrom, ratio };
    }
    rows.push(next);
    row = next;
  }
}

function oneTurnLater(turns: Turn[], row: Float64Array): Float64Array {
  const next = new Float64Array(row.length);
  for (let state = 0; state < row.length; state++) {
    const { ends, chances } = turns[state] as Turn;
    let sum = 0;
    for (let end = 0; end < ends.length; end++) sum += (chances[end] as number) * (row[ends[end] as number] as number);
    next[state] = sum;
  }
  return next;
}

function largest(row: Float64Array): number {
  return row.reduce((most, figure) => Math.max(most, figure));
}

function isMultiple(next: Float64Array, ratio: number, row: Float64Array, tolerance: number): boolean {
  return next.every((figure, state) => Math.abs(figure - ratio * (row[state] as number)) <= tolerance);
}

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
