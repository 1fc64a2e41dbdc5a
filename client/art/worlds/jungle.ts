// biome-ignore-all format: one line for each thing, back to front
import { box, INK, outlined, oval, pair, WHITE } from "../drawing.tsx";
import { frond, leaf } from "../props.ts";
import { across, billows, EVERYWHERE, faint, fan, hills, inside, markup, type Part, put, scatter, specks, wash } from "../scenery.ts";
import { spot } from "../snake-skin.ts";
import type { World } from "../world.ts";

const TRUNK: Part[] = [["M-11,0Q-4,-5 -4,-24L-3,-130H4L4.5,-24Q5,-5 12,0L4,-2L0,1L-4,-2z", "#a3754c"], ["M1.5,-130H4L4.5,-24Q5,-5 12,0L4,-2Q1,-14 1.5,-130", "#835a3a"], ["M-4,-20Q4,-24 4,-30M-3.5,-42Q4,-46 4,-52M-3.5,-64Q4,-68 4,-74", "#58b85a", 1.2]];
const BUSH: Part[] = [fan(leaf("#5fcb6a", "#35a35a"), -70, 70, -36, 36, 0)];
const DARK_BUSH: Part[] = [fan(leaf("#2fa66e", "#1f875f"), -64, 64, -22, 22)];
const FERN: Part[] = [fan(frond("#b4e564", "#74c24a"), -45, 45, -10, 10)];

const MONKEY: Part[] = [
  ["M0,0Q-1,7 2,13M6,14Q12,14 13,9M2,21Q-2,24 -1,28M6,21Q9,24 8,28", "#96593a", 2], ["M6,21C16,24 18,15 14,16", "#96593a", 1.2], [oval(4, 17, 3.8, 5.5) + oval(5, 8.5, 4.6, 4.2), "#a8683f"], ["M0.2,8.5h0M9.8,8.5h0", "#f5cf9f", 2.6],
  [oval(4, 18, 2.2, 3.4) + oval(3.6, 8, 1.9) + oval(6.4, 8, 1.9) + oval(5, 10.2, 3, 2), "#fbe0b8"], ["M3.7,8h0M6.3,8h0", INK, 0.9], ["M3.6,10.4q1.4 1.3 2.8 0", INK, 0.4], ["M11,8q3 1 5-3", "#ffe14d", 1.6],
];
const TOUCAN: Part[] = [
  ["M-2,-2L-5,7L-1,6L1,-1z", "#3a3a5c"], [oval(0, -5, 4, 6) + oval(1, -11, 3.5), "#3a3a5c"], [oval(2.2, -9.5, 2.3, 3.8), "#fff3b8"], ["M3.5,-13.5Q13,-15 14,-8Q9,-10 4,-9.5z", "#ff9f2e"], ["M11,-12.7Q13.5,-11.5 14,-8L11,-9z", "#f0484f"], ["M2,-11.7h0", INK, 1],
];
const TIGER: Part[] = [
  ["M-12,-9C-20,-9 -16,-18 -21,-18", "#ff9f3d", 1.8], ["M-10,-6V0M-6,-6V0M3,-6V0M7,-6V0", "#f58a2e", 3], inside(box(-2, -8.5, 22, 9.5, 4.7), "#ff9f3d", ["M-9,-14l1 6 1.5-6M-4.5,-14l1 7 1.5-7M0,-14l1 6 1.5-6", "#5c3a2e"], [oval(-2, -3.5, 7, 1.6), "#fff0d6"]),
  put([[pair("M4.3,-4.5h0"), "#f58a2e", 3.6], [oval(0, 0, 6.2, 5.4), "#ffab4a"], [pair(oval(1.7, 2.6, 2.5, 2)), "#fff6e0"], [pair("M0,-5L0,-3M1.7,-5L1.5,-3.6M6,0L4.3,0.3M5.7,1.8L4.5,1.7"), "#5c3a2e", 0.7], [pair("M2.3,-.8h0"), INK, 1.1], ["M-1.1,1h2.2L0,2.4z", "#d9466e"]], [10, -13]),
];

export const world: World = {
  frame: "#4fa85a", edge: "#1c5a35", dusk: "#376d4e",
  scene: markup([
    wash(EVERYWHERE, 5, 85, "#8fdc9a", "#e9f9b8", "#a3dfa0"), [across(17, (x, chance) => `M${x + chance * 8},-100h${2 + chance * 3}V90h${-3 - chance * 3}z`), "#8fd19a"], [billows(58, 9, 15), "#86cf8f"],
    ["M32,80L35,40Q38,33 46,35H58Q66,33 68,42L72,80z", "#9db5a0"], ["M35,50h7M62,56h7M34,64h6", "#809c88", 0.9], wash("M44,35H59Q62,50 62,80H41Q41,50 44,35", 35, 80, "#7fd8f0", "#e0faff"), ["M47,38q-1 12-1 20M52,44V70M56,38q1.5 10 1.5 22", WHITE, 0.7], put(BUSH, [38, 39, 0.45], [65, 39, 0.5]),
    [billows(73, 6, 11), "#5cbb72"], wash(hills(80, 2, 27), 78, 130, "#8fd166", "#4fa85a"), [oval(52, 81, 21, 6), "#5fcbe8"], ["M42,77h0m5 1h0m5-1h0m5 1h0m5-1h0", WHITE, 5.5], ["M38,83h7m12 1h8", "#fffa", 0.6],
    faint(0.22, ["M36,0H44L24,90H6zM56,0H60L52,90H42z", WHITE]), put(TRUNK, [8, 90, 1.15], [92, 88, -1.1], [-34, 96, 1.4], [136, 94, 1.3], [182, 92, -1.2], [-80, 92]),
    ["M10,31Q22,24 38,24M90,44Q82,40 70,41M-34,44Q-20,36 -10,38M136,40Q124,32 112,34", "#a3754c", 2.6], [across(41, (x, chance) => `M${x},6q18 ${22 + chance * 20} 41 0m-9 0q-3 14 0 ${22 + chance * 14}`), "#3f9e4f", 0.9],
    put([[billows(0, 8, 14), "#2f9a5c"]], [100, 10, 1, 180]), put(DARK_BUSH, ...scatter(22, [-150, -2, 250, 4], 0.95).map(([x, y, scale]): [number, number, number, number] => [x, y, scale ?? 1, 180])), put(BUSH, [4, 0, 0.95, 150], [36, -3, 0.8, 185], [68, -3, 0.75, 170], [98, 1, 1, 215], [-40, 0, 1, 180], [140, 0, 1, 180]),
    put(MONKEY, [24, 25, 1.05], [118, 33]), put(TOUCAN, [79, 40, -1.2], [-18, 37, 1.1]), specks(60, [-150, 100, 250, 230], "q2-2 4 0", "#3f9650", 0.7),
    put(FERN, [34, 100, 0.8], ...scatter(16, [-150, 112, 250, 220], 1.1)), put(TIGER, [74, 99, -0.95], [36, 160, 1.4]), put(DARK_BUSH, [12, 102, 1.2], [98, 104], [-50, 106, 1.4], [156, 106, 1.4]), put(BUSH, [0, 104], [22, 108, 0.8], [112, 108], [-24, 112], ...scatter(13, [-150, 124, 250, 230], 1.2)),
  ]),
  goal: [
    ...outlined([[pair("M0,-27L11,-27L11,-22L9,-22L9,-9L16,-9L16,3L22,3L22,14L28,14L28,26L0,26"), "#ffdf4d"]], 4), [pair("M7,-9L15,-9M8,3L21,3M9,14L27,14M0,-22L9,-22"), "#b9770f", 2],
    ["M-5,-8H5L9,26H-9z", "#fff6c2"], ["M-5,-2H5M-6,5H6M-7,12H7M-8,19H8", "#b9770f", 1.6], ["M-4,-9v-6a4 4 0 0 1 8 0v6z", "#6b3d14"],
  ],
  snake: {
    skins: ["#ffc53d", "#ff8a4a", "#c792f5", "#ff7d9c", "#4ac0f0"], gap: 30, belly: "#fff3cf",
    patterns: [[["M-12,-5Q-11,-14 0,-13Q12,-14 11,-4Q10,6 0,4Q-11,6 -12,-5", "#5c3524"], [spot(0, -4.5, 5, 3.6), "#ffe9b0"], [spot(15, 4, 2.4), "#5c3524"]], [["M-15,-4L0,-14L15,-4L0,7z", "#4a2c3d"], ["M-6,-4L0,-8L6,-4L0,1z", "#ffe9b0"]]],
    hat: [[oval(-21, -2, 3, 4) + oval(12, -4, 3.5, 2), "#5c3524"]],
  },
  ladder: {
    colour: "#d9a85c", edge: "#1c4022",
    draw: ({ each, rungs, rails }) => [
      ...outlined([[each((x, index) => `M${x},${index % 2 ? "18q0 17 20 15q0-16-20-15" : "-18q0-17 20-15q0 16-20 15"}`, 44), "#d2f05c"]], 3.6, "#1c4022"),
      ...outlined([[rungs, "#ffdf8f", 6.5]], 6, "#1c4022"), ...outlined([[rails, "#8a5a2b", 8]], 6, "#1c4022"), [each((x) => `M${x - 4},-21q6 1 8 6M${x - 4},15q6 1 8 6`, 15), "#b8e84a", 3],
    ],
  },
};
