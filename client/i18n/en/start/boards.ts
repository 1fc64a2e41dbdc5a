import type { BoardId } from "../../../../shared/game/boards.ts";

export const boards: Record<BoardId, string> = {
  classic: "Picture Book",
  garden: "Garden",
  volcano: "Volcano",
  beach: "Beach",
  jungle: "Jungle",
  candy: "Candy Lane",
  pirates: "Pirate Cove",
  farm: "Farm",
  space: "Outer Space",
  snow: "Snowy Peak",
  castle: "Dragon Castle",
  pond: "Duck Pond",
  toybox: "Toy Box",
};
