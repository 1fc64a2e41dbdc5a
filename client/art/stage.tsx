import type { JSX } from "preact";
import type { Character } from "../../shared/room/looks.ts";
import { DieFace } from "./die-face.tsx";
import { At, Drawing, GREEN, type Mark } from "./drawing.tsx";
import { Figure, type Mood } from "./portrait.tsx";

/** The wordless pictures are 120 by 80. */
export const STAGE = "0 0 120 80";

export function actor(character: Character, x: number, y: number, size: number, mood?: Mood, turn = 0): JSX.Element {
  return (
    <At x={x} y={y} scale={size / 64} turn={turn}>
      <Figure character={character} mood={mood} />
    </At>
  );
}

export function die(face: number, x: number, y: number, size: number, turn = -8): JSX.Element {
  return (
    <At x={x} y={y} scale={size / 64} turn={turn}>
      <DieFace look="pips" face={face} />
    </At>
  );
}

export function emblem(marks: Mark[], x: number, y: number, size: number, turn = 0): JSX.Element {
  return <At x={x} y={y} scale={size / 64} turn={turn} marks={marks} />;
}

export function draw(...marks: Mark[]): JSX.Element {
  return <Drawing marks={marks} />;
}

/** An arrow that rises by `lift` on its way. */
export function arrow(
  x: number,
  y: number,
  toX: number,
  toY: number,
  lift: number,
  colour: string = GREEN,
): JSX.Element {
  const [bendX, bendY] = [(x + toX) / 2, (y + toY) / 2 - 2 * lift];
  const turn = (Math.atan2(toY - bendY, toX - bendX) * 180) / Math.PI;
  return (
    <>
      {draw([`M${x},${y}Q${bendX},${bendY} ${toX},${toY}`, colour, 2.6])}
      {emblem([["M-4,-4L1,0L-4,4", colour, 2.6]], toX, toY, 64, turn)}
    </>
  );
}
