import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { KAHOOT_HEADINGS, workbook } from "../../shared/files/questions/workbooks.ts";
import { refusal, snakes } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "snakes-questions-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}
const json = (...args) => JSON.parse(snakes("questions", ...args, "--json").stdout);

test("a workbook's questions and skipped rows are printed, as JSON or to be read", () => {
  const rows = [KAHOOT_HEADINGS, [1, "7 × 8", 54, 56, null, null, 20, 2], [2, "Tea?", "Yes", "No"]];
  const file = saved("quiz.xlsx", workbook({ Quiz: rows }));
  expect(json(file)).toEqual({
    questions: [{ prompt: "7 × 8", right: ["56"], wrong: ["54"] }],
    skipped: [{ row: 3, reason: "no right answer is marked" }],
  });
  expect(snakes("questions", file).stdout).toMatch(/^1\. 7 × 8\n +right: 56\n +wrong: 54\n\nRow 3 was skipped/);
});

test("each doubt names the flag that settles it", () => {
  const file = saved("unclear.txt", Buffer.from("Frage~Richtig~Falsch\nFünf?~5~6\n", "latin1"));
  const flags = [];
  for (const next of [["--encoding", "windows-1252"], ["--separator=~"], ["--columns", "question,right,wrong"]]) {
    expect(refusal("questions", file, ...flags).replaceAll('"', "")).toContain(next.join(" "));
    flags.push(...next);
  }
  expect(json(file, ...flags, "--headings", "1").questions).toEqual([{ prompt: "Fünf?", right: ["5"], wrong: ["6"] }]);
});

test("columns that name no right answer are never suggested", () => {
  const file = saved("keyed.csv", "Up?,Yes,No,2\nDown?,Here,There,1\n");
  expect(refusal("questions", file, "--columns", "question,option,option,option")).toContain(
    "--columns question,right,wrong or question,option,option,key,",
  );
  expect(json(file, "--columns", "question,option,option,key").questions[0].right).toEqual(["No"]);
});

test("a file with no usable question, a missing file and a wrong flag are errors", () => {
  const file = saved("unmarked.csv", "Question,Option 1,Option 2,Correct\nUp?,Yes,No,\n");
  expect(refusal("questions", file, "--json")).toContain("in row 2, no right answer is marked");
  expect(refusal("questions", join(folder, "none.csv"))).toContain("does not exist");
  expect(refusal("questions", file, "--encoding", "klingon")).toContain('"klingon" is not known');
});
