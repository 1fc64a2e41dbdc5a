import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Beat } from "../../shared/game/beats.ts";
import type { Board as GameBoard } from "../../shared/game/board.ts";
import { At, box, Drawing, Picture } from "../art/drawing.tsx";
import { POINTER } from "../art/emblems.ts";
import { centreOf, facing, spanOf } from "../art/geometry.ts";
import { skinsOf } from "../art/skins.ts";
import { GulpingHead } from "../art/snake.tsx";
import { BoardPicture } from "./board-picture.tsx";
import { transformOf } from "./motion.ts";
import { type BoardPiece, Piece } from "./piece.tsx";
import { placeOf } from "./places.ts";
import { Numbers } from "./squares.tsx";
import { motif, type Theme, themeOf } from "./themes.ts";
import "./board.css";

/** Height over width, frame and tray included. */
const BOARD_RATIO = 1.09;

export interface Target {
  square: number;
  /** A badge in the corner. Without one, the square shows its own number, large. */
  label?: string | undefined;
  tone: "choice" | "hint";
}

interface BoardProps {
  board: GameBoard;
  /** Already where the beat will leave them. */
  pieces: readonly BoardPiece[];
  beat: Beat | null;
  targets?: readonly Target[] | undefined;
  onSquare?: ((square: number) => void) | undefined;
  startLabel: string;
}

interface OnSquareProps {
  size: number;
  square: number;
  look: string;
  children: ComponentChildren;
}

function OnSquare({ size, square, look, children }: OnSquareProps): JSX.Element {
  return (
    <div class={`board-target ${look}`} style={{ transform: transformOf({ ...centreOf(size, square), scale: 1 }) }}>
      <Picture name="portrait">{children}</Picture>
    </div>
  );
}

/** A badge sticks out of its square, so all the badges are drawn after all the rings. */
function TargetMarks({ size, targets }: { size: number; targets: readonly Target[] }): JSX.Element {
  return (
    <>
      {targets.map(({ square, label, tone }) => (
        <OnSquare
          key={`${square} ${label}`}
          size={size}
          square={square}
          look={`board-target-${tone} ${label ? "" : "board-counted"}`}
        >
          <rect x="-32" y="-32" width="64" height="64" rx="10" />
          <rect x="-32" y="-32" width="64" height="64" rx="10" />
          {!label && (
            <text y=".35em" font-size={square < 100 ? 44 : 32}>
              {square}
            </text>
          )}
          {tone === "hint" && (
            <At x={label ? 0 : 14} y={label ? 0 : 20} scale={label ? 1 : 0.7}>
              <Drawing marks={POINTER} />
            </At>
          )}
        </OnSquare>
      ))}
      {targets.map(
        ({ square, label }) =>
          label && (
            <OnSquare key={`${square} ${label}`} size={size} square={square} look="board-badge">
              <circle cx="25" cy="-25" r="15" />
              <text x="25" y="-17">
                {label}
              </text>
            </OnSquare>
          ),
      )}
    </>
  );
}

/** A second head over the snake's own, so that the picture beneath need not be repainted. */
function Gulp({ board, from, to, ms }: { board: GameBoard; from: number; to: number; ms: number }): JSX.Element {
  const span = spanOf(board.size, from, to);
  const transform = `${transformOf({ ...span.from, scale: 1 })} scaleX(${facing(span)}) rotate(-8deg)`;
  return (
    <div style={{ transform }}>
      <div class="board-gulp" style={{ animationDuration: `${ms * 0.5}ms` }}>
        <Picture name="portrait" view="-50 -50 100 100">
          <GulpingHead index={skinsOf(board)[board.snakes.findIndex(([head]) => head === from)]} />
        </Picture>
      </div>
    </div>
  );
}

export function Board({ board, pieces, beat, targets = [], onSquare, startLabel }: BoardProps): JSX.Element {
  const { size } = board;
  const theme = themeOf(board);
  const tray = useMemo(() => <Tray theme={theme} label={startLabel} />, [theme, startLabel]);
  const numbers = useMemo(
    () => (
      <Picture name="board-picture board-overlay" view={`0 0 ${size} ${size}`}>
        <Numbers size={size} />
      </Picture>
    ),
    [size],
  );
  const tap = ({ target }: MouseEvent): void => {
    const square = (target as Element).getAttribute("data-square");
    if (square) onSquare?.(Number(square));
  };
  return (
    <div
      class={`board theme-${theme}`}
      style={{ paddingTop: `${BOARD_RATIO * 100}%`, "--cell": `${100 / size}%` }}
      aria-hidden="true"
      onClick={tap}
    >
      {tray}
      <div class="board-field">
        <BoardPicture board={board} unnumbered />
        <div class="board-sprites">
          {beat?.kind === "slide" && <Gulp board={board} {...beat} />}
          <TargetMarks size={size} targets={targets} />
          {pieces.map((piece) => (
            <Piece key={piece.seat} size={size} piece={piece} place={placeOf(size, piece, pieces)} beat={beat} />
          ))}
        </div>
        {numbers}
      </div>
    </div>
  );
}

/** Where pieces wait before their first move. */
function Tray({ theme, label }: { theme: Theme; label: string }): JSX.Element {
  return (
    <Picture name="board-tray" view="0 0 1000 84">
      <Drawing
        marks={[
          [box(500, 42, 1000, 84, 18), "var(--square)"],
          ["M680,84C730,40 770,66 830,52S940,30 1000,44V66q0 18-18 18z", "var(--tint-0)"],
          ["M44,62V24m-13 13 13-14 13 14", "var(--number,var(--frame-edge))", 8],
        ]}
      />
      <text x="94" y="55">
        {label}
      </text>
      {[770, 855, 940].map((x, index) => (
        <At key={x} x={x} y={44} scale={index % 2 ? 0.85 : 1}>
          <Drawing marks={motif(theme, index)} />
        </At>
      ))}
    </Picture>
  );
}
