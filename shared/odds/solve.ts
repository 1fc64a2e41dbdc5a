import { type Chain, type Cost, mean, type Transition } from "./chain.ts";

/** A state once all higher ones have been folded into it. */
interface Folded {
  /** The chance of going to each state, and last of all to the finish. */
  to: Float64Array;
  /** Where `to` is not 0, which is in few places. */
  links: number[];
  /** The lower states that link to this one. */
  sources: number[];
  /** The chance of going to a lower state or the finish: 0 in a trap. */
  leaves: number;
}

/**
 * Gaussian elimination from the top state down, in the form of Grassmann, Taksar and Heyman. It never subtracts,
 * so a board that takes 1e15 rolls is solved as quickly and to as many digits as one that takes 30.
 */
function fold(chain: Chain): Folded[] {
  const finish = chain.length;
  const width = finish + 1;
  const cells = new Float64Array(finish * width);
  const states = chain.map(
    (_, state): Folded => ({
      to: cells.subarray(state * width, (state + 1) * width),
      links: [],
      sources: [],
      leaves: 0,
    }),
  );
  function add(from: number, next: number, chance: number): void {
    const cell = from * width + next;
    if (cells[cell] === 0 && chance > 0) {
      states[from]?.links.push(next);
      if (next > from && next < finish) states[next]?.sources.push(from);
    }
    (cells[cell] as number) += chance;
  }
  function foldIn(top: number): void {
    const folded = states[top] as Folded;
    const { to, links, sources } = folded;
    const exits = links.filter((next) => next < top || next === finish);
    for (const exit of exits) folded.leaves += to[exit] as number;
    for (const source of sources) {
      const enters = cells[source * width + top] as number;
      if (!folded.leaves) add(source, finish, enters);
      for (let index = 0; index < exits.length; index++) {
        const exit = exits[index] as number;
        add(source, exit, enters * ((to[exit] as number) / folded.leaves));
      }
    }
  }
  chain.forEach((steps, state) => {
    for (const { next, chance } of steps) add(state, next, chance);
  });
  for (let top = finish - 1; top >= 0; top--) foldIn(top);
  return states;
}

/** From each state, the expected sum of `cost` on the way to the finish: Infinity where a piece may never get there. */
export function expectedTotals(chain: Chain, cost: Cost): Float64Array {
  const states = fold(chain);
  const totals = new Float64Array(chain.length + 1);
  // Going down finds the cost until a piece first drops below each state; going up adds what is left from there.
  for (let state = chain.length - 1; state >= 0; state--) {
    const folded = states[state] as Folded;
    totals[state] =
      (mean(chain[state] as Transition[], cost) + weighted(folded, totals, state + 1, chain.length)) / folded.leaves;
  }
  states.forEach((folded, state) => {
    if (folded.leaves) (totals[state] as number) += weighted(folded, totals, 0, state) / folded.leaves;
  });
  return totals;
}

/** How many rolls a piece expects to make from each state. The same two sweeps as `expectedTotals`, transposed. */
export function expectedVisits(chain: Chain, start: number): Float64Array {
  const states = fold(chain);
  const visits = new Float64Array(chain.length);
  const spread = (state: number, amount: number, first: number, end: number): void => {
    const { to } = states[state] as Folded;
    for (let other = first; other < end; other++) (visits[other] as number) += amount * (to[other] as number);
  };
  visits[start] = 1;
  for (let state = start; state >= 0; state--) {
    const arrivals = visits[state];
    if (arrivals) spread(state, arrivals / (states[state] as Folded).leaves, 0, state);
  }
  states.forEach(({ leaves }, state) => {
    if (!visits[state]) return;
    visits[state] /= leaves;
    spread(state, visits[state], state + 1, chain.length);
  });
  return visits;
}

function weighted({ to, links }: Folded, values: Float64Array, first: number, end: number): number {
  let sum = 0;
  for (const state of links)
    if (state >= first && state < end) sum += (to[state] as number) * (values[state] as number);
  return sum;
}
