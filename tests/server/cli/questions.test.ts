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

/** The flags of each reading that a refusal offers. */
const advised = (...args) =>
  [...refusal("questions", ...args).matchAll(/(?:add|; or) (--.*?) for \d/g)].map(([, flags]) =>
    flags.replaceAll('"', "").split(" "),
  );

test("each doubt names the flags that settle it", () => {
  const file = saved("unclear.txt", Buffer.from("Frage~Richtig~Falsch\nFünf?~5~6\n", "latin1"));
  expect(refusal("questions", file)).toContain("--encoding windows-1252");
  const [likeliest] = advised(file, "--encoding", "windows-1252");
  expect(likeliest).toEqual(["--separator=~", "--columns", "question,right,wrong", "--headings", "1"]);
  const { questions } = json(file, "--encoding", "windows-1252", ...likeliest);
  expect(questions).toEqual([{ prompt: "Fünf?", right: ["5"], wrong: ["6"] }]);
});

test.each([
  [
    "numbered columns",
    "Zoo,Column 1,Column 2,Column 3,Column 4,Column 5\n1,Up?,No,Yes,30,2\n2,In?,Yes,No,30,1\n3,,,,,",
  ],
  ["keys from 0", "question,a,b,answer\nUp?,No,Yes,1\nIn?,Yes,No,0"],
  ["options in one cell", "Question,Options,Answer\nUp?,No | Yes,B\nIn?,Yes | No,A"],
])("the first advice for a file with %s gives its questions", (_, text) => {
  const file = saved("advised.csv", text);
  const questions = ["Up?", "In?"].map((prompt) => ({ prompt, right: ["Yes"], wrong: ["No"] }));
  expect(json(file, ...advised(file)[0])).toEqual({ questions, skipped: [] });
});

test("a file with no usable question, a missing file and a wrong flag are errors", () => {
  const file = saved("unmarked.csv", "Question,Option 1,Option 2,Correct\nUp?,Yes,No,\n");
  expect(refusal("questions", file, "--json")).toContain("in row 2, no right answer is marked");
  expect(refusal("questions", join(folder, "none.csv"))).toContain("does not exist");
  expect(refusal("questions", file, "--encoding", "klingon")).toContain('"klingon" is not known');
});
