import { seededRandom } from "../game/random.ts";
import type { Rules } from "../game/rules.ts";
import { type Chain, type Cost, stateOf, type Transition } from "./chain.ts";

interface Playout {
  /** The winner's place in the order of play. */
  winner: number;
  rounds: number;
  cost: number;
}

const GAMES = 2000;
/** On a very slow board fewer games are played, so that a phone does not stall. */
const MOST_ROLLS = 300_000;
/** Every step's chance is a whole number of 36ths, with one die or with two. */
const WAYS = 36;

let drawn: Uint8Array | undefined;

/** Drawing a roll costs more than playing it, so every estimate reads the same seeded ones. */
function seededRolls(): Uint8Array {
  const random = seededRandom(1);
  drawn ??= new Uint8Array(MOST_ROLLS).map(() => random(WAYS));
  return drawn;
}

/** Under `bump` the pieces meet, so games are played out from their states. */
export function bumpingPlayouts(chain: Chain, rules: Rules, cost: Cost): (states: number[]) => Playout[] {
  const ways = chain.flat().flatMap((step) => Array<Transition>(Math.round(step.chance * WAYS)).fill(step));
  const nexts = Int16Array.from(ways, (step) => step.next);
  const agains = Uint8Array.from(ways, (step) => Number(step.again));
  const costs = Float64Array.from(ways, cost);
  const squares = Uint8Array.from(chain, (steps) => steps[0]?.from ?? 0);
  const rolls = seededRolls();
  const finish = chain.length;
  const home = stateOf(rules, 0);

  return (states) => {
    const playouts: Playout[] = [];
    const pieces = Int16Array.from(states);
    let mover = 0;
    let rounds = 1;
    let total = 0;
    for (let roll = 0; roll < MOST_ROLLS && playouts.length < GAMES; roll++) {
      const way = (pieces[mover] as number) * WAYS + (rolls[roll] as number);
      const next = nexts[way] as number;
      total += costs[way] as number;
      if (next === finish) {
        playouts.push({ winner: mover, rounds, cost: total });
        pieces.set(states);
        mover = total = 0;
        rounds = 1;
        continue;
      }
      const square = squares[next];
      for (let other = 0; square && other < pieces.length; other++) {
        if (squares[pieces[other] as number] === square) pieces[other] = home;
      }
      pieces[mover] = next;
      if (!agains[way] && ++mover === pieces.length) {
        mover = 0;
        rounds++;
      }
    }
    return playouts;
  };
}
