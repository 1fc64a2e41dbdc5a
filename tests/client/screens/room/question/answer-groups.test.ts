import { expect, test } from "vitest";
import { groupAnswers } from "../../../../../client/screens/room/question/answer-groups.ts";

test("a question's last answer says whether to practise it, and an earlier miss that it was learned", () => {
  const turns = { known: [true, true], learned: [false, true], forgotten: [true, false], missed: [false, false] };
  const answers = [0, 1].flatMap((turn) =>
    Object.entries(turns).map(([prompt, rights]) => ({ seat: 0, prompt, answer: "1", right: rights[turn] })),
  );
  const prompts = Object.entries(groupAnswers(answers)).map(([name, list]) => [name, list.map(({ prompt }) => prompt)]);
  expect(Object.fromEntries(prompts)).toEqual({
    revise: ["forgotten", "missed"],
    learned: ["learned"],
    known: ["known"],
  });
});
