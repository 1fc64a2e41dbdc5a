import { expect, it } from "vitest";
import { Board, cellOf, squareAt } from "../../../shared/game/board.ts";
import { BOARDS, builtInBoard, CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { boardFaults } from "../../../shared/game/faults.ts";
import { newGame } from "../../../shared/game/game.ts";
import { CLASSIC_RULES, rulesFrom } from "../../../shared/game/rules.ts";
import { gameLength } from "../../../shared/odds/game-length.ts";
import { expectedRolls } from "../../../shared/odds/length.ts";
import { expectedMinutes } from "../../../shared/odds/minutes.ts";
import { expectComposed } from "./composed.ts";

const COMPOSED = BOARDS.slice(1);

it("offers the classic board first", () => {
  expect(BOARDS[0]).toBe(CLASSIC_BOARD);
  expect(CLASSIC_BOARD.snakes.join(" ")).toBe("16,6 47,26 49,11 56,53 62,19 64,60 87,24 93,73 95,75 98,78");
  expect(CLASSIC_BOARD.ladders.join(" ")).toBe("1,38 4,14 9,31 21,42 28,84 36,44 51,67 71,91 80,100");
});

it.each(BOARDS)("has no chain, shared start or dead end on $id", (board) => {
  expect(boardFaults(Board.parse(board))).toEqual([]);
  expect(builtInBoard(board.id)).toBe(board);
});

it.each(COMPOSED)("spreads the jumps of $id, with few crossings and none flat", (board) => {
  expectComposed(board);
});

it.each([8, 9, 10, 11, 12])("has a short board of size %i, then one about twice as long", (size) => {
  const rolls = COMPOSED.filter((board) => board.size === size).map((board) => expectedRolls(board, CLASSIC_RULES));
  expect(rolls).toHaveLength(2);
  expect(rolls[0]).toBeLessThan(3 * size);
  expect(rolls[1]).toBeGreaterThan(2 * (rolls[0] ?? 0));
});

it.each(["pond", "toybox"])("lets two little ones play %s in about three minutes, with short snakes", (id) => {
  const board = builtInBoard(id);
  const rules = rulesFrom({ finish: "past" });
  const countingMinutes = gameLength(board, rules, newGame(rules, 2), () => 4 / 60).mean;
  const minutes = expectedMinutes({ board, rules, pace: "normal" }, { humans: 2, computers: 0 });
  expect(minutes + countingMinutes).toBeCloseTo(3, 0);
  for (const [head, tail] of board.snakes) {
    expect(cellOf(board.size, head).row - cellOf(board.size, tail).row).toBeLessThanOrEqual(2);
  }
});

it("numbers the rows back and forth from the bottom left, on odd sizes too", () => {
  const row = (size: number, row: number) =>
    Array.from({ length: size }, (_, column) => squareAt(size, { row, column }));
  expect(row(5, 0)).toEqual([1, 2, 3, 4, 5]);
  expect(row(5, 1)).toEqual([10, 9, 8, 7, 6]);
  expect(row(5, 4)).toEqual([21, 22, 23, 24, 25]);
  expect(cellOf(10, 100)).toEqual({ column: 0, row: 9 });
  for (let square = 1; square <= 81; square++) expect(squareAt(9, cellOf(9, square))).toBe(square);
});
