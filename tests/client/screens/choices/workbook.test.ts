import fc from "fast-check";
import { readXlsx } from "hucre";
import { expect, test } from "vitest";
import { writeWorkbook } from "../../../../client/screens/choices/saving/workbook.ts";
import { makeItem } from "../../../../shared/files/questions/item.ts";
import { readQuestions } from "../../../../shared/files/questions/read.ts";
import { questionTable } from "../../../../shared/files/questions/write.ts";
import { unpacked } from "../../../../shared/files/workbook.ts";

test("text is stored as text in the Text format, and a mark as a number", async () => {
  const rows = [
    ["3/4", "=1+1", "1e5"],
    ["007", 12, "0.50"],
  ];
  const [sheet] = (await readXlsx(await writeWorkbook(rows), { readStyles: true })).sheets;
  expect(sheet.rows).toEqual(rows);
  const cells = [...sheet.cells.values()];
  expect(cells.filter(({ style }) => style.numFmt !== "@").map(({ value }) => value)).toEqual([12]);
  expect(cells.some(({ formula }) => formula)).toBe(false);
});

test("a set saved as a workbook reads back unchanged", async () => {
  const pieces = [..."=-'\"&|\t\n 12Aé", "007", "0.50", "3/4", "_x0041_", "<b>", "Question", "پانسہ", "None of these"];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 3 }).map((parts) => parts.join(""));
  const items = fc
    .tuple(text, fc.array(text, { maxLength: 2 }), fc.array(text, { maxLength: 4 }), fc.boolean())
    .map(([prompt, right, wrong, typed]) => ({ made: makeItem(prompt, right, [...wrong, ...right]), typed }))
    .filter(({ made }) => typeof made === "object")
    .map(({ made, typed }) => (typed && !made.wrong[0] ? { ...made, typed } : made));
  const property = fc.asyncProperty(fc.array(items, { minLength: 1, maxLength: 6 }), async (set) => {
    const { questions } = readQuestions(await unpacked(await writeWorkbook(questionTable(set))));
    expect(questions.map(({ item }) => item)).toEqual(set);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
