import { expect, test } from "vitest";
import { seededRandom } from "../../../shared/game/random.ts";
import { deal, newDeck } from "../../../shared/questions/deck.ts";
import { itemAt, itemCount, markAnswer } from "../../../shared/questions/items.ts";

const all = (source) => Array.from({ length: itemCount(source) }, (_, index) => itemAt(source, index));
const lines = (sums) => all({ kind: "sums", ...sums }).map(({ prompt, right }) => `${prompt}: ${right}`);

test("each topic has every sum of its range once", () => {
  expect(lines({ topic: "dots", upTo: 3 })).toEqual(["●: 1", "●●: 2", "●●●: 3"]);
  expect(lines({ topic: "bonds", upTo: 3 })).toEqual(["1 + ? = 3: 2", "2 + ? = 3: 1"]);
  expect(lines({ topic: "add", upTo: 3 })).toEqual(["1 + 1: 2", "1 + 2: 3", "2 + 1: 3"]);
  expect(lines({ topic: "subtract", upTo: 3 })).toEqual(["2 − 1: 1", "3 − 1: 2", "3 − 2: 1"]);
  expect(new Set(lines({ topic: "add", upTo: 100 })).size).toBe(4950);
  expect(lines({ topic: "add", upTo: 100 }).at(-1)).toBe("99 + 1: 100");
  expect(lines({ topic: "times", tables: [7, 8, 7] })).toHaveLength(24);
  expect(lines({ topic: "times", tables: [7, 8] })).toContain("7 × 8: 56");
  expect(lines({ topic: "divide", tables: [8] })).toContain("56 ÷ 8: 7");
});

test.each(["56", " 056 ", "५६", "۵۶", "٥٦", "５６"])("%s is fifty-six", (typed) => {
  expect(markAnswer({ kind: "sums", topic: "times", tables: [7] }, 7, typed).right).toBe(true);
});

test("a card borrows three wrong options, never one that is also right, and the right one may be anywhere", () => {
  const pairs = [
    ["cat", "gato"],
    ["cat", "minino"],
    ["tom", "Gato"],
    ["dog", "perro"],
    ["cow", "vaca"],
    ["owl", "búho"],
  ];
  const set = { kind: "set", name: "", items: pairs.map(([prompt, back]) => ({ prompt, right: [back], wrong: [] })) };
  const random = seededRandom(1);
  const places = new Set();
  for (let round = 0; round < 40; round++) {
    const { options } = deal({ ...newDeck(random), missed: [{ item: 0, due: 0 }] }, set, random).question;
    expect([...options].sort()).toEqual(["búho", "gato", "perro", "vaca"]);
    places.add(options.indexOf("gato"));
  }
  expect(places.size).toBe(4);
});
