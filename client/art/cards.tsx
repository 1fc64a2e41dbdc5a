import type { JSX } from "preact";
import type { Card } from "../../shared/game/cards.ts";
import {
  around,
  BLUSH,
  box,
  CREAM,
  GOLD,
  INK,
  type Mark,
  outlined,
  oval,
  Picture,
  pair,
  RED,
  SHADE,
  SHINE,
  star,
  WHITE,
} from "./drawing.tsx";
import { actor, die, draw, emblem } from "./stage.tsx";

const HEATER = "M0,-27Q12,-19 24,-21Q27,14 0,29Q-27,14 -24,-21Q-12,-19 0,-27";

// biome-ignore format: one line for each part of a thing
export const THINGS = {
  shield: [
    ...outlined([[HEATER, "#eef3fb"]], 5),
    ["M0,-21Q10,-15 19,-16Q20,11 0,23Q-20,11 -19,-16Q-10,-15 0,-21", "#3d8bf2"], ["M0,-21Q10,-15 19,-16Q20,11 0,23z", "#2468d0"],
    ...outlined([[star(0, 0, 12), GOLD]], 2.5), ["M-15,-11Q-15,-4 -13,1", SHINE, 2.5],
  ],
  banana: [
    ...outlined([["M1,-22l3-6", "#8a5536", 4.5], [pair("M0,4Q10,4 17,13Q22,18 30,15Q27,26 15,23Q6,21 0,14"), "#f5b91e"], ["M1,-24C12,-18 12,-2 11,8Q12,22 0,29Q-12,22 -11,8C-11,-4 -8,-16 1,-24", "#ffe14d"]], 4.5),
    [pair("M14,13Q21,21 28,17Q24,23 16,20z"), CREAM], ["M3,-22C12,-14 11,-2 11,8Q12,22 0,29Q9,14 7,0Q7,-14 3,-22", "#f0a80055"], ["M-3,-15Q-6,-11 -7,-6", WHITE, 2],
    [pair(oval(4.4, 1, 1.7, 2.3)), INK], ["M-4,7q4 5 8 0", INK, 1.7], [pair(oval(7.6, 6, 2, 1.4)), BLUSH],
  ],
  boot: [
    ...outlined([["M-21,-22H1Q1,-6 12,-2Q27,1 27,15H-23Q-19,-4 -21,-22", RED], [box(2, 17, 54, 9, 4), WHITE], [box(-10, -22, 27, 8, 4), CREAM]], 5),
    ["M13,-1Q27,2 27,12H11Q9,4 13,-1", CREAM], ["M-23,20H27", SHADE, 2.5], ["M-4,-11l6-2M-1,-5l6-3M3,1l5-4", WHITE, 2.4], [star(-11, 2, 7), GOLD],
  ],
  glove: [
    ...outlined([["M-27,-7H0M-3,-8L-2,-19", WHITE, 10], [oval(5, 3, 16, 16), WHITE], ["M-11,3H0M-9,12H0", WHITE, 9], [box(23, 3, 11, 30, 4), "#3d8bf2"]], 5),
    ["M-13,-1.5H-3M-12,7.5H-3", INK, 1.7], ["M6,-3h7M6,3h8M6,9h7", "#b9b2c4", 1.6],
  ],
} satisfies Record<string, Mark[]>;

const RAYS = around(12, (x, y) => `M0,0L${x * 27 - y * 4},${y * 36 + x * 4}L${x * 27 + y * 4},${y * 36 - x * 4}z`);
const SPARKLES: Mark = [star(-20, -29, 4.5, 4, 0.35) + star(21, 29, 3.5, 4, 0.35), WHITE];

function stone(x: number, dots: string): JSX.Element {
  return draw(...outlined([[box(x, 26, 14, 13, 3.5), CREAM]], 3), [dots, INK, 3]);
}

// biome-ignore format: one line for each card, back to front
const FACES: Record<Card | "back", [colour: string, picture: () => JSX.Element[]]> = {
  step: ["#4fc06a", () => [stone(-18, "M-18,26h0"), stone(0, "M-2.5,28h0M2.5,24h0"), stone(18, "M14.5,29h0M18,26h0M21.5,23h0"), emblem(THINGS.boot, 0, -9, 50, -14)]],
  two: ["#4aa8f0", () => [die(2, -8, -14, 38, -14), die(5, 8, 14, 38, 12)]],
  shield: ["#9a72e8", () => [emblem(THINGS.shield, 0, 0, 60)]],
  nudge: ["#ff8a4c", () => [actor("frog", -9, -15, 36, "surprised", -22), draw([star(-9, 8, 11, 7), GOLD]), emblem(THINGS.glove, 6, 16, 44, 24)]],
  banana: ["#ff7fae", () => [emblem(THINGS.banana, 0, 0, 54, -6)]],
  back: ["#43349c", () => [draw(...outlined([[star(0, 1, 18), GOLD]], 4))]],
};

/** Each has its own colour and its own outline, so that it is known without its name. */
export function CardPicture({ card }: { card: Card | "back" }): JSX.Element {
  const [colour, picture] = FACES[card];
  const frame = outlined([[box(0, 0, 63, 83, 9), WHITE]], 3);
  return (
    <Picture
      name="portrait"
      view="-33 -43 66 86"
      marks={[...frame, [box(0, 0, 56, 76, 6), colour], [RAYS, "#ffffff2e"], SPARKLES]}
    >
      {picture()}
    </Picture>
  );
}
