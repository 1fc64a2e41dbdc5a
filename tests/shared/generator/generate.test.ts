import fc from "fast-check";
import { expect, it } from "vitest";
import { CLASSIC_RULES } from "../../../shared/game/rules.ts";
import { crossings, strokeOf } from "../../../shared/generator/composition.ts";
import { generateBoard, rollRange, type Wish } from "../../../shared/generator/generate.ts";
import { expectedRolls } from "../../../shared/odds/length.ts";
import { expectComposed } from "../game/composed.ts";

function expectGranted(wish: Wish) {
  const made = generateBoard(wish);
  if (!made.ok) return expect.unreachable();
  expect(made.value.size).toBe(wish.size);
  expect(Math.abs(expectedRolls(made.value, CLASSIC_RULES) / wish.rolls - 1)).toBeLessThanOrEqual(0.05);
  expectComposed(made.value);
}

it("makes a valid, composed board within 5% of any length in the range", () => {
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 12 }), fc.nat(1000), fc.nat(), (size, share, seed) => {
      const { shortest, longest } = rollRange(size);
      expectGranted({ size, seed, rolls: shortest + ((longest - shortest) * share) / 1000 });
    }),
    { seed: 1, numRuns: 30 },
  );
});

it.each([5, 6, 7, 8, 9, 10, 11, 12])(
  "reaches both ends of the range on size %i, and refuses what lies beyond",
  (size) => {
    const { shortest, longest } = rollRange(size);
    for (const rolls of [shortest, longest]) expectGranted({ size, rolls, seed: size });
    for (const rolls of [shortest - 1, longest + 1, Number.NaN]) {
      expect(generateBoard({ size, rolls, seed: 1 })).toEqual({ ok: false, shortest, longest });
    }
  },
);

it("gives the same board for the same seed only", () => {
  const made = (seed: number) => generateBoard({ size: 8, rolls: 30, seed });
  expect(made(1)).toEqual(made(1));
  expect(made(1)).not.toEqual(made(2));
});

it("counts two jumps as crossing only where their lines meet", () => {
  expect(crossings([strokeOf(5, [1, 25]), strokeOf(5, [21, 5])])).toBe(1);
  expect(crossings([strokeOf(5, [1, 9]), strokeOf(5, [21, 5])])).toBe(0);
});
