import * as z from "zod/mini";

export const SMALLEST_SIZE = 5;
export const LARGEST_SIZE = 12;
export const LONGEST_BOARD_NAME = 60;

const Jump = z.tuple([z.int(), z.int()]);
/** A snake or a ladder, as `[from, to]`. */
export type Jump = z.infer<typeof Jump>;

const Jumps = z.array(Jump).check(z.maxLength(LARGEST_SIZE ** 2));

/** The shape alone: `boardFaults` says whether it can be played. Only built-in boards have an `id`. */
export const Board = z.object({
  id: z.optional(z.string().check(z.maxLength(40))),
  name: z.string().check(z.maxLength(LONGEST_BOARD_NAME)),
  size: z.int().check(z.gte(SMALLEST_SIZE), z.lte(LARGEST_SIZE)),
  snakes: Jumps,
  ladders: Jumps,
  /** The id of the built-in board whose world an own board wears. */
  world: z.optional(z.string().check(z.maxLength(40))),
});
export type Board = z.infer<typeof Board>;

export function lastSquare(board: Pick<Board, "size">): number {
  return board.size * board.size;
}

/** Where a piece that lands on `square` comes to rest. */
export function destination(board: Board, square: number): number {
  for (const jump of board.snakes) if (jump[0] === square) return jump[1];
  for (const jump of board.ladders) if (jump[0] === square) return jump[1];
  return square;
}

export interface Cell {
  /** 0 is the left edge. */
  column: number;
  /** 0 is the bottom row. */
  row: number;
}

export function cellOf(size: number, square: number): Cell {
  const row = Math.floor((square - 1) / size);
  const along = (square - 1) % size;
  return { row, column: row % 2 === 0 ? along : size - 1 - along };
}

export function squareAt(size: number, { column, row }: Cell): number {
  return row * size + (row % 2 === 0 ? column : size - 1 - column) + 1;
}
