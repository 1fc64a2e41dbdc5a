import type { JSX } from "preact";
import type { Character } from "../../shared/room/looks.ts";
import {
  At,
  box,
  CREAM,
  GOLD,
  GREEN,
  INK,
  type Mark,
  outlined,
  oval,
  Picture,
  SHINE,
  star,
  WHITE,
} from "./drawing.tsx";
import { Ladder } from "./ladder.tsx";
import { Snake } from "./snake.tsx";
import { actor, arrow, die, draw, emblem, STAGE } from "./stage.tsx";

const CASE = "#4b4466";
/** 2 + 3 = ? in chalk. */
const SUM =
  "M29,21c2-6 11-3 7 3l-7 7h9M43,25h8m-4-4v8M56,19c9-3 9 5 3 5c8 1 5 10-3 6M70,22h7m-7 6h7M83,21c1-6 11-3 6 2l-2 3m0 5h0";
const BEAM: Mark[] = [["M-6,4Q0,-1 6,4M-12,-2Q0,-12 12,-2M0,10h0", "#1f8fe0", 3.4]];

/** A little game on a screen that is 52 by 34. */
function screen(x: number, y: number): JSX.Element {
  const squares = [-2, -1, 0, 1, 2].flatMap((column) =>
    [-1, 0, 1].map((row) => ((column + row) % 2 ? "" : box(column * 10, row * 10.5, 9.5, 10, 2))),
  );
  return (
    <At x={x} y={y}>
      {draw(
        ...outlined([[box(0, 0, 58, 40, 5), CASE]], 2),
        [box(0, 0, 52, 34, 3), CREAM],
        [squares.join(""), "#ffdc8f"],
      )}
      <At x={0} y={0} scale={16}>
        <Ladder from={{ x: -1.1, y: 0.65 }} to={{ x: -0.5, y: -0.65 }} />
        <Snake from={{ x: 0.9, y: -0.5 }} to={{ x: 0.3, y: 0.85 }} />
      </At>
    </At>
  );
}

function phone(character: Character, x: number, y: number, scale: number, turn: number): JSX.Element {
  return (
    <At x={x} y={y} scale={scale} turn={turn}>
      {draw(
        ...outlined([[box(0, 0, 34, 58, 7), CASE]], 2),
        [box(0, 0, 29, 51, 4), WHITE],
        [box(0, 17, 23, 10, 4), GOLD],
      )}
      {actor(character, 0, -7, 29, "happy")}
    </At>
  );
}

function backdrop(colour: string): JSX.Element {
  return draw([box(60, 40, 120, 80, 9), colour], [oval(60, 40, 46, 35), "#fff7"]);
}

// biome-ignore format: one line for each picture, back to front
const SCENES = {
  here: () => [backdrop("#ffe3a3"), actor("rabbit", 44, 19, 33, undefined, -8), actor("frog", 77, 20, 31, "happy", 8), screen(60, 53), actor("fox", 18, 53, 32, "happy", -10), actor("owl", 103, 50, 30, undefined, 10), die(5, 88, 68, 17, 14)],
  host: () => [backdrop("#c4e6fa"), screen(60, 46), draw(...outlined([[box(60, 69, 70, 5, 2.5), "#dbe4f0"]], 2)), emblem(BEAM, 60, 13, 58), phone("frog", 15, 34, 0.58, -10), phone("rabbit", 105, 34, 0.58, 10)],
  tv: () => [backdrop("#ddd2fa"), draw([box(60, 58, 8, 10, 0) + box(60, 63, 30, 4, 2), CASE]), <At x={60} y={31} scale={1.3}>{screen(0, 0)}</At>, phone("fox", 15, 58, 0.6, -12), phone("cat", 105, 58, 0.6, 12), die(6, 60, 68, 16, 10)],
  lesson: () => [backdrop("#ffd6c9"), draw(...outlined([[box(60, 27, 84, 42, 4), "#de9a48"]], 2), [box(60, 27, 77, 35, 2), "#23705c"], [SUM, WHITE, 2.4]), actor("owl", 24, 58, 28), actor("rabbit", 60, 57, 30, "happy"), actor("bear", 96, 58, 28), draw(...outlined([[[24, 60, 96].map((x) => box(x, 72, 31, 7, 2)).join(""), "#f7d194"]], 2))],
  join: () => [backdrop("#cdeebf"), phone("cat", 30, 41, 1.08, -8), arrow(53, 34, 68, 34, 3, GREEN), emblem([...outlined([[box(0, 0, 56, 56, 8), WHITE]], 3), ["M9,-19h10v10H9zM-19,-19h10v10h-10zM-19,9h10v10h-10zM0,-19v4m0 9v6h-8m-11 0h3M9,0h10M0,9v10h6M10,9h0M19,11v8h-3", INK, 4.5]], 93, 30, 40, 6), actor("fox", 78, 64, 24, "happy", -8), actor("chick", 102, 63, 25, undefined, 8)],
};

export function Scene({ name }: { name: keyof typeof SCENES }): JSX.Element {
  return (
    <Picture name="scene" view={STAGE}>
      {SCENES[name]()}
    </Picture>
  );
}

export function Logo(): JSX.Element {
  return (
    <Picture name="logo">
      {draw(...outlined([[oval(0, 0, 29), GOLD]], 3), [star(0, 0, 27, 12, 0.72), SHINE])}
      <At x={0} y={0} scale={32}>
        <Ladder from={{ x: -0.52, y: 0.68 }} to={{ x: -0.2, y: -0.76 }} />
        <Snake from={{ x: 0.36, y: -0.48 }} to={{ x: -0.2, y: 0.92 }} />
      </At>
      {die(5, 19, 18, 23, 14)}
    </Picture>
  );
}
