// biome-ignore-all format: one line for each thing, back to front
import { box, GOLD, INK, type Mark, outlined, oval, pair, RED, WHITE } from "../drawing.tsx";
import { cloud } from "../props.ts";
import { across, below, EVERYWHERE, inside, markup, type Part, put, rect, specks, wash } from "../scenery.ts";
import { band, spot } from "../snake-skin.ts";
import type { World } from "../world.ts";

const PAINTS = ["#ff6b62", "#ffcc3d", "#4fb2f0", "#62c96b"] as const;
const [CORAL, YELLOW, BLUE, GREEN] = PAINTS;

const TEDDY: Part[] = [
  [pair("M6,8L13,2"), "#cf9357", 5], [oval(0, 12, 8.5, 9) + pair(oval(6.5, -6.5, 3.3)), "#cf9357"], [pair(oval(6.6, -6.6, 1.8)) + oval(0, 14, 5, 5.5), "#f7dcb0"], [oval(0, -0.5, 8.4, 7.5), "#dea56a"], [oval(0, 2, 3.7, 3), "#fbe9c9"],
  [`${pair("M3.2,-2h0")}M-.4,.9h.8`, "#5c3a2e", 1.4], ["M-1.6,2.8q1.6 1.4 3.2 0", "#5c3a2e", 0.45], [pair("M0,8L4.5,5.8L4.5,10.2z"), CORAL],
];
const BALL: Part[] = [inside(oval(0, 0, 7), CORAL, ["M-8,-1Q0,4 8,-1", "#fffaf0", 4.6], ["M-8,-1Q0,4 8,-1", BLUE, 2], ["M3,-7A8 8 0 0 1 -7,4V8H8V-7z", "#0001"])];
const block = (colour: string, shape: string): Part[] => [[box(0, -5, 10, 10, 1.2), colour], [box(0, -5, 7.4, 7.4, 0.8), "#fffaf0"], [shape, colour]];
const wheels = (...xs: number[]): Mark[] => [[xs.map((x) => `M${x},-2h0`).join(""), "#5c5480", 4.6], [xs.map((x) => `M${x},-2h0`).join(""), "#fffaf0", 1.6]];
const TRAIN: Part[] = [
  ["M-36,-4H0", "#5c5480", 0.8], [box(-17, -6, 13, 6.5, 1), YELLOW], [box(-33, -6, 13, 6.5, 1), GREEN], [oval(-19.5, -11.5, 2.6), BLUE], ["M-17,-9.2l2.8-5 2.8 5z", CORAL], [box(-33, -11.5, 7, 4.6, 0.6), "#b08af5"],
  ["M6,-9L5,-15H10L9,-9z", YELLOW], [box(4, -6.5, 15, 7, 3), CORAL], [rect(-7, -15, 1, -3), BLUE], [box(-3, -11, 4.4, 4, 0.8), "#fffaf0"], ["M-8,-15.3H2", CORAL, 1.8], ...wheels(-36.5, -29.5, -20.5, -13.5, -3.5, 3, 8.5),
];
const RINGS: Part[] = [["M0,0V-15", "#e6b57a", 1.6], ...PAINTS.map((colour, index): Mark => [box(0, -1.7 - index * 3.3, 14 - index * 2.8, 3.4, 1.7), colour]), [oval(0, -15.5, 2.2), "#b08af5"]];
const KITE: Part[] = [["M0,9q-4 4 0 8t-1 8", "#8a7ca3", 0.4], ["M0,-8L6,-1L0,9L-6,-1z", YELLOW], ["M0,-8V9L-6,-1H6z", CORAL], ["M-3.5,12l3 2v-2l-3 2zM0,19l3 2v-2l-3 2z", BLUE]];
const WINDOW: Part[] = [inside(box(0, 0, 22, 24, 1), "#9fdcfa", put(cloud(), [2, 6, 0.5]), [oval(-5, -6, 3.4), "#ffe066"]), [`${box(0, 0, 22, 24, 1)}M0,-12V12M-11,0H11M-13,12.5H13`, WHITE, 1.4], [pair("M14,-14L6,-14Q7,-2 12,3L11,13L15,13z"), "#ff9fb8"], ["M-16,-14H16", "#c98d5e", 1.2]];
const CHEST: Part[] = [
  [oval(0, 0, 30, 3), "#0002"], ["M-24,-22L-21,-42H21L24,-22z", "#3f94d6"], ["M-20.5,-22L-18.4,-39H18.4L20.5,-22z", "#8fd0f7"], put(BALL, [15, -24, 0.95, 20]), put(RINGS, [-17, -18, 0.95, -18]), put(TEDDY, [-1, -36, 1.05, -5]),
  [box(0, -11, 48, 22, 1.6), BLUE], [box(0, -21, 51, 3.6, 1.4) + box(0, -1.4, 51, 3, 1.2), YELLOW], [box(0, -11, 38, 12, 2), "#fffaf0"], [oval(-11, -11, 3.8), CORAL], ["M-4,-7.5L0,-15L4,-7.5z", GREEN], [box(11, -11, 7, 7, 0.8), "#b08af5"],
];

export const world: World = {
  frame: "#ffcc5c", edge: "#a86a1c", dusk: "#685993",
  scene: markup([
    wash(EVERYWHERE, 0, 62, "#e0d6fa", "#f5e6fa"), [across(12, (x) => rect(x, -100, x + 6, 62)), "#fff6"], [across(50, (x) => `M${x},1q25 12 50 0`), "#8a7ca3", 0.4],
    ...PAINTS.map((colour, index): Mark => [across(50, (x) => `M${x + 5 + index * 10.7},${[3.2, 6.2, 7, 5.8][index]}l8 ${[2.6, 0.8, -0.8, -2.6][index]}l${[-6, -4.7, -3.3, -2][index]} ${[6, 7, 8, 8.5][index]}z`), colour]),
    put(WINDOW, [16, 32, 0.9], [150, 30, 1.3], [-56, 30, 1.3]), put(KITE, [88, 26, 1.05, 14], [-18, 28, 1.2, -12]), [below(58), WHITE], wash(below(62), 62, 140, "#f5cf9a", "#e0ab6e"), [across(14, (x) => `M${x},62L${50 + (x - 50) * 3.4},260`), "#cf9a5e", 0.4],
    [oval(50, 87, 54, 17), "#ff9fb8"], [oval(50, 87, 48, 14), "#fff3d6"], [oval(50, 87, 42, 11.4), "#9fe3d0"], specks(24, [16, 80, 84, 94], "h0", "#fffc", 1), put(CHEST, [55, 73, 1.05]),
    put(block(CORAL, oval(0, -5, 2.5)), [9, 77], [124, 90, 1.3], [24, 150, 1.6, 8]), put(block(GREEN, "M-2.8,-2.7L0,-7.6L2.8,-2.7z"), [20, 78], [138, 91, 1.3], [-44, 104, 1.3]), put(block(BLUE, box(0, -5, 4.4, 4.4, 0.4)), [14, 67.4, 1, -3], [131, 77.5, 1.3]),
    put(TRAIN, [56, 97, 1.1], [84, 176, 1.5], [190, 108, 1.3]), put(RINGS, [88, 95, 1.1], [-22, 84, 1.4]), put(BALL, [-52, 76, 1.4], [80, 132, 1.4, -20]),
  ]),
  goal: [
    ...outlined([[pair("M0,-12C6,-32 26,-24 14,-13z"), RED]], 3.6), ...outlined([[box(0, 11, 42, 31, 2), "#4fb2f0"]], 4), ["M-13,8h0m0 12h0m26-12h0m0 12h0", WHITE, 4.5], ...outlined([[box(0, -7, 49, 11, 2), "#7fcdf7"]], 3.6), [rect(-4.5, -12.5, 4.5, 26.5), RED],
  ],
  snake: {
    skins: ["#ff7a6b", "#4fc46b", "#a984f2", "#ff8fc2", "#2fb8e0"], gap: 30,
    patterns: [[[band(-8, 8), "#fff6d8"], [band(0, 5), GOLD], ["M11,-8L15,-5L11,-2M11,1L15,4L11,7", "#33263b44", 1.5]], [[spot(0, -2, 7.5), "#fff6d8"], ["M-2.5,-4.5L2.5,0.5M2.5,-4.5L-2.5,0.5", INK, 1.4]]],
    hat: [...outlined([["M-13,-28L-5,-56L12,-30Q0,-26 -13,-28", GOLD], [oval(-5, -57, 4.4), RED]], 3.6), ["M-9,-36L6,-37M-7,-45L0,-46", "#4fa0f0", 3.4]],
  },
  ladder: {
    colour: YELLOW, edge: INK,
    draw: ({ each, rails, rungs }) => [
      ...outlined([[rungs, "#fff3d6", 6.5]], 4.6), ...outlined([[rails, "#fff3d6", 8]], 4.6),
      ...PAINTS.flatMap((colour, turn) => outlined([[each((x, index) => (index % 4 === turn ? box(x, -18, 27, 11, 2.5) + box(x, 18, 27, 11, 2.5) : "")), colour]], 3.6)),
    ],
  },
};
