import type { JSX } from "preact";
import { cellOf } from "../../shared/game/board.ts";
import { At, box, Drawing, GOLD, type Mark, SHINE, star } from "../art/drawing.tsx";
import { CROWN } from "../art/emblems.ts";
import { centreOf } from "./geometry.ts";

export function squaresOf(size: number): number[] {
  return Array.from({ length: size * size }, (_, index) => index + 1);
}

function colourOf(size: number, square: number): string {
  if (square === size * size) return GOLD;
  return square % 2 ? "var(--square)" : `var(--tint-${cellOf(size, square).row % 3})`;
}

/** The tiles, with a wall between rows that is open at the bend. */
export function Squares({ size }: { size: number }): JSX.Element {
  const tiles = new Map<string, string>();
  for (const square of squaresOf(size)) {
    const { x, y } = centreOf(size, square);
    const colour = colourOf(size, square);
    tiles.set(colour, (tiles.get(colour) ?? "") + box(x, y, 0.96, 0.96, 0.11));
  }
  let walls = "";
  let bends = "";
  for (let row = 1; row < size; row++) {
    walls += `M${row % 2 ? 0 : 1},${size - row}h${size - 1}`;
    bends += `M${row % 2 ? size - 0.26 : 0.74},${size - row - 0.05}m-.1 .1l.1-.1 .1 .1`;
  }
  const finish = centreOf(size, size * size);
  const marks: Mark[] = [
    [box(size / 2, size / 2, size, size, 0.12), "var(--ground)"],
    ...[...tiles].map(([colour, path]): Mark => [path, colour]),
    [walls, "var(--frame)", 0.06],
    [bends, "var(--frame-edge)", 0.045],
    [star(finish.x, finish.y, 0.47, 12, 0.7), SHINE],
  ];
  return <Drawing marks={marks} />;
}

export function Finish({ size }: { size: number }): JSX.Element {
  const { x, y } = centreOf(size, size * size);
  return (
    <At x={x + 0.04} y={y + 0.14} scale={0.0105} turn={6}>
      <Drawing marks={CROWN} />
    </At>
  );
}

/** Set a hundred times too large and scaled down, since browsers mangle type below a pixel. */
export function Numbers({ size }: { size: number }): JSX.Element {
  return (
    <g class="board-numbers" transform="scale(.01)">
      {squaresOf(size).map((square) => {
        const { x, y } = centreOf(size, square);
        return (
          <text key={square} x={x * 100 - 43} y={y * 100 - 43} dy=".76em">
            {square}
          </text>
        );
      })}
    </g>
  );
}

/** What a tap hits. */
export function Cells({ size }: { size: number }): JSX.Element {
  return (
    <g class="board-cells">
      {squaresOf(size).map((square) => {
        const { x, y } = centreOf(size, square);
        return <rect key={square} data-square={square} x={x - 0.5} y={y - 0.5} width="1" height="1" />;
      })}
    </g>
  );
}
