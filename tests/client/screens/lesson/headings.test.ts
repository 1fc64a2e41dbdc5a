import { expect, test, vi } from "vitest";
import { headingsOf, namesOf } from "../../../../client/screens/lesson/report/headings.ts";

vi.mock("../../../../client/i18n/i18n.ts", async () => {
  const english = {
    ...(await import("../../../../client/i18n/en/index.ts")),
    ...(await import("../../../../client/i18n/en/questions.ts")),
  };
  return { phrases: () => english };
});

const asked = (prompt, answer = "", item = 0) => ({ prompt, answer, item });

test("questions with one prompt are named by their answers, and a pupil's own is marked", () => {
  const questions = [
    asked("Spelt?", "ox"),
    asked("Spelt?", "cat"),
    asked("Spelt?", "cat"),
    asked("2 × 3"),
    asked("2 × 3", "6", null),
  ];
  expect(namesOf(questions, "*")).toEqual(["Spelt? (ox)", "Spelt? (cat)", "Spelt? (cat) #2", "2 × 3", "* 2 × 3"]);
});

test("a drawing is named by what it is and its answer", () => {
  const questions = [asked("◷ 97.5° 90°", "3:15"), asked("◔ ■□", "1/2"), asked("▥ ■□", "1/2", null)];
  expect(namesOf(questions, "*")).toEqual(["Clock 3:15", "Circle 1/2", "* Bar 1/2"]);
});

test.each([
  [
    ["France?", "Finland?", "Peru?"].map((land) => `What is the capital city of ${land}`),
    ["What is… France?", "What is… Finland?", "What is… Peru?"],
  ],
  [
    ["(friend)", "(because)"].map((word) => `Which is spelt correctly? ${word}`),
    ["Which is… (friend)", "Which is… (because)"],
  ],
  [
    ["Which is the longest river in Asia?", "●●●", "* ●●"],
    ["Which is the longest riv…", "● 3", "* ● 2"],
  ],
])("headings keep what tells %j apart", (names, headings) => {
  expect(headingsOf(names)).toEqual(headings);
});
