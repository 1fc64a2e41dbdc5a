import type { Board } from "./board.ts";

type Named<Id extends string> = Board & { id: Id };

/** Keeps each id as a type, so that a board with no name in some language is a type error. */
const listed = <Id extends string>(boards: Named<Id>[]): readonly Named<Id>[] => boards;

// biome-ignore format: a row of jumps reads best on one line
export const CLASSIC_BOARD: Named<"classic"> = {
  id: "classic", name: "Classic", size: 10,
  snakes: [[16, 6], [47, 26], [49, 11], [56, 53], [62, 19], [64, 60], [87, 24], [93, 73], [95, 75], [98, 78]],
  ladders: [[1, 38], [4, 14], [9, 31], [21, 42], [28, 84], [36, 44], [51, 67], [71, 91], [80, 100]],
};

/** After the classic, two for each size from 8: one gentle and short, then one wild and long. Last, two for little ones. */
// biome-ignore format: a row of jumps reads best on one line
export const BOARDS = listed([
  CLASSIC_BOARD,
  {
    id: "garden", name: "Garden", size: 8,
    snakes: [[26, 9], [29, 2], [50, 33], [60, 43]],
    ladders: [[1, 34], [5, 44], [10, 27], [25, 42], [41, 58], [46, 61]],
  },
  {
    id: "volcano", name: "Volcano", size: 8,
    snakes: [[20, 5], [36, 2], [39, 8], [58, 37], [60, 46], [62, 47]],
    ladders: [[1, 35], [7, 28], [32, 49], [42, 57]],
  },
  {
    id: "beach", name: "Beach", size: 9,
    snakes: [[25, 4], [37, 18], [50, 33], [68, 48], [77, 62]],
    ladders: [[1, 22], [7, 45], [8, 27], [23, 46], [34, 58], [55, 75], [57, 76], [63, 80]],
  },
  {
    id: "jungle", name: "Jungle", size: 9,
    snakes: [[14, 4], [24, 7], [31, 10], [52, 2], [65, 45], [74, 55], [76, 42], [79, 67]],
    ladders: [[1, 56], [3, 22], [29, 61], [33, 60], [58, 75]],
  },
  {
    id: "candy", name: "Candy Lane", size: 10,
    snakes: [[23, 2], [33, 10], [45, 15], [76, 59], [82, 62], [91, 66]],
    ladders: [[5, 43], [8, 27], [9, 70], [20, 42], [47, 72], [56, 78], [60, 81], [75, 93], [84, 96]],
  },
  {
    id: "pirates", name: "Pirate Cove", size: 10,
    snakes: [[25, 6], [41, 20], [46, 26], [61, 17], [72, 11], [77, 48], [90, 70], [94, 75], [98, 80]],
    ladders: [[2, 78], [8, 27], [9, 28], [37, 56], [74, 91], [85, 97]],
  },
  {
    id: "farm", name: "Farm", size: 11,
    snakes: [[38, 15], [43, 22], [51, 26], [79, 55], [85, 61], [88, 66], [112, 91], [116, 92], [119, 80]],
    ladders: [[3, 28], [11, 31], [35, 104], [36, 94], [42, 68], [63, 86], [87, 111], [98, 117], [99, 121]],
  },
  {
    id: "space", name: "Outer Space", size: 11,
    snakes: [[27, 4], [34, 15], [46, 22], [47, 26], [69, 49], [85, 50], [98, 10], [110, 87], [113, 93], [120, 96]],
    ladders: [[2, 25], [7, 39], [30, 94], [53, 74], [65, 88], [77, 99], [86, 109], [95, 118]],
  },
  {
    id: "snow", name: "Snowy Peak", size: 12,
    snakes: [[44, 7], [49, 22], [57, 12], [67, 43], [88, 65], [94, 53], [106, 84], [123, 117], [135, 131], [140, 114]],
    ladders: [[2, 25], [6, 20], [9, 42], [10, 66], [21, 51], [37, 116], [71, 144], [77, 122], [105, 138], [108, 137]],
  },
  {
    id: "castle", name: "Dragon Castle", size: 12,
    snakes: [[32, 6], [35, 9], [46, 2], [80, 57], [84, 13], [109, 85], [121, 72], [124, 56], [135, 87], [137, 105], [142, 119]],
    ladders: [[1, 50], [5, 28], [30, 76], [33, 59], [42, 92], [63, 114], [71, 98], [83, 134], [94, 127]],
  },
  {
    id: "pond", name: "Duck Pond", size: 5,
    snakes: [[19, 9], [21, 11], [23, 14], [24, 16]],
    ladders: [[3, 13], [5, 15]],
  },
  {
    id: "toybox", name: "Toy Box", size: 6,
    snakes: [[16, 4], [25, 14], [32, 21], [34, 23]],
    ladders: [[2, 13], [7, 17], [19, 29]],
  },
]);

type BuiltInBoard = (typeof BOARDS)[number];
export type BoardId = BuiltInBoard["id"];

export function builtInBoard(id: string): BuiltInBoard | undefined {
  return BOARDS.find((board) => board.id === id);
}
