import { expect, test } from "vitest";
import { seededRandom } from "../../../shared/game/random.ts";
import { deal, newDeck } from "../../../shared/questions/deck.ts";
import { askedOf, copyOf, givenText, itemAt, itemCount, markAnswer } from "../../../shared/questions/items.ts";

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

const dealt = (source, count) => {
  const random = seededRandom(1);
  let deck = newDeck(random);
  return Array.from({ length: count }, () => {
    deck = deal(deck, source, random);
    return askedOf(source, deck.question);
  });
};

test("missed sums are practised on the number pad, whether a set holds them or their topic is narrowed", () => {
  const sums = { kind: "sums", topic: "times", tables: [7] };
  const set = { kind: "set", name: "", items: [copyOf(sums, 7), copyOf(sums, 8)] };
  for (const source of [set, { ...sums, only: [7, 8, 9999] }]) {
    const asked = dealt(source, 4);
    expect(asked.map(({ prompt }) => prompt).sort()).toEqual(["7 × 8", "7 × 8", "7 × 9", "7 × 9"]);
    for (const each of asked) expect(each).toMatchObject({ input: "number", options: null, topic: "times" });
  }
  expect(markAnswer(set, 0, "۵۶")).toEqual({ given: "56", right: true });
});

test("a topic's question that came with options is practised with them", () => {
  const set = { kind: "set", name: "", items: [{ prompt: "7 × 8", right: ["56"], wrong: ["54"], topic: "times" }] };
  expect(dealt(set, 1)).toMatchObject([{ input: "choice", options: expect.arrayContaining(["54", "56"]) }]);
});

test("what was given is kept in a few bytes, and is worded again from its source", () => {
  const [right, wrong, lent] = ["a", "b", "c"].map((letter) => letter.repeat(1000));
  const items = [
    { prompt: "One", right: [right], wrong: [wrong] },
    { prompt: "Two", right: [lent], wrong: [] },
  ];
  const set = { kind: "set", name: "", items };
  for (const [item, text, isRight] of [
    [0, right, true],
    [0, wrong, false],
    [1, lent, true],
    [1, right, false],
  ]) {
    const marked = markAnswer(set, item, text);
    expect(marked).toEqual({ given: expect.any(Number), right: isRight });
    expect(givenText(set, item, marked.given)).toBe(text);
  }
  expect(markAnswer(set, 0, "z".repeat(1000))).toEqual({ given: `${"z".repeat(53)}…`, right: false });
  expect(copyOf(set, 1).wrong).toEqual([right]);
});
