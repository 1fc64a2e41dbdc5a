// biome-ignore-all format: one line for each thing, back to front
import { around, box, INK, type Mark, outlined, oval, pair, RED, WHITE } from "../drawing.tsx";
import { timber } from "../ladder.tsx";
import { cloud, GRASS, SUN, tree } from "../props.ts";
import { across, EVERYWHERE, hills, inside, markup, type Part, put, rect, scatter, specks, wash } from "../scenery.ts";
import { band, spot } from "../snake-skin.ts";
import type { World } from "../world.ts";

const BARN_WALL: Mark = [pair("M0,-25L16,-17L23,-2L23,25L0,25"), "#e8504a"];
const BARN_ROOF: Mark = [pair("M0,-26L17,-18L26,0"), "#fffaf0", 4];
const BARN_DOORS: Mark[] = [[box(0, 14, 22, 21, 0) + box(0, -9, 9, 9, 0), "#a8322f"], [`${box(0, 14, 22, 21, 0)}M-11,4L11,24M11,4L-11,24${box(0, -9, 9, 9, 0)}`, WHITE, 2.2]];
const BARN: Part[] = [[rect(22, -16, 38, 25), "#c9d3e0"], ["M22,-16a8 9 0 0 1 16 0z", "#8497bd"], ["M23,-6H37M23,4H37M23,14H37", "#a3b0c7", 1], BARN_WALL, ["M-17,-8V25M17,-8V25", "#cf423e", 0.8], BARN_ROOF, ...BARN_DOORS];

const wheel = (x: number, r: number): Part[] => [[around(14, (dx, dy) => `M${x + dx * r * 0.92},${dy * r * 0.92 - r}h0`), "#4a4458", r / 3], [oval(x, -r, r * 0.95), "#4a4458"], [oval(x, -r, r * 0.56), "#ffd23d"], [oval(x, -r, r * 0.2), "#c98a0c"]];
const TRACTOR: Part[] = [
  [oval(1, 0, 19, 1.8), "#0002"], ["M11,-14V-22", "#6b6680", 1.4], ["M10,-25h0m-3-2.5h0", "#fffc", 3], [box(6, -10.5, 22, 9, 2.5), "#ef4f45"], ["M-13,-8V-24H0L2,-8z", "#ef4f45"], ["M-11,-15V-22H-1.6L-.7,-15z", "#cdeefc"], ["M-14.5,-24.5H1.5", "#fffaf0", 1.8], ["M8,-12v4m2.5-4v4m2.5-4v4", "#b8322f", 0.8], ["M17,-12h0", "#ffe680", 2.4],
  ...wheel(-8, 8), ...wheel(11.5, 4.8),
];
const COW: Part[] = [
  [oval(0, 0, 11, 1.2), "#0002"], ["M-9,-11q-3 1-2.5 6", "#fffaf0", 0.8], ["M-6.5,-5V-1M-3.5,-5V-1M3,-5V-1M6,-5V-1", "#fffaf0", 2.2], ["M-6.5,-.6h0m3 0h0M3,-.6h0m3 0h0", "#4a4458", 2.2], inside(box(0, -8.5, 19, 10, 4.5), WHITE, [oval(-5, -11, 3.6, 3) + oval(2, -6, 3, 2.4) + oval(4, -13, 2.4, 2), "#4a4458"]),
  put([[pair("M2,-3.5L3,-5.6"), "#e6c58a", 1], [pair(oval(4.6, -2, 1.9, 1.1)), "#4a4458"], [oval(0, -0.5, 3.7, 4), WHITE], [oval(0, 2.4, 3.8, 2.4), "#ffb3c2"], [pair("M1.6,-1.3h0M1.3,2.3h0"), INK, 0.9]], [9.5, -12]),
];
const SHEEP: Part[] = [["M-2.5,-3V0M2.5,-3V0", "#5c5470", 1.1], [around(9, (x, y) => oval(x * 4, y * 2.4 - 5.5, 2)) + oval(0, -5.5, 4, 2.6), "#fffdf5"], [oval(5.5, -6.3, 2, 2.4) + oval(3.4, -7.3, 1.3, 0.7), "#5c5470"], ["M6,-6.8h0", WHITE, 0.7]];
const PIG: Part[] = [[oval(0, 0, 12, 2.6), "#a8764f"], ["M-3.5,-3V-.5M3,-3V-.5", "#f58fa8", 2], ["M-6.5,-6q-3 0-2-2t-1 0", "#f58fa8", 0.6], [oval(0, -5.5, 7, 4.4), "#ffb3c4"], [`M2,-8.5l1-3 2.4 2.6z${oval(7, -5.3, 1.5, 1.8)}`, "#f58fa8"], ["M4.4,-6.8h0", INK, 0.8]];
const HAY: Part[] = [[oval(0, 0, 7, 1), "#0002"], [box(1.5, -4, 10, 8, 3.4), "#c98a26"], [oval(-2, -4, 4), "#f0b23d"], ["M-2,-4a1 1 0 0 1 1 1a2 2 0 0 1-3.4-1a2.8 2.8 0 0 1 5-1.4", "#a86a1c", 0.4]];
const furrows = (gap: number, top: number, bottom: number, colour: string, width: number): Mark => [across(gap, (x) => `M${x},${top}L${50 + (x - 50) * 1.7},${bottom}`), colour, width];

export const world: World = {
  frame: "#d9574f", edge: "#7d2a26", dusk: "#576843",
  scene: markup([
    wash(EVERYWHERE, -10, 28, "#7fcdf7", "#e6f8ff"), put(SUN, [15, 11, 0.75]), put(cloud(), [44, 11, 0.6], [-34, 10], [136, 8], [186, 12, 0.8], [80, -8]),
    [hills(24, 3, 27), "#a8dc9a"], put(tree("#7ccf7c", "#55b068"), [32, 27, 0.3], [39, 27, 0.24], [6, 28, 0.28], ...scatter(14, [-150, 27, 250, 29], 0.3)),
    inside(hills(31, 3, 41), "#ffdf70", furrows(4.5, 24, 52, "#f0c04a", 1)), put(HAY, [14, 40, 0.8], [30, 38, 0.65], [42, 41, 0.7], [-30, 40], [130, 40]),
    wash(hills(46, 2.5, 35), 42, 72, "#a8e07d", "#84cc66"), ["M50,48Q70,36 104,42V52z", "#a8e07d"], put(BARN, [71, 30, 0.62], [-56, 32, 0.6]), specks(110, [-150, 50, 250, 70], GRASS, "#62b456", 0.4), put(tree("#7ccf6c", "#4fae5a", "#ff6b5e"), [-20, 58, 1.1], [122, 56, 1.1], [176, 58]),
    put(COW, [20, 63, 1.1], [148, 64, -1.1], [-48, 66]), put(SHEEP, [48, 55, 0.95], [60, 62, -1.05], [108, 64], [-74, 60]), put(PIG, [84, 62, -1.1]),
    ["M-150,67H250M-150,70.5H250", "#fffaf0", 0.9], [across(8, (x) => `M${x},65V73`), "#fffaf0", 1.3],
    inside(hills(74, 0.8, 30), "#cf9a66", furrows(9, 72, 130, "#b57f4f", 3), [across(9, (x) => [79, 87, 96, 107].map((y) => `M${50 + (x - 45.5) * (1 + (y - 72) * 0.012)},${y}l-1.2-1.8m1.2 1.8 1.2-1.8`).join("")), "#6cc453", 1.1]),
    put(TRACTOR, [50, 97, 1.15], [160, 104, -1.1]), wash(hills(122, 3, 38), 120, 200, "#ffdf70", "#e8b84a"), specks(220, [-150, 128, 250, 230], "v-5m0 2-1.2-1.6m1.2 1.6 1.2-1.6", "#c9952e", 0.6), put(HAY, [20, 150, 1.8], [84, 172, 2]),
  ]),
  goal: [...outlined([BARN_WALL, BARN_ROOF], 4), ...BARN_DOORS],
  snake: {
    skins: ["#4aa8f0", "#ff7a5c", "#a984f2", "#2fbf8f", "#ff8fbd"], gap: 24,
    patterns: [[[band(-5, 11), "#fff7"], ["M-12,-5Q0,-5 12,-5", "#fff7", 7]], [[spot(-5, -7, 3.4) + spot(6, 1, 3.4), WHITE]]],
    collar: [...outlined([["M20,-17Q26,0 20,17L30,16L46,0L30,-16z", RED]], 4), ["M29,-7L29.2,-7M30,7L30.2,7M37,0L37.2,0", WHITE, 3]],
    hat: [...outlined([["M-15,-29Q-15,-47 0,-47T15,-30z", "#ffdf7a"], ["M-33,-26Q0,-38 34,-30Q28,-23 0,-25Q-24,-20 -33,-26", "#ffdf7a"]], 4), ["M-13,-33Q0,-37 13,-35", RED, 4]],
  },
  ladder: {
    colour: "#b5713c", edge: "#42260f",
    draw: (frame) => [
      ...timber(frame, "#96522a", "#ffe9b8", "#42260f"), [frame.each((x) => `M${x},-18h0m0 36h0`), "#42260f", 2.6],
      ...outlined([[`${box(frame.length + 14, 0, 18, 50, 5)}`, "#ffdf7a"]], 4, "#42260f"), [`M${frame.length + 6},-11h16m-16 22h16`, "#c2572e", 2.4], [frame.each((x, index) => (index % 3 === 1 ? `M${x},4l-10 5m10-5-11-2m11 2-7 11` : "")), "#ffe680", 2.2],
    ],
  },
};
