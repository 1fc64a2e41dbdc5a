import { centreOf, type Point } from "./geometry.ts";

/** Where a piece stands, and how many squares wide it is. */
export interface Place extends Point {
  scale: number;
}

/** For one to four pieces on a square: their width, then each one's offset from its centre. All avoid the number. */
// biome-ignore format: one line for each size of crowd
const CROWDS: [scale: number, ...offsets: [number, number][]][] = [
  [0.82, [0.07, 0.17]],
  [0.6, [-0.22, 0.26], [0.28, 0.07]],
  [0.52, [-0.27, 0.13], [0.15, 0.33], [0.33, -0.1]],
  [0.48, [-0.1, 0.02], [0.33, 0.02], [-0.31, 0.39], [0.12, 0.39]],
];

/** The place of the `rank`th of `crowd` pieces on a square. */
export function placeOn(size: number, square: number, rank = 0, crowd = 1): Place {
  const { x, y } = centreOf(size, square);
  const [scale, ...offsets] = CROWDS[crowd - 1] ?? [0.48];
  const [dx, dy] = offsets[rank] ?? [0, 0];
  return { x: x + dx, y: y + dy, scale };
}

/** Each seat has its own place in the tray, which is the same size under every board. */
export function placeInTray(size: number, seat: number): Place {
  return { x: size * (0.27 + 0.105 * seat), y: size * 1.052, scale: size * 0.082 };
}

interface Standing {
  seat: number;
  at: number | null;
}

export function placeOf(size: number, { seat, at }: Standing, everyone: readonly Standing[]): Place {
  if (!at) return placeInTray(size, seat);
  const crowd = everyone.filter((other) => other.at === at);
  return placeOn(size, at, crowd.filter((other) => other.seat < seat).length, crowd.length);
}
