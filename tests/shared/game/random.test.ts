import { expect, it } from "vitest";
import { FACES, randomText, rollDie, secureRandom, seededRandom } from "../../../shared/game/random.ts";

/** A source that gives these words over and over, in the order in which they are read. */
function sourceOf(words: number[]) {
  return {
    getRandomValues: (into: Uint32Array) => into.set(into.map((_, at) => words[at % words.length] ?? 0).reverse()),
  };
}

it("throws away the four words that would favour the low faces", () => {
  const random = secureRandom(sourceOf([...[1, 2, 3, 4, 5].map((below) => 2 ** 32 - below), 0]));
  expect([rollDie(random), rollDie(random)]).toEqual([6, 1]);
});

it("asks its source for more words when they run out", () => {
  let asked = 0;
  const random = secureRandom({ getRandomValues: (words) => words.fill(asked++) });
  expect(new Set(Array.from({ length: 600 }, () => rollDie(random)))).toEqual(new Set([1, 2, 3]));
});

it("rolls every pair of faces equally often", () => {
  const random = seededRandom(7);
  const pairs = Array.from({ length: 36_000 }, () => 10 * rollDie(random) + rollDie(random));
  const counts = FACES.flatMap((one) => FACES.map((other) => pairs.filter((pair) => pair === 10 * one + other).length));
  // Chi-squared with 35 degrees of freedom passes 66.6 one time in 1,000.
  expect(counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6);
});

it("repeats itself for the same seed only", () => {
  const text = (seed: number) => randomText(seededRandom(seed), 20);
  expect(text(1)).toMatch(/^[A-Za-z0-9]{20}$/);
  expect(text(1)).toBe(text(1));
  expect(text(1)).not.toBe(text(2));
});
