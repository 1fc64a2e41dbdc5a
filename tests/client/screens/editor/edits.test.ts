import { expect, test } from "vitest";
import { handlesAt, jumpTo, replaceJump, resized } from "../../../../client/screens/editor/edits.ts";

const board = {
  name: "",
  size: 6,
  snakes: [
    [30, 4],
    [22, 9],
  ],
  ladders: [[4, 20]],
};

test("a square offers the jump that starts on it, then those that end on it, and a bare square offers itself", () => {
  expect(handlesAt(board, 4).map(({ jump }) => jump)).toEqual([
    [4, 20],
    [30, 4],
  ]);
  expect(handlesAt(board, 5)).toEqual([{ square: 5 }]);
});

test("either end of a jump moves, but never onto the other", () => {
  expect(jumpTo({ square: 30, jump: [30, 4] }, 31)).toEqual([31, 4]);
  expect(jumpTo({ square: 4, jump: [30, 4] }, 5)).toEqual([30, 5]);
  expect(jumpTo({ square: 4, jump: [30, 4] }, 30)).toBeUndefined();
  expect(jumpTo({ square: 5 }, 5)).toBeUndefined();
});

test("a moved snake keeps its place in the list, and becomes a ladder if it now goes up", () => {
  expect(replaceJump(board, board.snakes[0], [31, 5]).snakes).toEqual([
    [31, 5],
    [22, 9],
  ]);
  expect(replaceJump(board, board.snakes[0], [30, 35])).toMatchObject({
    snakes: [[22, 9]],
    ladders: [
      [30, 35],
      [4, 20],
    ],
  });
});

test("shrinking leaves out just the jumps that no longer fit", () => {
  expect(resized(board, 5)).toEqual({ name: "", size: 5, snakes: [[22, 9]], ladders: [[4, 20]] });
});
