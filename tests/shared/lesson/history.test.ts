import { expect, test } from "vitest";
import { trendOf } from "../../../client/screens/lesson/progress/trend.ts";
import { missesIn } from "../../../shared/lesson/history.ts";
import { earlierLines } from "../../../shared/library/child-ids.ts";

test.each([
  ["Ann|Ben|Cy", "cy|ANN|Ben", [2, 0, 1], [2, 0, 1]],
  ["Jhon|Zoe|Lee, Ann|Sam", "Ann Lee|Samuel|Zoë|John", [-1, -1, -1, -1], [2, 3, 1, 0]],
  ["Ann Lee|Ben", "Ann Roy|Zara", [-1, -1], [-1, -1]],
  ["Sam|Sam|Al", "Sam|Al", [-1, 2], [0, 2]],
  ["Sam|Sam", "Sam A|Sam B", [-1, -1], [0, 1]],
])("from %s to %s, each name finds its earlier line", (before, after, sure, likely) => {
  expect(earlierLines(after.split("|"), before.split("|"))).toEqual({ sure, likely });
});

test("a miss is found by its words, and is over once a later lesson has it right at the first try", () => {
  const setOf = (prompts) => ({
    kind: "set",
    name: "",
    items: [...prompts].map((prompt) => ({ prompt, right: ["y"], wrong: ["n"] })),
  });
  const source = setOf("abcde");
  const lesson = (...marks) => marks.map(([item, right]) => ({ source, item, right }));
  const latest = lesson([0, false], [0, true], [1, true], [4, false]);
  expect(missesIn(setOf("xdcba"), [latest, lesson([1, false], [2, false], [3, true])])).toEqual([2, 4]);
});

test.each([
  [[4, 6], [], "improving"],
  [[4, null, 5, 5], [], "stuck"],
  [[4, 5], [], null],
  [[9, 9, 9], [], null],
  [[2, 2, 9], [2], null],
  [[0, 0, 9, 9, 9, 9, 9, 9], [], null],
])("%j right of ten, with an own level at %j, is %s", (rights, ownLevel, trend) => {
  const scores = rights.map((right) => (right === null ? null : { answered: 10, right }));
  expect(
    trendOf(
      { scores, ownLevel },
      scores.map((_, at) => ({ at })),
    ),
  ).toBe(trend);
});
