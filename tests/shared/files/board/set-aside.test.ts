import { expect, test } from "vitest";
import { readBoard } from "../../../../shared/files/board/read.ts";
import { writeBoard } from "../../../../shared/files/board/write.ts";
import { CLASSIC_RULES } from "../../../../shared/game/rules.ts";
import { expectedRolls } from "../../../../shared/odds/length.ts";

const read = (input) => readBoard(input, "Untitled").value;
const LIST = "Snakes: 16-6\nLadders: 4-14";

// biome-ignore format: a case reads best on one line
test.each([
  [`Snakes and Ladders 1-100\n${LIST}`, [[1, "Snakes and Ladders 1-100"]]],
  [`Snakes & Ladders: 5 to 7\n${LIST}`, [[1, "Snakes & Ladders: 5 to 7"]]],
  ["Snakes and Ladders 1-100\n16-6\n4-14", [[1, "Snakes and Ladders 1-100"]]],
  [`My snakes and ladders from 1 to 100\n${LIST}`, [[1, "My snakes and ladders from 1 to 100"]]],
  [`1-100 Snakes and Ladders\n${LIST}`, [[1, "1-100 Snakes and Ladders"]]],
  [`1-100\n${LIST}`, [[1, "1-100"]]],
  [`Squares 1-100\n${LIST}`, []],
  ["Class 3-4 board\nFrom,To\n16,6\n4,14\nTotal,2", [[1, "Class 3-4 board"], [5, "Total,2"]]],
  [`${LIST}\n\nHave fun!\nPage 1 of 1`, [[4, "Have fun!"], [5, "Page 1 of 1"]]],
  ["Type,Top,Bottom,Notes\nSnake,16,6,next to the ladder\nLadder,14,4,snake", [[1, "notes"]]],
  ["Ladders\nBottom,Top\n4,14\n\nSnakes\n16,6", []],
  ["Ladders\nBottom,Top\n4,14\n\nSnakes\n6,16", []],
  ["Ladders\nNo.,From,To\n1,4,14\n\nSnakes\n16,6", [[2, "no."]]],
  [`World: Atlantis\n${LIST}`, [[1, "world: Atlantis"]]],
  ['{"by": "Class 4",\n"snakes": [{"from": 16, "to": 6, "id": 7}],\n/* [9, 31] */ "ladders": [[4, 14]]}', [[1, "by: Class 4"], [2, "id: 7"], [3, "/* [9, 31] */"]]],
])("%j is one snake and one ladder, and the rest is told", (input, aside) => {
  const { board, setAside } = read(input);
  expect(board).toEqual({ name: "Untitled", size: 10, snakes: [[16, 6]], ladders: [[4, 14]] });
  expect(setAside.map(({ line, text }) => [line, text])).toEqual(aside);
});

test.each([
  ["Board with 64 squares\nSnakes: 30-7\nLadders: 3-22", 24.4078],
  ['{"board_size":64,"snakes":[[30,7]],"ladders":[[3,22]]}', 24.4078],
  ['{"size":100,"snakes":[{"head":30,"tail":7,"id":"a"}],"ladders":[{"bottom":3,"top":22}]}', 34.6935],
  ["Ladders (climb up):\n3-22\nSnakes (slide down):\n30-7", 34.6935],
  ["2 snakes: 30-7, 41-20\n2 ladders: 3-22, 50-70", 36.4601],
  ["Snakes (2)\n30-7\n41-20\nLadders (2): 3-22, 50-70", 36.4601],
  ["2\n30 7\n41 20\n2\n3 22\n50 70", 36.4601],
  ["2\n30 7\n41 20", 39.3756],
])("%j takes %d rolls", (input, rolls) => {
  expect(expectedRolls(read(input).board, CLASSIC_RULES)).toBeCloseTo(rolls, 4);
});

test("a control character never joins two numbers into one", () => {
  expect(read("2\x019").board.ladders).toEqual([[2, 9]]);
});

test("a world is read from a list, written out, and read again", () => {
  const { board } = read(`World: Outer Space\n${LIST}`);
  expect(board.world).toBe("space");
  expect(read(writeBoard(board)).board).toEqual(board);
});
