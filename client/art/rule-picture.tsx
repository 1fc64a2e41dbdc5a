import type { JSX } from "preact";
import { At, box, GOLD, GREEN, INK, type Mark, outlined, Picture, RED, star } from "./drawing.tsx";
import { CROWN, LOCK_BODY } from "./emblems.ts";
import { Ladder } from "./ladder.tsx";
import { Snake } from "./snake.tsx";
import { actor, arrow, die, draw, emblem, STAGE } from "./stage.tsx";

const TINTS = ["#bfe3f7", "#c9ecbf", "#ffd3c4", "#e0d4f7"];
const OPEN_LOCK: Mark[] = [...outlined([["M11,0V-16a11 11 0 0 1 22 0v5", "#e3e9f2", 6]], 6), ...LOCK_BODY];

function tile(x: number, y: number, colour: string): JSX.Element {
  return draw([box(x, y + 2, 23, 15, 4), "#0003"], [box(x, y, 23, 15, 4), colour]);
}

/** A row of squares along the bottom, the last of which may be the finish. */
function track(count: number, finish = false): JSX.Element[] {
  return TINTS.slice(0, count).map((tint, index) => {
    const x = 21 + 26 * index;
    if (!finish || index < count - 1) return tile(x, 66, tint);
    return <>{[tile(x, 66, GOLD), emblem(CROWN, x, 66, 16)]}</>;
  });
}

function hops(first: number, count: number): JSX.Element[] {
  return Array.from({ length: count }, (_, hop) => arrow(first + 26 * hop, 53, first + 26 * hop + 18, 54, 9));
}

function jump(picture: JSX.Element): JSX.Element {
  return (
    <At x={0} y={0} scale={30}>
      {picture}
    </At>
  );
}

function card(colour: string, x: number, y: number, turn: number): JSX.Element {
  return emblem([...outlined([[box(0, 0, 38, 52, 6), "#fff"]], 3), [box(0, 0, 32, 46, 4), colour]], x, y, 64, turn);
}

// biome-ignore format: one line for each picture, back to front
const PICTURES = {
  classic: () => [jump(<Ladder from={{ x: 0.65, y: 2.2 }} to={{ x: 1.05, y: 0.45 }} />), jump(<Snake from={{ x: 3.25, y: 0.6 }} to={{ x: 3.2, y: 2.4 }} />), die(5, 62, 20, 26), actor("fox", 59, 55, 40, "happy")],
  sixToStart: () => [die(6, 25, 40, 38), arrow(48, 27, 70, 25, 5), emblem(OPEN_LOCK, 56, 54, 29, -8), actor("rabbit", 95, 39, 48, "happy")],
  pickADie: () => [die(2, 22, 24, 32), die(5, 98, 24, 32, 10), arrow(42, 60, 23, 46, -5), arrow(78, 60, 97, 46, -5), actor("owl", 60, 52, 42)],
  party: () => [card("#4aa8f0", 29, 44, -18), die(5, 27, 44, 24, -18), card("#9a72e8", 91, 44, 18), emblem(outlined([[star(0, 0, 26), GOLD]], 7), 93, 44, 26, 18), card("#ff7fae", 60, 37, 0), draw(...outlined([["M64,22C75,38 66,54 49,50C60,45 64,36 64,22", "#ffe14d"]], 3))],
  roll: () => [track(4), die(3, 66, 20, 30), hops(27, 3), actor("frog", 17, 50, 28)],
  ladder: () => [tile(38, 68, "#bfe3f7"), tile(86, 35, "#c9ecbf"), jump(<Ladder from={{ x: 1.3, y: 2.15 }} to={{ x: 2.4, y: 0.95 }} />), arrow(24, 48, 52, 16, 2), actor("cat", 92, 19, 32, "happy")],
  snake: () => [tile(34, 24, "#ffd3c4"), tile(90, 68, "#bfe3f7"), jump(<Snake from={{ x: 1.1, y: 0.65 }} to={{ x: 2.7, y: 2.25 }} />), arrow(60, 12, 88, 35, 4, RED), actor("bear", 97, 55, 30, "sad")],
  sixAgain: () => [die(6, 32, 44, 42), arrow(44, 17, 82, 20, 8), die(0, 89, 48, 36, 16), draw(["M84,41c3-9 17-2 8 5l-3 3m-2 7h0", INK, 3.4])],
  oneOrSix: () => [die(1, 25, 21, 30), die(6, 25, 58, 30, 7), arrow(46, 15, 76, 18, 4), arrow(46, 66, 74, 65, -4), emblem(OPEN_LOCK, 56, 42, 27, -8), actor("rabbit", 96, 39, 46, "happy")],
  exact: () => [track(4, true), die(2, 72, 21, 30), hops(54, 2), actor("fox", 43, 49, 30), draw(["M96,22l5 6 10-14", GREEN, 4.5])],
  bounce: () => [track(4, true), die(3, 26, 20, 28), hops(54, 2), draw([box(113, 50, 4, 46, 2), "#b97c3c"], [star(106, 44, 7, 6), GOLD]), arrow(101, 35, 73, 36, 12, RED), actor("frog", 42, 52, 28)],
  past: () => [track(3, true), die(3, 26, 20, 28), hops(22, 3), actor("chick", 105, 60, 27, "happy"), emblem(CROWN, 104, 39, 18, 10), draw(["M68,20l5 6 10-14", GREEN, 4.5])],
  threeSixes: () => [die(6, 26, 23, 29), die(6, 60, 23, 29, 5), die(6, 94, 23, 29), actor("elephant", 44, 59, 36, "sad"), draw(["M76,50l18 18m0-18-18 18", RED, 5.5])],
  bump: () => [track(4), draw([star(76, 36, 14, 7), GOLD]), draw(["M15,66l6-6 6 6m-10-3v8h8v-8", INK, 1.8]), arrow(36, 24, 21, 53, 6, RED), actor("cat", 55, 24, 32, "sad", -28), actor("bear", 93, 47, 34, "happy", -8)],
};

export function RulePicture({ rule }: { rule: keyof typeof PICTURES }): JSX.Element {
  return (
    <Picture name="rule-picture" view={STAGE}>
      {draw([box(60, 40, 120, 80, 9), "#fff6e0"])}
      {PICTURES[rule]()}
    </Picture>
  );
}
