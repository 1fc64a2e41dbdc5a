import type { JSX } from "preact";
import { At, box, Drawing, GOLD, INK, type Mark, outlined, SHINE, star, WHITE } from "../art/drawing.tsx";
import { centreOf } from "../art/geometry.ts";
import type { World } from "../art/world.ts";

function squaresOf(size: number): number[] {
  return Array.from({ length: size * size }, (_, index) => index + 1);
}

/** The rows that end in a bend, counted from 1. */
const bendsOf = (size: number): number[] => squaresOf(size).slice(0, size - 1);

/** Between the rows, and open at each bend. */
function walls(size: number): string {
  return bendsOf(size)
    .map((row) => `M${row % 2 ? 0 : 1},${size - row}h${size - 1}`)
    .join("");
}

function tiles(size: number, squares: number[], width: number, radius: number): string {
  return squares
    .map((square) => centreOf(size, square))
    .map(({ x, y }) => box(x, y, width, width, radius))
    .join("");
}

/** Frosted panes, behind which any scene stands back from what is played on it. Every other one is lighter. */
export function Squares({ size, world }: { size: number; world: World }): JSX.Element {
  const all = squaresOf(size);
  const panes = (parity: number): string =>
    tiles(
      size,
      all.filter((square) => square % 2 === parity),
      0.97,
      0.1,
    );
  const finish = centreOf(size, size * size);
  return (
    <Drawing
      marks={[
        [panes(1), world.night ? "#3b3178d1" : "#ffffffc4"],
        [panes(0), world.night ? "#1a1040c4" : "#ffffff99"],
        [panes(0) + panes(1), world.night ? "#fff5" : `${world.edge}59`, 0.018],
        [walls(size), `${world.night ? world.frame : world.edge}b3`, 0.042],
        [tiles(size, [size * size], 0.96, 0.1), GOLD],
        [star(finish.x, finish.y, 0.47, 12, 0.7), SHINE],
      ]}
    />
  );
}

export function OutlineSquares({ size }: { size: number }): JSX.Element {
  return (
    <>
      <Drawing marks={[[tiles(size, squaresOf(size), 1, 0), WHITE]]} />
      <path class="board-walls" d={walls(size)} stroke={INK} />
    </>
  );
}

/** The way up at each bend. On the left it keeps above the number of the square below. */
export function Arrows({ size }: { size: number }): JSX.Element {
  const path = bendsOf(size)
    .map((row) => (row % 2 ? `M${size - 0.17},${size - row - 0.17}` : `M.17,${size - row - 0.31}`))
    .map((tip) => `${tip}l.135 .17h-.08v.14h-.11v-.14h-.08z`)
    .join("");
  return <Drawing marks={outlined([[path, WHITE]], 0.055)} />;
}

export function Goal({ size, marks }: { size: number; marks: Mark[] }): JSX.Element {
  const { x, y } = centreOf(size, size * size);
  return <At x={x + 0.07} y={y + 0.14} scale={0.0128} marks={marks} />;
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
