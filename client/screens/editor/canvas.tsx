import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Board, Jump } from "../../../shared/game/board.ts";
import { At, box, GOLD, INK, outlined, oval, WHITE } from "../../art/drawing.tsx";
import { centreOf, spanOf } from "../../art/geometry.ts";
import { Ladder } from "../../art/ladder.tsx";
import { Snake } from "../../art/snake.tsx";
import { DeferredPicture } from "../../board/board-picture.tsx";
import { coloursOf, useWorld } from "../../board/worlds.ts";
import { handlesAt, jumpTo } from "./edits.ts";
import { jumpSentence, type Mistake } from "./mistakes.ts";
import type { Selection } from "./selection.ts";
import { SquareGrid } from "./square-grid.tsx";

const FRAME = box(0, 0, 1.02, 1.02, 0.1);
const MISTAKE_COLOUR = "#c4160c";

interface OnSquare {
  size: number;
  square: number;
}

/** A spot's area is in proportion to the landings, so its colour is never needed. */
function Heat({ size, landings }: { size: number; landings: number[] }): JSX.Element {
  const most = Math.max(...landings);
  return (
    <g class="editor-heat">
      <rect width={size} height={size} fill="#fffc" />
      {landings.slice(1).map((count, index) => {
        const { x, y } = centreOf(size, index + 1);
        const share = count / most;
        return <circle cx={x} cy={y} r={0.47 * Math.sqrt(share)} fill={`hsl(${50 - 50 * share},95%,55%)`} />;
      })}
    </g>
  );
}

function Ring({ size, square }: OnSquare): JSX.Element {
  return <At {...centreOf(size, square)} marks={outlined([[FRAME, GOLD, 0.08]], 0.06, INK)} />;
}

function MistakeMark({ size, square }: OnSquare): JSX.Element {
  return (
    <At
      {...centreOf(size, square)}
      marks={[
        [FRAME, MISTAKE_COLOUR, 0.09],
        [oval(0.28, -0.28, 0.22), MISTAKE_COLOUR],
        ["M.28-.4v.13m0 .12h0", WHITE, 0.07],
      ]}
    />
  );
}

/** What would be there if the player let go now. */
function JumpPreview({ size, jump: [from, to] }: { size: number; jump: Jump }): JSX.Element {
  const Shape = to < from ? Snake : Ladder;
  return (
    <g opacity=".65">
      <Shape {...spanOf(size, from, to)} />
    </g>
  );
}

/** Words beside a square. They slide as far along their own width as the square is along the board, and so stay on it. */
function Bubble({ size, square, text }: OnSquare & Mistake): JSX.Element {
  const { x, y } = centreOf(size, square);
  const across = (100 * x) / size;
  const isBelow = y < size / 2;
  const style = {
    left: `${across}%`,
    top: `${(100 * (y + (isBelow ? 0.6 : -0.6))) / size}%`,
    transform: `translate(-${across}%,${isBelow ? 0 : -100}%)`,
  };
  return (
    <p class="editor-bubble" dir="auto" aria-hidden="true" style={style}>
      {text}
    </p>
  );
}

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
          <SquareGrid size={size} selection={selection} labelOf={labelOf} onHover={setHovered} />
        </div>
      </div>
    </div>
  );
}
