// biome-ignore-all format: one line for each thing, back to front
import { box, INK, outlined, oval, pair, RED, WHITE } from "../drawing.tsx";
import { timber } from "../ladder.tsx";
import { cloud, house, pine } from "../props.ts";
import { EVERYWHERE, glow, hills, inside, markup, type Part, put, scatter, specks, WHOLE_SCENE, wash } from "../scenery.ts";
import { band } from "../snake-skin.ts";
import type { World } from "../world.ts";

const mountain = (rock: string): Part[] => [
  inside("M-62,0L-36,-30L-29,-33L-14,-54L-9,-55L0,-68L11,-53L17,-50L30,-31L37,-29L62,0z", rock, ["M-40,-70H40V-30L27,-27L20,-36L14,-26L6,-37L-2,-25L-9,-37L-18,-27L-22,-34L-40,-26z", WHITE], ["M0,-68L3,-52L-3,-44L7,-30L2,-18L14,0H70V-70z", "#3a5aa833"], ["M-30,-18l6-6 3 5M-12,-12l5-7 4 6M24,-14l4-6 6 7", "#fffb", 1.1]),
];
const PINE = pine("#3fa58a", "#2a8274", WHITE);
const chalet = (wall: string): Part[] => [glow(2, -4, 13, "#ffe9a8"), ...house(wall, "#8a5536", "#ffe680"), ["M-9.7,-9.3L0,-17.8L9.7,-9.3M4,-19.3H6.5", WHITE, 2.2], ["M5.5,-22q-2-2 0-4t0-4", "#fffc", 1.2]];
const SNOWMAN: Part[] = [
  [oval(1, 0, 8, 1.4), "#b8d1f0"], [pair("M4,-11L10,-15M8,-13.6L8.3,-16"), "#7d5638", 0.6], [oval(0, -5.5, 6.4, 6) + oval(0, -14, 4.4), "#c9dcf5"], [oval(-0.6, -5.8, 5.7, 5.6) + oval(-0.4, -14.2, 3.9), WHITE], ["M-3.5,-10.5q3.5 1.6 7 0M2,-10l1 4", RED, 1.5],
  ["M-1.5,-15h0m3 0h0M-.5,-7h0m0 2.5h0", INK, 0.9], ["M0,-14.2l4.5.9L0,-12.8z", "#ff9124"], ["M-4.6,-17h9.2v-1H2.8v-4h-5.6v4h-1.8z", "#4a4263"],
];
const CABLE_CAR: Part[] = [["M0,0V4", "#4a4263", 0.6], [box(0, 8, 10, 8, 2), "#f0555c"], [pair(box(2.2, 7, 3.4, 3, 0.6)), "#dff4ff"], ["M-4,4H4", WHITE, 1.1]];

export const world: World = {
  frame: "#a8d4f5", edge: "#3f6fa8", dusk: "#456297",
  scene: markup([
    wash(EVERYWHERE, -10, 60, "#5faaf0", "#a8d9fa", "#ffe3ea"), glow(52, 8, 30, "#fffbe6"), put(mountain("#b0bfeb"), [2, 72, 0.68], [100, 72, -0.72], [-56, 74, 1.05], [160, 74, 1.05], [-120, 74, 0.8], [220, 74, 0.8]), put(cloud(), [16, 16, 0.7], [86, 14, -0.6], [-30, 4], [128, 6]),
    put(mountain("#8499d1"), [51, 74, 1.03]), ["M-30,72L56,30", "#4a4263", 0.3], put(house("#e8705c", "#8a5536"), [58, 34, 0.36], [-31, 77, 0.45]), put(CABLE_CAR, [26, 44.6], [-12, 63.2]), put(cloud(), [76, 46, 0.55]),
    wash(hills(68, 3, 31), 64, 84, "#f5faff", "#c9dff7"), put(PINE, ...scatter(46, [-150, 68, 250, 75], 0.52)), wash(hills(82, 2.5, 26), 79, 104, WHITE, "#d3e5fa"),
    put(chalet("#e8705c"), [17, 90, 0.95], [126, 94, 1.1]), put(chalet("#f5c05c"), [39, 85, 0.75], [-30, 94, 1.1], [176, 92]), put(chalet("#5fb0c9"), [59, 89, -0.85], [-58, 90], [150, 88, 0.8]), wash(hills(98, 2, 35), 96, 190, WHITE, "#c2d9f5"),
    put(SNOWMAN, [80, 98, 1.05], [16, 176, 1.5]), put(PINE, [3, 100, 1.1], [96, 92, 1.05], [-14, 106, 1.4], [110, 108, 1.4], ...scatter(26, [-150, 118, 250, 230], 1.4)), specks(700, WHOLE_SCENE, "h0", "#fffd", 0.9),
  ]),
  goal: [...outlined([["M-28,27L-12,8L-4,6L10,16L18,14L28,27z", WHITE]], 4), ["M-4,8L10,17L18,15L26,26H4z", "#b8d4f5"], ...outlined([["M-7,10V-27", "#b9834f", 3], ["M-5,-26Q4,-31 11,-25T27,-24L21,-14L27,-5Q18,-1 11,-6T-5,-7z", RED]], 4), [oval(7, -16, 4), WHITE]],
  snake: {
    skins: ["#ff6b5e", "#3fbf7a", "#a47cf0", "#ffb52e", "#f56bb0"], gap: 22,
    patterns: [[["M-11,-7L0,1L11,-7", WHITE, 3.4]], [[band(-4, 7), WHITE]], [["M-5,-9L5,1M5,-9L-5,1", WHITE, 3]]],
    collar: [...outlined([["M24,8L34,34L50,28L36,6z", "#2f7fe0"], ["M19,-18Q25,0 19,18L35,18Q41,0 35,-18z", "#2f7fe0"]], 4), ["M24,-8L36,-8M24,5L36,5M33,25L44,21", WHITE, 3]],
    hat: [...outlined([["M-19,-28Q-18,-49 1,-49T20,-29z", "#2f7fe0"], [oval(0, -52, 6.5), WHITE], ["M-19,-27Q1,-33 20,-29", WHITE, 7]], 4)],
  },
  ladder: {
    colour: "#5fcdf7", edge: "#12306b",
    draw: (frame) => [...outlined([[frame.each((x) => `M${x},-11l-14 3 14 4zM${x},2l-10 3 10 3z`), "#e6faff"]], 2.6, "#1c4f8f"), ...timber(frame, "#2fb8f0", WHITE, "#12306b"), [frame.each((x) => `M${x + 8},-16l6-4M${x + 14},20l6-4`), WHITE, 2.4]],
  },
};
