import type { ComponentProps, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, lastSquare } from "../../shared/game/board.ts";
import type { Character } from "../../shared/room/looks.ts";
import { colourOf, Portrait } from "../art/portrait.tsx";

/** A portrait of the size that `--face` gives. It is drawn once, however often the screen around it changes. */
export function Face({ character, mood }: ComponentProps<typeof Portrait>): JSX.Element {
  return useMemo(
    () => (
      <span class="face">
        <Portrait character={character} mood={mood} />
      </span>
    ),
    [character, mood],
  );
}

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
