import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Beat } from "../../shared/game/beats.ts";
import type { Board as GameBoard } from "../../shared/game/board.ts";
import { DieFace } from "../art/die-face.tsx";
import { At, Drawing, outlined, Picture, WHITE } from "../art/drawing.tsx";
import { POINTER } from "../art/emblems.ts";
import { centreOf } from "../art/geometry.ts";
import type { Area } from "../art/scenery.ts";
import type { World } from "../art/world.ts";
import { BoardPicture } from "./board-picture.tsx";
import { Moment } from "./moment.tsx";
import { transformOf } from "./motion.ts";
import { type BoardPiece, Piece } from "./piece.tsx";
import { placeOf } from "./places.ts";
import { Numbers } from "./squares.tsx";
import { coloursOf, sceneImage, useWorld } from "./worlds.ts";
import "./board.css";

export interface Target {
  square: number;
  /** The die that leads here, as a badge. Without one, the square shows its own number, large. */
  label?: string | undefined;
  tone: "choice" | "hint";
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

/** A badge shows pips, since a numeral would be read with the next square's number. No ring is drawn over one. */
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
          <rect x="-29" y="-29" width="58" height="58" rx="9" />
          <rect x="-29" y="-29" width="58" height="58" rx="9" />
          {!label && (
            <text y=".35em" font-size={square < 100 ? 40 : 30}>
              {square}
            </text>
          )}
          {tone === "hint" && <At x={label ? 0 : 14} y={label ? 0 : 20} scale={label ? 1 : 0.7} marks={POINTER} />}
        </OnSquare>
      ))}
      {targets.map(
        ({ square, label }) =>
          label && (
            <OnSquare key={`${square} ${label}`} size={size} square={square} look="board-badge">
              <g data-die={label} transform="translate(14 14) scale(.56)">
                <DieFace look="pips" face={Number(label)} />
              </g>
            </OnSquare>
          ),
      )}
    </>
  );
}

/** Height over width, frame and tray included. */
const BOARD_RATIO = 1.09;

const UNDER_TRAY: Area = [0, 101.1, 100, 109.5];

/** Where pieces wait before their first move. */
function Tray({ world, label }: { world: World | undefined; label: string }): JSX.Element {
  return (
    <div class="board-tray board-scene" style={{ backgroundImage: world && sceneImage(world, UNDER_TRAY) }}>
      <Picture name="board-picture" view="0 0 1000 84">
        <Drawing marks={outlined([["M44,18l22 26H53v22H35V44H22z", WHITE]], 8)} />
        <text x="88" y="56">
          {label}
        </text>
      </Picture>
    </div>
  );
}

interface BoardProps {
  board: GameBoard;
  /** Already where the beat will leave them. */
  pieces: readonly BoardPiece[];
  beat: Beat | null;
  targets?: readonly Target[] | undefined;
  onSquare?: ((square: number) => void) | undefined;
  startLabel: string;
  /** More sprites, each one square in size. */
  children?: ComponentChildren;
}

export function Board({ board, pieces, beat, targets = [], onSquare, startLabel, children }: BoardProps): JSX.Element {
  const { size } = board;
  const world = useWorld(board);
  const tray = useMemo(() => <Tray world={world} label={startLabel} />, [world, startLabel]);
  const moment = useMemo(
    () =>
      world && (beat?.kind === "climb" || beat?.kind === "slide") && <Moment board={board} world={world} beat={beat} />,
    [world, beat],
  );
  const numbers = useMemo(
    () => (
      <Picture name="board-picture board-overlay overlay" view={`0 0 ${size} ${size}`}>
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
      class={world ? "board" : "board board-waiting"}
      style={{ ...coloursOf(world), paddingTop: `${BOARD_RATIO * 100}%`, "--cell": `${100 / size}%` }}
      aria-hidden="true"
      onClick={tap}
    >
      {tray}
      <div class="board-field">
        <BoardPicture board={board} unnumbered />
        <div class="board-sprites">
          {moment}
          {children}
          <TargetMarks size={size} targets={targets} />
          {pieces.map((piece) => (
            <Piece
              key={piece.seat}
              size={size}
              piece={piece}
              place={placeOf(size, piece, pieces)}
              crowded={pieces.some((other) => other !== piece && other.at === piece.at)}
              beat={beat}
            />
          ))}
        </div>
        {numbers}
      </div>
    </div>
  );
}
