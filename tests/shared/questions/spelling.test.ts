import { expect, test } from "vitest";
import { seededRandom } from "../../../shared/game/random.ts";
import { correctionOf, dealOptions, givenText, markAnswer } from "../../../shared/questions/items.ts";
import { difference } from "../../../shared/questions/spelling.ts";

const typedSet = (...right) => ({
  kind: "set",
  name: "",
  items: [{ prompt: "Spell it", right, wrong: ["a decoy"], typed: true }],
});

test.each([
  ["New York", "  new\u00a0 YORK ", true],
  ["don't", "DON’T", true],
  ["l’été", "l´e\u0301te\u0301", true],
  ["\u095bरा", "ज\u093cरा", true],
  ["کہانی", "\u200fكهاني", true],
  ["fine", "ﬁｎｅ", true],
  ["56", "۵۶", true],
  ["because", "becuase", false],
  ["año", "ano", false],
  ["cafe", "café", false],
  ["don't", "dont", false],
  ["a lot", "alot", false],
  ["दिन", "दीन", false],
  ["10²", "102", false],
  ["word", "a decoy", false],
  ["word", "", false],
])("for %s, typing %j is right: %s", (answer, text, right) => {
  expect(markAnswer(typedSet("another", answer), 0, text).right).toBe(right);
});

test.each([
  "antidisestablishmentarianism",
  "the Democratic Republic of the Congo",
  "विश्वविद्यालयों",
  "بین الاقوامی تعلقات",
])("a miss of %s is kept whole", (text) => {
  const set = typedSet("word");
  expect(givenText(set, 0, markAnswer(set, 0, ` ${text} `).given)).toBe(text);
});

test.each([
  ["becuase", "because", "bec[ua]se bec[au]se"],
  ["Leter", "letter", "Let[]er let[t]er"],
  ["nin\u0303o", "nino", "ni[n\u0303]o ni[n]o"],
  ["दीन", "दिन", "[दी]न [दि]न"],
  ["cat", "dog", "[cat] [dog]"],
])("%s and %s are marked where they differ", (text, answer, marked) => {
  const shown = difference(text, answer).map(([before, differing, after]) => `${before}[${differing}]${after}`);
  expect(shown.join(" ")).toBe(marked);
});

test("a miss is corrected to the answer that it came nearest", () => {
  expect(correctionOf(typedSet("big", "enormous"), 0, "enormus")).toBe("enormous");
});

test("a word that is to be typed has no options, and is not lent to a card", () => {
  const set = typedSet("necessary");
  set.items.push(...["one", "two"].map((word) => ({ prompt: word, right: [word], wrong: [] })));
  expect(dealOptions(set, 0, seededRandom(1))).toBeNull();
  expect(dealOptions(set, 1, seededRandom(1)).sort()).toEqual(["one", "two"]);
});
