import { expect, test } from "vitest";
import { centreOf, distance, sample, spanOf, spineAt } from "../../../client/art/geometry.ts";
import { BOARDS } from "../../../shared/game/boards.ts";

test.each([5, 6, 7, 8, 9, 10, 11, 12])("squares wind to and fro from the bottom left of a board %i across", (size) => {
  expect(centreOf(size, 1)).toEqual({ x: 0.5, y: size - 0.5 });
  expect(centreOf(size, size * size)).toEqual({ x: size % 2 ? size - 0.5 : 0.5, y: 0.5 });
  for (let square = 1; square < size * size; square++) {
    const [here, next] = [centreOf(size, square), centreOf(size, square + 1)];
    expect(distance(here, next)).toBe(1);
    expect(here.y - next.y).toBe(square % size ? 0 : 1);
  }
});

test.each(BOARDS)("each snake of $name runs from its head's square to its tail's and stays on the board", (board) => {
  for (const [head, tail] of board.snakes) {
    const span = spanOf(board.size, head, tail);
    expect(distance(spineAt(span, 0), centreOf(board.size, head))).toBeLessThan(0.2);
    expect(distance(spineAt(span, 1), centreOf(board.size, tail))).toBeLessThan(0.2);
    const reach = sample(100, (share) => spineAt(span, share)).flatMap(({ x, y }) => [x, y]);
    expect(Math.min(...reach)).toBeGreaterThan(0.14);
    expect(Math.max(...reach)).toBeLessThan(board.size - 0.14);
  }
});
