import type { Board } from "./board.ts";

export type BuiltInBoard = Board & { id: string };

// biome-ignore format: a row of jumps reads best on one line
export const CLASSIC_BOARD: BuiltInBoard = {
  id: "classic", name: "Classic", size: 10,
  snakes: [[16, 6], [47, 26], [49, 11], [56, 53], [62, 19], [64, 60], [87, 24], [93, 73], [95, 75], [98, 78]],
  ladders: [[1, 38], [4, 14], [9, 31], [21, 42], [28, 84], [36, 44], [51, 67], [71, 91], [80, 100]],
};

export const BOARDS: readonly BuiltInBoard[] = [CLASSIC_BOARD];

export function builtInBoard(id: string): BuiltInBoard | undefined {
  return BOARDS.find((board) => board.id === id);
}
