import { expect, test } from "vitest";
import { numbered } from "../../../shared/lesson/answers.ts";
import { missedItems, ownPractice, reportOf } from "../../../shared/lesson/report.ts";

const TIMES = { kind: "sums", topic: "times", tables: [7] };
const DOTS = { kind: "sums", topic: "dots", upTo: 5 };
const setOf = (...items) => ({ kind: "set", name: "", items });
const item = (prompt, right, ...wrong) => ({ prompt, right: [right], wrong });
const said = (pupil, prompt, given, answer) => ({ pupil, prompt, given, answer, right: given === answer });

/** A lesson whose answers were stored in words. */
function lessonOf(questions, worded, pupils = [{ id: "a" }, { id: "b" }]) {
  return { lesson: { names: [], pupils }, settings: { questions }, answers: numbered(worded, questions, pupils) };
}

test("the most missed question comes first, with its commonest wrong answer", () => {
  const kept = lessonOf(TIMES, [
    said("a", "7 × 2", "14", "14"),
    said("a", "7 × 8", "49", "56"),
    said("a", "7 × 8", "54", "56"),
    said("b", "7 × 8", "54", "56"),
    said("a", "7 × 8", "56", "56"),
    said("gone", "7 × 3", "20", "21"),
  ]);
  const report = reportOf(kept);
  expect(report.questions).toEqual([
    { item: 7, prompt: "7 × 8", answered: 4, right: 1, answer: "56", commonestWrong: "54" },
    { item: 1, prompt: "7 × 2", answered: 1, right: 1, answer: "14", commonestWrong: null },
  ]);
  expect(report.pupils.map(({ marks }) => marks.map(String))).toEqual([["1,1,1", "0,3,1"], ["0,1,0"]]);
  expect(missedItems(kept)).toMatchObject([item("7 × 8", "56")]);
});

test("old answers to one prompt are told apart by their right answer, and then by the option chosen", () => {
  const items = [item("Spelt?", "ox", "ocks"), item("Spelt?", "cat", "kat"), item("Spelt?", "cat", "catt")];
  const kept = lessonOf(setOf(...items), [said("a", "Spelt?", "ox", "ox"), said("b", "Spelt?", "catt", "cat")]);
  expect(reportOf(kept).questions).toMatchObject([
    { item: 2, right: 0, commonestWrong: "catt" },
    { item: 0, right: 1 },
  ]);
  expect(missedItems(kept)).toEqual([items[2]]);
});

test("old answers to a pupil's own topic are theirs, even if the topic is no longer known", () => {
  const worded = [said("a", "●●", "3", "2"), said("b", "1 + 1", "3", "2"), said("b", "7 × 1", "7", "7")];
  const kept = lessonOf(TIMES, worded, [{ id: "a", topic: DOTS }, { id: "b" }]);
  expect(kept.answers.slice(0, 2)).toEqual([{ pupil: "a", topic: DOTS, item: 1, given: "3", right: false }, worded[1]]);
  expect(reportOf(kept).questions.map(({ item, prompt }) => [item, prompt])).toEqual([
    [0, "7 × 1"],
    [null, "●●"],
    [null, "1 + 1"],
  ]);
  expect(missedItems(kept)).toEqual([]);
});

test("words that a pupil made up stay whole in an old report, and are never offered to the class", () => {
  const rude = "Ben smells of old cabbages";
  const kept = lessonOf(setOf(item("cat", "gato"), item("dog", "perro")), [said("a", "cat", rude, "gato")]);
  expect(reportOf(kept).questions[0].commonestWrong).toBe(rude);
  expect(missedItems(kept)).toEqual([item("cat", "gato", "perro")]);
});

test("a pupil who got all of a practice right has the whole topic next time", () => {
  const answers = [{ pupil: "a", topic: DOTS, item: 1, given: "2", right: true }];
  expect(ownPractice("a", { ...DOTS, only: [1] }, answers)).toEqual(DOTS);
});
