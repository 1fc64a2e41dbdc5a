import { type Chain, type Cost, mean, type Step } from "./chain.ts";

/** A state once all higher ones have been folded into it. */
interface Folded {
  /** The chance of going to each state, and last of all to the finish. */
  to: Float64Array;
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
  const states = chain.map((steps, state) => {
    const to = cells.subarray(state * width, (state + 1) * width);
    for (const { next, chance } of steps) (to[next] as number) += chance;
    return { to, leaves: 0 };
  });
  for (let top = finish - 1; top >= 0; top--) {
    const folded = states[top] as Folded;
    const exits = [finish];
    for (let lower = 0; lower < top; lower++) if (folded.to[lower]) exits.push(lower);
    for (const exit of exits) folded.leaves += folded.to[exit] as number;
    for (let lower = 0; lower < top; lower++) {
      const enters = cells[lower * width + top];
      if (!enters) continue;
      for (const exit of exits) {
        const share = folded.leaves ? (folded.to[exit] as number) / folded.leaves : 1;
        (cells[lower * width + exit] as number) += enters * share;
      }
    }
  }
  return states;
}

/** From each state, the expected sum of `cost` on the way to the finish: Infinity where a piece may never get there. */
export function expectedTotals(chain: Chain, cost: Cost): Float64Array {
  const states = fold(chain);
  const totals = new Float64Array(chain.length + 1);
  // Going down finds the cost until a piece first drops below each state; going up adds what is left from there.
  for (let state = chain.length - 1; state >= 0; state--) {
    const { to, leaves } = states[state] as Folded;
    totals[state] = (mean(chain[state] as Step[], cost) + weighted(to, totals, state + 1, chain.length)) / leaves;
  }
  states.forEach(({ to, leaves }, state) => {
    if (leaves) (totals[state] as number) += weighted(to, totals, 0, state) / leaves;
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

function weighted(chances: Float64Array, values: Float64Array, first: number, end: number): number {
  let sum = 0;
  for (let state = first; state < end; state++) {
    const chance = chances[state];
    if (chance) sum += chance * (values[state] as number);
  }
  return sum;
}
