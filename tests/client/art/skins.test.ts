import { expect, test } from "vitest";
import { SKIN_COLOURS, skinsOf } from "../../../client/art/skins.ts";

// biome-ignore format: a row of jumps reads best on one line
const APART = [[99, 82], [97, 84], [95, 86], [93, 88]];

test("snakes that lie apart take the colours in turn", () => {
  expect(skinsOf({ size: 10, snakes: APART })).toEqual([0, 1, 2, 3]);
});

test("two snakes that cross never share a colour", () => {
  const skins = skinsOf({ size: 10, snakes: [[41, 5], ...APART, [45, 1]] });
  expect(skins[5] % SKIN_COLOURS).not.toBe(skins[0] % SKIN_COLOURS);
});
