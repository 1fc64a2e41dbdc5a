const DICE = [1, 2, 3, 4, 5, 6];
const SWEEPS = 200;

/**
 * Two players' chances under Classic rules or Pick a die, by plain value iteration with none of the product's code.
 * The function that it returns gives the mover's chance, with `dice` on the table if there are any.
 */
export function referenceOdds({ size, snakes, ladders }, { pick = false } = {}) {
  const last = size * size;
  const jumps = new Map([...snakes, ...ladders]);
  const squares = Array.from({ length: last }, (_, square) => square);
  const ends = squares.map((from) =>
    DICE.map((die) => (from + die > last ? from : (jumps.get(from + die) ?? from + die))),
  );

  const turns = Array(last + 1).fill(0);
  const turnsAfter = (from, die) => {
    const to = ends[from][die - 1];
    return turns[to] + (die === 6 && to !== last ? 0 : 1);
  };
  const better = (from, one, other) => (turnsAfter(from, one) <= turnsAfter(from, other) ? one : other);
  const played = (from) => (pick ? DICE.flatMap((one) => DICE.map((other) => better(from, one, other))) : DICE);
  const mean = (dice, value) => dice.reduce((sum, die) => sum + value(die), 0) / dice.length;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const from of squares) turns[from] = mean(played(from), (die) => turnsAfter(from, die));
  }

  const wins = squares.map(() => new Float64Array(last));
  const winsAfter = (mover, other, die) => {
    const to = ends[mover][die - 1];
    return to === last ? 1 : die === 6 ? wins[to][other] : 1 - wins[other][to];
  };
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const mover of squares) {
      const dice = played(mover);
      for (const other of squares) wins[mover][other] = mean(dice, (die) => winsAfter(mover, other, die));
    }
  }
  return (mover, other, dice = undefined) =>
    dice ? winsAfter(mover, other, better(mover, ...dice)) : wins[mover][other];
}

export const percent = (chance: number) => `${Math.round(100 * chance)}%`;

export const shownChances = (page) => page.locator(".player .spoken", { hasText: "to win" });

/** What `shownChances` reads when the first of two players has this chance. */
export const bothChances = (first: number) => [first, 1 - first].map((chance) => `${percent(chance)} to win`);
