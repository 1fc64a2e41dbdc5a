import type { JSX } from "preact";
import type { Jump } from "../../../shared/game/board.ts";
import { At, box, Drawing, GOLD, INK, outlined, oval, WHITE } from "../../art/drawing.tsx";
import { centreOf, spanOf } from "../../art/geometry.ts";
import { Ladder } from "../../art/ladder.tsx";
import { Snake } from "../../art/snake.tsx";
import type { Mistake } from "./mistakes.ts";

const FRAME = box(0, 0, 1.02, 1.02, 0.1);
const MISTAKE_COLOUR = "#c4160c";

interface OnSquare {
  size: number;
  square: number;
}

/** A spot's area is in proportion to the landings, so its colour is never needed. */
export function Heat({ size, landings }: { size: number; landings: number[] }): JSX.Element {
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

export function Ring({ size, square }: OnSquare): JSX.Element {
  return (
    <At {...centreOf(size, square)}>
      <Drawing marks={outlined([[FRAME, GOLD, 0.08]], 0.06, INK)} />
    </At>
  );
}

export function MistakeMark({ size, square }: OnSquare): JSX.Element {
  return (
    <At {...centreOf(size, square)}>
      <Drawing
        marks={[
          [FRAME, MISTAKE_COLOUR, 0.09],
          [oval(0.28, -0.28, 0.22), MISTAKE_COLOUR],
          ["M.28-.4v.13m0 .12h0", WHITE, 0.07],
        ]}
      />
    </At>
  );
}

/** What would be there if the player let go now. */
export function JumpPreview({ size, jump: [from, to] }: { size: number; jump: Jump }): JSX.Element {
  const Shape = to < from ? Snake : Ladder;
  return (
    <g opacity=".65">
      <Shape {...spanOf(size, from, to)} />
    </g>
  );
}

/** Words beside a square. They slide as far along their own width as the square is along the board, and so stay on it. */
export function Bubble({ size, square, text }: OnSquare & Mistake): JSX.Element {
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
