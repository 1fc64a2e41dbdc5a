import { SMALLEST_SIZE } from "../../shared/game/board.ts";
import { centreOf, type Point } from "../art/geometry.ts";

/** Where a piece stands, and how many squares wide it is. */
export interface Place extends Point {
  scale: number;
}

/** For one to four pieces on a square: their width, then each one's offset, from the back. Every face avoids the number. */
// biome-ignore format: one line for each size of crowd
const CROWDS: [scale: number, ...offsets: [number, number][]][] = [
  [1.02, [0.15, 0.02]],
  [0.8, [0.28, -0.02], [-0.2, 0.2]],
  [0.7, [0.27, -0.2], [-0.24, 0.24], [0.26, 0.3]],
  [0.57, [0.4, -0.28], [-0.08, -0.02], [-0.36, 0.42], [0.3, 0.36]],
];

/** The place of the `rank`th of `crowd` pieces on a square. */
export function placeOn(size: number, square: number, rank = 0, crowd = 1): Place {
  const { x, y } = centreOf(size, square);
  const [scale, ...offsets] = CROWDS[crowd - 1] ?? [0.48];
  const [dx, dy] = offsets[rank] ?? [0, 0];
  // The smaller the squares, the more of one a piece must fill to be found. It grows upwards from its feet.
  const growth = scale * 0.025 * (size - SMALLEST_SIZE);
  return { x: x + dx, y: y + dy - growth / 2, scale: scale + growth };
}

/** Each seat has its own place in the tray, which is the same size under every board. */
export function placeInTray(size: number, seat: number): Place {
  return { x: size * (0.33 + 0.1 * seat), y: size * 1.047, scale: size * 0.085 };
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
