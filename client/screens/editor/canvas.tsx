import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import { DeferredPicture } from "../../board/board-picture.tsx";
import { coloursOf } from "../../board/world-style.ts";
import { useWorld } from "../../board/worlds.ts";
import { handlesAt, jumpTo } from "./edits.ts";
import { Bubble, Heat, JumpPreview, MistakeMark, Ring } from "./marks.tsx";
import { jumpSentence, type Mistake } from "./mistakes.ts";
import type { Selection } from "./selection.ts";
import { SquareGrid } from "./square-grid.tsx";

interface CanvasProps {
  board: Board;
  selection: Selection;
  mistakes: Mistake[];
  landings: number[] | undefined;
}

/** The board that is being drawn on. */
export function Canvas({ board, selection, mistakes, landings }: CanvasProps): JSX.Element {
  const { size } = board;
  const { handle } = selection;
  const world = useWorld(board);
  const [hovered, setHovered] = useState<number | undefined>(undefined);
  const preview = handle && hovered && jumpTo(handle, hovered);
  const [first] = mistakes;
  const heat = useMemo(() => landings && <Heat size={size} landings={landings} />, [landings]);

  const labelOf = (square: number): string =>
    [
      square,
      ...handlesAt(board, square).flatMap(({ jump }) => (jump ? [jumpSentence(jump)] : [])),
      ...mistakes.filter((mistake) => mistake.square === square).map(({ text }) => text),
    ].join(" ");

  return (
    <div class="editor-canvas">
      <div class="editor-frame" style={coloursOf(world)}>
        <div>
          <DeferredPicture board={board} underlay={heat}>
            {mistakes.map(({ square }) => square && <MistakeMark size={size} square={square} />)}
            {preview && <JumpPreview size={size} jump={preview} />}
            {handle && <Ring size={size} square={handle.square} />}
          </DeferredPicture>
          {!handle && first?.square && <Bubble size={size} square={first.square} text={first.text} />}
          <SquareGrid
            size={size}
            selected={handle?.square}
            labelOf={labelOf}
            onTap={selection.tap}
            onDragFrom={selection.select}
            onHover={setHovered}
            onDelete={selection.remove}
            onEscape={selection.clear}
          />
        </div>
      </div>
    </div>
  );
}
