import { expect, test } from "vitest";
import { readBoard } from "../../../../shared/files/board/read.ts";

const problem = (input) => readBoard(input, "Untitled").problem;

test.each([
  ["Snakes: 16-6, 47", "unpaired", 1, "47"],
  ["16-6\n47-26-3", "unpaired", 2, "47-26-3"],
  ["16\n47-26", "unpaired", 1, "16"],
  ["16,6,47,26", "unpaired", 1, "16"],
  ["from,to\n16,6\n47,", "unpaired", 3, "47"],
  ["from,to\n,6", "unpaired", 2, "6"],
  ['{"snakes": [\n[16, 6],\n[47, 26, 3]]}', "unpaired", 3, "[47, 26, 3]"],
  ['{"snakes": [16, 6]}', "unpaired", 1, "16"],
  ["16.5-6", "not-whole", 1, "16.5"],
  ["1,38\n16,-6", "not-whole", 2, "-6"],
  ["from;to\n16,5;6", "not-whole", 2, "16,5"],
  ['{"snakes": [[16,\n6.5]]}', "not-whole", 2, "6.5"],
  ["16-Jun\n47-26", "date", 1, "16-Jun"],
  ["16-Jun,snake\n47-26,snake", "date", 1, "16-Jun"],
  ["from 16, to six\n47-26", "unclear", 1, "16, to six"],
  ["Jun-16\n47-26", "date", 1, "Jun-16"],
  ["Snakes,Ladders\n47-26,Jan-38", "date", 2, "Jan-38"],
  ["47-26\n16/06/2025", "date", 2, "16/06/2025"],
  ["47-26\n2025-06-16", "date", 2, "2025-06-16"],
  ["47:26\n16:06:00", "date", 2, "16:06:00"],
  ["from,to\n16.06.2025,", "date", 2, "16.06.2025"],
  ["Snaks: 16-6\nLadders: 1-38", "unclear", 1, "Snaks: 16-6"],
  ["16,six\n47,26", "unclear", 1, "16,six"],
  ["sixteen to 6\n47-26", "unclear", 1, "sixteen to 6"],
  ["47-26\nsixteen to six", "unclear", 2, "sixteen to six"],
  ["1-38\n6 <- 16", "unclear", 2, "6 <- 16"],
  ["from,to\n16,#REF!", "unclear", 2, "#REF!"],
  ["from,to\n16,6,47", "unclear", 2, "47"],
  ["type,from,to\nportal,16,6", "unclear", 2, "portal"],
  ["N/A,6\n47,26", "unclear", 1, "N/A,6"],
  ["Maali;Start\n6;16", "unclear", 1, "Maali;Start"],
  ["Snake: sixteen to six\n47-26", "unclear", 1, "sixteen to six"],
  ["Snakes: 16-6, 47\nfrom,to\n1,38", "unpaired", 1, "47"],
  ["16,six\nfrom,to\n47,26", "unclear", 1, "16,six"],
  ["from,to,notes\n16,6,\n,,47-26", "unclear", 3, "47-26"],
  ['from,to,notes\n16,6,"two\nlines"\n47,,', "unpaired", 4, "47"],
  ['{"cells": 64, "snakes": [[16, 6]]}', "unclear", 1, "cells"],
  ['{"board_size":50,"snakes":[[30,7]],"ladders":[[3,22]]}', "bad-size", 1, "50"],
  ["Snaks: 16-6\nFrom,To\n47,26", "unclear", 1, "Snaks: 16-6"],
  ["Laders 4-14\nFrom,To\n47,26", "unclear", 1, "Laders 4-14"],
  ["3 snakes: 30-7, 41-20", "miscounted", 1, "3 snakes"],
  ["3\n30 7\n41 20", "unpaired", 1, "3"],
  ["Top,Bottom,Notes\n16,6,ladder", "unclear", 2, "16,6,ladder"],
  [`{"name":"${'\\"'.repeat(32_000)}`, "bad-json", 1, `{name:${"\\".repeat(34)}…`],
  ["60 squares\n16-6", "bad-size", 1, "60"],
  ["Rows: 8\nColumns: 9\n16-6", "repeated", 2, "9"],
  ["top,bottom\n16,6", "unclear", 2, "16,6"],
  ['{"size": 10,\n"snaeks": [[16, 6]], "ladders": []}', "unclear", 2, "snaeks"],
  ['{"sise": 8, "snakes": [[16, 6]]}', "unclear", 1, "sise"],
  ['{"snakes": [[16, null]]}', "unclear", 1, "null"],
  ['{"snakes": "16-6"}', "unclear", 1, "snakes: 16-6"],
  ['{"snakes": [[16, 6]],\n"Snakes": [[47, 26]]}', "repeated", 2, "Snakes"],
  ["Size: 8\n16-6\nSize: 9", "repeated", 3, "9"],
  ["Size: 13\n16-6", "bad-size", 1, "13"],
  ["16-6\n8x10", "bad-size", 2, "8x10"],
  ["Size: eight\n16-6", "bad-size", 1, "eight"],
  ['{"size": 8.5, "snakes": []}', "bad-size", 1, "8.5"],
  [`Name: ${"n".repeat(61)}\n16-6`, "long-name", 1, `${"n".repeat(40)}…`],
  ['{"snakes": [[16, 6]\n[47, 26]]}', "bad-json", 2, "[47, 26]]}"],
  ['{"snakes": [[16, 6]]}\n{"ladders": []}', "bad-json", 2, "{ladders: []}"],
  ['{"snakes":\n[[16, 6]', "bad-json", 2, "[[16, 6]"],
])("file %# is refused with its cause, line and text", (input, kind, line, text) => {
  expect(problem(input)).toEqual({ kind, line, text });
});

test.each([
  ["Snakes:\n16-6\n26-47", "wrong-way", 3, 26],
  ["type,from,to\nladder,38,1", "wrong-way", 2, 38],
  ["Snakes,,Ladders,\nFrom,To,From,To\n6,16,1,38", "wrong-way", 3, 6],
  ["6 down to 16", "wrong-way", 1, 6],
  ['{"snakes": {"16": 6,\n"16": 7}}', "shared-start", 2, 16],
  ["16-6\r\n\r\n16-6", "shared-start", 3, 16],
  ["1-38\n38-20", "chain", 1, 38],
  ["16-6\n100-2", "snake-on-last", 2, 100],
  ["5-5", "goes-nowhere", 1, 5],
  ["Size: 8\n70-2", "off-board", 2, 70],
  ["2-145", "off-board", 1, 145],
  ["0-5", "off-board", 1, 0],
])("%j is refused as %s on line %i", (input, kind, line, square) => {
  expect(problem(input)).toMatchObject({ kind, line, square });
});

test("a wall of snakes is refused at the square before it", () => {
  expect(problem("11-1, 12-2, 13-3, 14-4, 15-5, 16-6")).toEqual({ kind: "dead-end", square: 10 });
});

test("a board that takes over 1,000 rolls is refused", () => {
  const walls = [20, 40, 60, 80].flatMap((wall) => [1, 2, 3, 4, 5].map((step) => `${wall + step}-1`));
  const { kind, rolls } = problem(walls.join("\n"));
  expect(kind).toBe("too-long");
  expect(rolls).toBeGreaterThan(1000);
});

test.each(["", " \n", "from,to\n", "Dear diary", "{}", '{"name": "Mine"}'])("%j holds no jumps", (input) => {
  expect(problem(input)).toEqual({ kind: "no-jumps" });
});

test("a workbook, a picture and a rich-text file are not text", () => {
  for (const start of ["PK\x03\x04\x14\0\0\0\x08\0", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "{\\rtf1 16-6}"]) {
    expect(problem(Buffer.from(start, "latin1"))).toEqual({ kind: "not-text" });
  }
});

test("64 kB is read and one byte more is not, however few characters it is", () => {
  expect(problem("16-6".padEnd(65536, "\n"))).toBeUndefined();
  expect(problem("16-6".padEnd(65537, "\n"))).toEqual({ kind: "too-big" });
  expect(problem("é".repeat(32769))).toEqual({ kind: "too-big" });
  expect(problem(new Uint8Array(65537))).toEqual({ kind: "too-big" });
});
