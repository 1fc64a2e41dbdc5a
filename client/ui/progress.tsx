import type { JSX } from "preact";
import type { Board } from "../../shared/game/board.ts";
import { lastSquare } from "../../shared/game/board.ts";
import type { Character } from "../../shared/room/looks.ts";
import { colourOf } from "../art/portrait.tsx";

interface ProgressProps {
  board: Board;
  character: Character;
  square: number;
}

/** How far along the board a piece has come. */
export function Progress({ board, character, square }: ProgressProps): JSX.Element {
  return (
    <span class="progress">
      <i style={{ background: colourOf(character), transform: `scaleX(${square / lastSquare(board)})` }} />
    </span>
  );
}
