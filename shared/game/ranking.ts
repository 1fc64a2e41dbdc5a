import type { Game, Move } from "./game.ts";

/**
 * The seats in their places: the furthest piece first, and of several on one square the one that got there first.
 * 0 is ahead of locked, and pieces that have never moved are in the order of play.
 */
export function ranking({ squares }: Pick<Game, "squares">, first: number, moves: readonly Move[]): number[] {
  const seats = squares.map((_, place) => (first + place) % squares.length);
  const arrivals = squares.map(() => -1);
  moves.forEach(({ seat, from, to, bumped = [], effects = [] }, index) => {
    for (const moved of from === to ? bumped : [seat, ...bumped]) arrivals[moved] = index;
    for (const effect of effects) if (effect.from !== effect.to) arrivals[effect.seat] = index;
  });
  const reached = (seat: number): number => squares[seat] ?? -1;
  return seats.sort((a, b) => reached(b) - reached(a) || (arrivals[a] as number) - (arrivals[b] as number));
}
