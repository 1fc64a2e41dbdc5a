import type { Board } from "../../shared/game/board.ts";
import { distance, sample, spanOf, spineAt } from "./geometry.ts";

/** How many snake colours a world has. */
export const SKIN_COLOURS = 5;

/** A skin for each snake. Snakes that touch get different colours, or a child would follow the wrong one. */
export function skinsOf({ size, snakes }: Pick<Board, "size" | "snakes">): number[] {
  const spines = snakes.map(([from, to]) => sample(24, (share) => spineAt(spanOf(size, from, to), share)));
  const skins: number[] = [];
  for (const [index, spine] of spines.entries()) {
    const near = skins.filter((_, other) => spines[other]?.some((a) => spine.some((b) => distance(a, b) < 0.6)));
    let skin = index;
    while (skin < index + SKIN_COLOURS && near.some((other) => (skin - other) % SKIN_COLOURS === 0)) skin++;
    skins.push(skin);
  }
  return skins;
}
