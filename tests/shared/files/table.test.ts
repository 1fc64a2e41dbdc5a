import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTable, separatorsIn, writeCsv } from "../../../shared/files/table.ts";

test("a row knows its line and its text, whatever the line ends", () => {
  expect(parseTable('\ufeffa;"b\r\nc"\r\rd;e', ";").rows).toEqual([
    { line: 1, text: 'a;"b\nc"', cells: ["a", "b\nc"], badQuotes: false },
    { line: 3, text: "", cells: [""], badQuotes: false },
    { line: 4, text: "d;e", cells: ["d", "e"], badQuotes: false },
  ]);
});

test("the separator that splits most rows comes first", () => {
  expect(separatorsIn("a;b\tc\nd;e")[0].separator).toBe(";");
});

test("a quote that never closes is marked", () => {
  expect(parseTable('a,b\nc,"d\ne,f', ",").rows.map((row) => row.badQuotes)).toEqual([false, true]);
});

test("no cell is written as a formula, and numbers stay numbers", () => {
  expect(writeCsv([["=1+1", " @a", "-x\ny", "+1", "-5", -5, "Zoë"]])).toBe(
    `\ufeff"'=1+1","' @a","'-x\ny","'+1","-5",-5,"Zoë"\r\n`,
  );
});

test("what is written reads back unchanged", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."'=-+@\"\t\n ,;5aé") });
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
      const read = parseTable(writeCsv(rows), ",").rows.filter((row) => row.text);
      expect(read.map((row) => row.cells)).toEqual(rows);
    }),
    { seed: 1, numRuns: 500 },
  );
});
