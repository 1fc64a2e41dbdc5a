import { expect, test } from "vitest";
import { seededRandom } from "../../../shared/game/random.ts";
import { askedOf, copyOf, dealOptions, itemAt, itemCount, markAnswer } from "../../../shared/questions/items.ts";

const time = (step) => ({ kind: "sums", topic: "time", step });
const fractions = (upTo) => ({ kind: "sums", topic: "fractions", upTo });
const all = (source) => Array.from({ length: itemCount(source) }, (_, item) => itemAt(source, item));
const lines = (source) => all(source).map(({ prompt, right }) => `${prompt} is ${right}`);

function deals(source, rounds) {
  const random = seededRandom(1);
  return all(source).flatMap(({ right: [answer] }, item) =>
    Array.from({ length: rounds }, () => ({ item, answer, options: dealOptions(source, item, random) })),
  );
}

test("a prompt draws its answer", () => {
  expect([60, 30, 15, 5].map((step) => new Set(lines(time(step))).size)).toEqual([12, 24, 48, 144]);
  expect(lines(time(15))).toEqual(
    expect.arrayContaining(["◷ 0° 0° is 12:00", "◷ 97.5° 90° is 3:15", "◷ 352.5° 270° is 11:45"]),
  );
  expect(lines(time(5))).toContain("◷ 32.5° 30° is 1:05");
  expect(lines(fractions(3)).join()).toBe(
    "◔ ■□ is 1/2,▥ ■□ is 1/2,◔ ■□□ is 1/3,▥ ■□□ is 1/3,◔ ■■□ is 2/3,▥ ■■□ is 2/3",
  );
  expect(lines(fractions(12)).at(-1)).toBe("▥ ■■■■■■■■■■■□ is 11/12");
});

test.each([...[60, 30, 15, 5].map(time), ...[2, 3, 4, 6, 12].map(fractions)])(
  "%j has four options of different values, of which one is right",
  (source) => {
    const isTime = source.topic === "time";
    const worth = (option) => (isTime ? option : option.split("/").reduce((top, below) => top / below));
    for (const { item, answer, options } of deals(source, 10)) {
      expect(new Set(options.map(worth)).size).toBe(4);
      expect(options.filter((option) => markAnswer(source, item, option).right)).toEqual([answer]);
      for (const option of options) expect(option).toMatch(isTime ? /^([1-9]|1[0-2]):[0-5][05]$/ : /^[1-9]\d?\/\d+$/);
    }
  },
);

test.each([
  [time(60), "3:00", ["12:15", "4:00"]],
  [time(30), "3:30", ["6:15", "4:30"]],
  [time(5), "2:50", ["10:10", "3:50", "2:10", "2:45"]],
  [fractions(8), "3/8", ["5/8", "3/5", "3/7", "4/8"]],
])("in %j, %s is offered with children's mistakes", (source, right, mistakes) => {
  const offered = deals(source, 40).flatMap(({ answer, options }) => (answer === right ? options : []));
  expect(offered).toEqual(expect.arrayContaining(mistakes));
});

// Swapped hands can make a time that the topic never asks, which leaves two options in some deals.
test.each([
  [time(60), 0.36],
  [time(30), 0.36],
  [time(15), 0.36],
  [time(5), 0.35],
  [fractions(4), 0.35],
  [fractions(8), 0.35],
])("in %j, the best guess from the options alone is right less than %d of the time", (source, most) => {
  const dealt = deals(source, Math.max(200, 20_000 / itemCount(source)));
  const [seen, places] = [new Map(), [0, 0, 0, 0]];
  for (const { answer, options } of dealt) {
    const sorted = [...options].sort();
    const counts = seen.get(sorted.join()) ?? [0, 0, 0, 0];
    seen.set(sorted.join(), counts);
    counts[sorted.indexOf(answer)]++;
    places[options.indexOf(answer)]++;
  }
  const guessed = [...seen.values()].reduce((sum, counts) => sum + Math.max(...counts), 0);
  expect(guessed / dealt.length).toBeLessThan(most);
  expect(Math.max(...places) / dealt.length).toBeLessThan(0.28);
});

test.each([time(15), fractions(6)])("a miss in %j is practised from a set as the same drawing", (source) => {
  const set = { kind: "set", name: "", items: [copyOf(source, 13)] };
  const { prompt, right } = itemAt(source, 13);
  const options = dealOptions(set, 0, seededRandom(1));
  expect(askedOf(set, { id: "a", item: 0, options })).toMatchObject({ prompt, topic: source.topic, input: "choice" });
  expect(options).toHaveLength(4);
  expect(options.filter((option) => markAnswer(set, 0, option).right)).toEqual(right);
});
