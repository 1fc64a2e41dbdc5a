import { expect, test } from "vitest";
import { pastedNames } from "../../../../client/screens/lesson/planning/pasted-names.ts";

test.each([
  ["lines", "Ann Lee\r\n\r\n  Ben Roy \r\n"],
  ["a numbered list", "1. Ann Lee\n2) Ben Roy"],
  ["bullets", "• Ann Lee\n- Ben Roy"],
  ["a spreadsheet's columns", "1\tAnn\tLee\n2\tBen\tRoy\n"],
  ["one line", "Ann Lee, Ben Roy\n"],
])("a class list as %s", (_, text) => {
  expect(pastedNames(text)).toEqual(["Ann Lee", "Ben Roy"]);
});

test("on several lines a comma is part of the name", () => {
  expect(pastedNames("Lee, Ann\nRoy, Ben")).toEqual(["Lee, Ann", "Roy, Ben"]);
});
