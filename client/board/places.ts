import { centreOf, type Point } from "../art/geometry.ts";

/** Where a piece stands, and how many squares wide it is. */
export interface Place extends Point {
  scale: number;
}

/** For one to four pieces on a square: their width, then each one's offset from its centre. All avoid the number. */
// biome-ignore format: one line for each size of crowd
const CROWDS: [scale: number, ...offsets: [number, number][]][] = [
  [0.86, [0.09, 0.15]],
  [0.62, [-0.22, 0.22], [0.3, -0.02]],
  [0.54, [-0.28, 0.16], [0.22, 0.3], [0.3, -0.2]],
  [0.5, [-0.1, 0], [0.35, -0.14], [-0.33, 0.41], [0.22, 0.35]],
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
  return { x: size * (0.33 + 0.1 * seat), y: size * 1.055, scale: size * 0.078 };
}

interface PiecePosition {
  seat: number;
  at: number | null;
}

export function placeOf(size: number, { seat, at }: PiecePosition, everyone: readonly PiecePosition[]): Place {
  if (!at) return placeInTray(size, seat);
  const crowd = everyone.filter((other) => other.at === at);
  return placeOn(size, at, crowd.filter((other) => other.seat < seat).length, crowd.length);
}
