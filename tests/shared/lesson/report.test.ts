import { expect, test } from "vitest";
import { missedItems, reportOf } from "../../../shared/lesson/report.ts";

const PUPILS = [{ id: "a" }, { id: "b" }];
const said = (pupil, prompt, given, answer) => ({ pupil, prompt, given, answer, right: given === answer });

test("the most missed question comes first, with its commonest wrong answer", () => {
  const report = reportOf(PUPILS, [
    said("a", "7 × 2", "14", "14"),
    said("a", "7 × 8", "49", "56"),
    said("a", "7 × 8", "54", "56"),
    said("b", "7 × 8", "54", "56"),
    said("a", "7 × 8", "56", "56"),
    said("gone", "7 × 3", "20", "21"),
  ]);
  expect(report.questions).toEqual([
    { prompt: "7 × 8", answered: 4, right: 1, answer: "56", commonestWrong: "54" },
    { prompt: "7 × 2", answered: 1, right: 1, answer: "14", commonestWrong: null },
  ]);
  expect(report.pupils.map(({ marks }) => marks.map(String))).toEqual([["1,1,1", "0,3,1"], ["0,1,0"]]);
  expect(missedItems(report, null)).toEqual([{ prompt: "7 × 8", right: ["56"], wrong: ["54", "57", "55"] }]);
});

test("a missed question keeps its options, and a missed card is lent some that are not right for it", () => {
  const card = (prompt, right) => ({ prompt, right: [right], wrong: [] });
  const quiz = { prompt: "Largest planet?", right: ["Jupiter"], wrong: ["Mars"] };
  const items = [card("big", "grande"), card("big", "gran"), card("cat", "gato"), card("dog", "perro"), quiz];
  const report = reportOf(PUPILS, [said("a", "big", "perro", "grande"), said("b", quiz.prompt, "Mars", "Jupiter")]);
  expect(missedItems(report, { kind: "set", name: "", items })).toEqual([
    { prompt: "big", right: ["grande"], wrong: ["perro", "gato", "Jupiter"] },
    quiz,
  ]);
});

test("words that a pupil made up are never offered to the class as an option", () => {
  const items = [
    { prompt: "cat", right: ["gato"], wrong: [] },
    { prompt: "dog", right: ["perro"], wrong: [] },
  ];
  const report = reportOf(PUPILS, [said("a", "cat", "Ben smells", "gato"), said("a", "7 × 8", "Ben smells", "56")]);
  expect(missedItems(report, { kind: "set", name: "", items }).map(({ wrong }) => wrong)).toEqual([
    ["perro"],
    ["57", "55", "58"],
  ]);
});
