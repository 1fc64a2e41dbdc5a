import { expect, it } from "vitest";
import type { Jump } from "../../../shared/game/board.ts";
import { boardFaults } from "../../../shared/game/faults.ts";

function faults(snakes: Jump[], ladders: Jump[]) {
  return boardFaults({ name: "", size: 5, snakes, ladders }).map(({ kind, square }) => `${kind} ${square}`);
}

const WALL: Jump[] = [11, 12, 13, 14, 15, 16].map((head) => [head, 2]);

it.each<[string, Jump[], Jump[]]>([
  ["off-board 26", [], [[3, 26]]],
  ["off-board 0", [[9, 0]], []],
  ["goes-nowhere 7", [], [[7, 7]]],
  ["wrong-way 3", [[3, 9]], []],
  ["wrong-way 9", [], [[9, 3]]],
  ["snake-on-last 25", [[25, 3]], []],
  ["shared-start 9", [[9, 3]], [[9, 20]]],
  ["chain 20", [[20, 3]], [[9, 20]]],
])("finds the fault %s", (fault, snakes, ladders) => {
  expect(faults(snakes, ladders)).toEqual([fault]);
});

it("allows an empty board, a shared end, and a ladder to the last square", () => {
  expect(faults([], [])).toEqual([]);
  expect(
    faults(
      [
        [20, 3],
        [18, 3],
      ],
      [[9, 25]],
    ),
  ).toEqual([]);
});

it("finds every square from which six snakes in a row bar the way", () => {
  expect(faults(WALL, [])).toEqual(Array.from({ length: 11 }, (_, square) => `dead-end ${square}`));
  expect(faults(WALL.slice(1), [])).toEqual([]);
  expect(faults(WALL, [[5, 20]])).toEqual([]);
});

it("finds a dead end even when a lucky piece could avoid it", () => {
  expect(faults(WALL, [[1, 20]])).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10].map((square) => `dead-end ${square}`));
});
