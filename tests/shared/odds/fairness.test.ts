import { expect, it } from "vitest";
import { FACES, rollDie, seededRandom } from "../../../shared/game/random.ts";
import { faceCounts, fairness } from "../../../shared/odds/fairness.ts";
import { expectMean } from "../game/simulate.ts";

function asUneven(counts: number[]) {
  const found = fairness(counts);
  return found.verdict === "too-few" ? Number.NaN : found.asUneven;
}

it("counts one seat's faces, and both dice of a pick", () => {
  const move = { from: 0, landed: 0, to: 0 };
  const moves = [
    { ...move, seat: 0, die: 6, other: 2 },
    { ...move, seat: 1, die: 3 },
    { ...move, seat: 0, die: 2, other: 2 },
  ];
  expect(faceCounts(moves, 0)).toEqual([0, 3, 0, 0, 0, 1]);
  expect(faceCounts(moves, 1)).toEqual([0, 0, 1, 0, 0, 0]);
});

it("says when there are too few rolls to tell", () => {
  expect(fairness([0, 0, 0, 0, 0, 0])).toEqual({ verdict: "too-few", rolls: 0 });
  expect(fairness([9, 2, 2, 2, 1, 1])).toEqual({ verdict: "too-few", rolls: 17 });
});

it("is exact for the most and the least even spreads", () => {
  expect(fairness([3, 3, 3, 3, 3, 3])).toEqual({ verdict: "usual", rolls: 18, asUneven: 1, exact: true });
  expect(asUneven([0, 0, 0, 0, 0, 18]) * 6 ** 17).toBeCloseTo(1, 10);
});

it("agrees with how often a fair die is as uneven", () => {
  const random = seededRandom(1);
  const squares = (counts: number[]) => counts.reduce((total, count) => total + count * count, 0);
  const spreads = Array.from({ length: 10_000 }, () => {
    const dice = Array.from({ length: 24 }, () => rollDie(random));
    return squares(FACES.map((face) => dice.filter((die) => die === face).length));
  });
  for (const counts of [
    [5, 3, 4, 6, 2, 4],
    [8, 1, 4, 6, 2, 3],
    [10, 1, 4, 4, 2, 3],
  ]) {
    expectMean(
      spreads.map((spread) => Number(spread >= squares(counts))),
      asUneven(counts),
    );
  }
});

it("approximates a long run by chi-squared, and says so", () => {
  // The statistic is 11.08, and the 5% point of five degrees of freedom is 11.07.
  expect(asUneven([123, 77, 105, 95, 100, 100])).toBeCloseTo(0.05, 3);
  expect(fairness([100, 100, 100, 100, 100, 100])).toEqual({ verdict: "usual", rolls: 600, asUneven: 1, exact: false });
  expect(fairness([125, 75, 100, 100, 100, 100]).verdict).toBe("unusual");
  expect(fairness([0, 0, 0, 0, 0, 5000])).toMatchObject({ verdict: "rare", asUneven: 0 });
});
