import { rollDie, seededRandom } from "../../shared/game/random.ts";

/** Gives the faces put in with `load`, and seeded ones when those run out. */
export function loadedDie(seed = 1) {
  const random = seededRandom(seed);
  const faces: number[] = [];
  return {
    roll: () => faces.shift() ?? rollDie(random),
    load: (...next: number[]) => void faces.push(...next),
  };
}
