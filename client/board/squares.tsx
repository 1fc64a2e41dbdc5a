import type { JSX } from "preact";
import { cellOf } from "../../shared/game/board.ts";
import { At, box, Drawing, GOLD, type Mark, SHINE, star, WHITE } from "../art/drawing.tsx";
import { CROWN } from "../art/emblems.ts";
import { centreOf } from "../art/geometry.ts";
import type { Theme } from "./themes.ts";
import { TILES } from "./themes.ts";

export function squaresOf(size: number): number[] {
  return Array.from({ length: size * size }, (_, index) => index + 1);
}

function colourOf(size: number, square: number): string {
  if (square === size * size) return GOLD;
  return square % 2 ? "var(--square)" : `var(--tint-${cellOf(size, square).row % 3})`;
}

/** A wall between rows that is open at the bend, where an arrow shows the way. */
function walls(size: number): Mark[] {
  const rows = squaresOf(size).slice(0, size - 1);
  return [
    [rows.map((row) => `M${row % 2 ? 0 : 1},${size - row}h${size - 1}`).join(""), "var(--frame)", 0.06],
    [
      rows.map((row) => `M${row % 2 ? size - 0.13 : 0.87},${size - row}m-.07 .04l.07-.08 .07 .08`).join(""),
      "var(--number,var(--frame-edge))",
      0.04,
    ],
  ];
}

interface SquaresProps {
  size: number;
  theme: Theme;
  outline?: boolean | undefined;
}

export function Squares({ size, theme, outline }: SquaresProps): JSX.Element {
  const centres = squaresOf(size).map((square) => centreOf(size, square));
  if (outline)
    return <Drawing marks={[[centres.map(({ x, y }) => box(x, y, 1, 1, 0)).join(""), WHITE], ...walls(size)]} />;
  const [radius, grain, colour, width] = TILES[theme];
  const tiles = new Map<string, string>();
  let grains = "";
  centres.forEach(({ x, y }, index) => {
    const tint = colourOf(size, index + 1);
    tiles.set(tint, (tiles.get(tint) ?? "") + box(x, y, 0.96, 0.96, radius / 100));
    if (index % 2 && tint !== GOLD) grains += `M${x * 100},${y * 100}${grain}`;
  });
  const finish = centreOf(size, size * size);
  return (
    <>
      <Drawing
        marks={[
          [box(size / 2, size / 2, size, size, 0.12), "var(--ground)"],
          ...[...tiles].map(([tint, path]): Mark => [path, tint]),
          [star(finish.x, finish.y, 0.47, 12, 0.7), SHINE],
        ]}
      />
      <At x={0} y={0} scale={0.01}>
        <Drawing marks={[[grains, colour, width]]} />
      </At>
      <Drawing marks={walls(size)} />
    </>
  );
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
    <g class="board-numbers" transform="scale(.01)" style={{ "--size": size }}>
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
