import { expect } from "vitest";
import { type Board, cellOf } from "../../../shared/game/board.ts";
import { boardFaults } from "../../../shared/game/faults.ts";
import { crossings, strokeOf } from "../../../shared/generator/composition.ts";

/** Playable, with both kinds of jump, few crossings, nothing flat, and a jump's end in every quarter. */
export function expectComposed(board: Board): void {
  const { size, snakes, ladders } = board;
  const jumps = [...snakes, ...ladders];
  const strokes = jumps.map((jump) => strokeOf(size, jump));
  expect(boardFaults(board)).toEqual([]);
  expect(new Set(jumps.flat()).size).toBe(2 * jumps.length);
  expect(Math.min(snakes.length, ladders.length)).toBeGreaterThanOrEqual(jumps.length / 3);
  expect(crossings(strokes)).toBeLessThanOrEqual(size / 3);
  expect(strokes.filter(({ across, up }) => Math.abs(across) > 1.5 * Math.abs(up))).toEqual([]);

  const cells = jumps.flat().map((square) => cellOf(size, square));
  const middle = (size - 1) / 2;
  for (const right of [-1, 1]) {
    for (const up of [-1, 1]) {
      expect(cells.some(({ column, row }) => (column - middle) * right >= 0 && (row - middle) * up >= 0)).toBe(true);
    }
  }
}
