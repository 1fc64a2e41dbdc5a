// biome-ignore-all format: one line for each thing, back to front
import { box, GOLD, INK, outlined, oval, pair, RED, WHITE } from "../drawing.tsx";
import { BIRD, cloud, fish, PALM, rock } from "../props.ts";
import { below, billows, EVERYWHERE, glow, hills, inside, markup, type Part, put, specks, wash } from "../scenery.ts";
import type { World } from "../world.ts";

const skull = (bone: string, cloth: string): Part[] => [["M-6,-2L6,7M6,-2L-6,7", bone, 1.3], [oval(0, -1, 4.7, 4.4), cloth], [oval(0, -1, 4, 3.7), bone], [box(0, 3, 4.4, 3, 1), bone], [pair(oval(1.6, -0.8, 1.1, 1.2)), cloth], ["M-.8,3v1.4M.8,3v1.4", cloth, 0.4]];
const SAIL = "M-11,0H11Q15,9 12,18Q1,14 -10,18Q-7,9 -11,0";
const YARD: Part = ["M-12.5,0H12.5", "#7d4e2a", 1.1];
const STRIPED: Part[] = [inside(SAIL, "#fff6e0", ["M-6,0q4 9 1 18M1,0q4 9 1 18M8,0q4 9 1 18", "#f26a5e", 3.2]), YARD];
const HULL = "M-34,-16H-18L-16,-9H18L20,-13H33Q31,4 20,9H-24Q-32,2 -34,-16";

const SHIP: Part[] = [
  ["M0,-62L44,-20M0,-62L-31,-16", "#7d5e4a", 0.35], ["M0,-8V-68M-22,-14V-50M21,-10V-48M30,-12L45,-20", "#7d4e2a", 1.5], ["M24,-42Q36,-32 42,-20Q33,-23 27,-18Q29,-30 24,-42", "#fff6e0"],
  put(STRIPED, [-22, -43, 0.55], [-22, -32, 0.75], [21, -41, 0.5], [21, -31, 0.7], [0, -56, 0.75]), put([[SAIL, "#4a4263"], YARD, put(skull("#fff6e0", "#4a4263"), [2.2, 7, 0.95])], [-1, -40, 1.35]),
  ["M0,-68q5-2 8 0t7 0l-3 3 3 3q-4 2-7 0t-8 0z", "#4a4263"], ["M-22,-50l8 2-8 2zM21,-48l7 2-7 2z", "#f0484f"], [box(0, -59, 6, 2.8, 0.8), "#b9773e"],
  inside(HULL, "#b5713c", ["M-36,-7H36V-1H-36z", "#d94f45"], ["M-36,-7H36M-36,-1H36", GOLD, 0.8], ["M-36,2.5H36M-36,6H36", "#8d5229", 0.5]), ["M-34.5,-16H-18L-16,-9H18L20,-13H33.5", "#7d4e2a", 1.5],
  ["M-20,-4h0m10 0h0m10 0h0m10 0h0m10 0h0", GOLD, 4], ["M-20,-4h0m10 0h0m10 0h0m10 0h0m10 0h0", "#3d3047", 2.7], ["M-30,-13.5h2.6v3.4H-30zm4.6 0h2.6v3.4h-2.6z", "#ffe9a3"],
];
const CLIFF: Part[] = [["M-30,0L-24,-22L-14,-26L-10,-38L4,-40L12,-24L18,-20L24,0z", "#a898b8"], ["M4,-40L12,-24L18,-20L24,0H6L8,-18z", "#8a7ca3"], ["M-12,-36Q-4,-46 6,-39Q2,-34 -2,-37Q-7,-32 -12,-36M-26,-20Q-20,-30 -12,-25Q-18,-19 -26,-20", "#6cc470"]];
const BARREL: Part[] = [["M-3,0Q-5,-4.5 -3,-9H3Q5,-4.5 3,0z", "#b5713c"], ["M-3.7,-2.3h7.4M-3.7,-6.7h7.4", "#5d5470", 0.8]];

export const world: World = {
  frame: "#a9713f", edge: "#55341a", dusk: "#3d668a",
  scene: markup([
    wash(EVERYWHERE, -10, 58, "#6fbdf0", "#c9ecfa", "#ffe9b8"), glow(84, 44, 30, "#fff6c2"), [oval(84, 46, 8), "#ffe27a"], put(cloud(), [15, 14, 0.75], [86, 15, -0.7], [-40, 10], [146, 12], [60, -12]), put(BIRD, [74, 6], [80, 24, 0.7], [26, 20, 0.7], [124, 22]),
    put(CLIFF, [-2, 60, 0.85], [112, 60, -0.75], [-52, 60, 1.3], [166, 60, -1.3]), wash(below(57), 57, 105, "#6fdbe0", "#2fa8d6"), specks(80, [-150, 60, 250, 76], "h4", "#fff7", 0.5),
    put(SHIP, [48, 70, 0.98, -2]), [billows(76.5, -2, 7), "#e6fbff"], wash(billows(77.6, -2, 7), 76, 105, "#3fbde0", "#6fe0dc"), specks(40, [-150, 81, 250, 92], "q1.5 1.5 3 0q1.5 1.5 3 0", "#fff9", 0.5),
    ["M56,87q2-6 7-7q-1 4 1 7z", "#5d7396"], put(fish("#ffb23d", "#fff3d6"), [42, 86, 0.7, -20], [-30, 82], [132, 82, -1]),
    [hills(94, 2.5, 24), WHITE], wash(hills(95.5, 2.5, 24), 94, 150, "#ffe6a8", "#f0c77d"), ["M62,100Q78,84 104,86T130,100z", "#ffe6a8"], specks(200, [-150, 100, 250, 230], "h0", "#d9a95e", 0.7),
    put(PALM, [95, 95, -0.95], [-20, 106, 1.3], [130, 108, 1.3], [8, 170, 1.4], [-62, 108, -1.1]), put(BARREL, [10, 100, 1.1], [19, 101, 0.9], [150, 108, 1.3]), ["M30,100h3m3-.5h3m3 0h3m3 .5h3m3 0h3m3-.5h3m3-1 3-1", "#b5713c", 0.8], ["M74,92l6 5m0-5-6 5", "#e0453f", 1.6], put(rock("#b8abc4", "#8a7ca3"), [-44, 122], [58, 128, 1.2], [84, 166], [150, 132], [40, 200, 1.4]),
  ]),
  goal: [
    ...outlined([["M-23,0L-26,-16Q-24,-26 -14,-26H14Q24,-26 26,-16L23,0z", "#8d5229"]], 4), ["M-18,-2L-20,-15Q-19,-20 -13,-20H13Q19,-20 20,-15L18,-2z", "#5c2238"], ...outlined([[oval(-13, -1, 9, 7) + oval(0, -5, 11, 9) + oval(13, -1, 9, 7), "#ffe14d"]], 2.6), ["M-9,-6h0", RED, 6], ["M9,-5h0", "#3fd1e8", 6],
    ...outlined([[box(0, 14, 50, 25, 3), "#b5713c"]], 4), ["M-23,4H23M-15,4V24M15,4V24", "#ffdf4d", 4.5], ...outlined([[box(0, 10, 10, 12, 3), "#ffdf4d"]], 2.4), ["M0,9v3", INK, 3],
  ],
  snake: {
    skins: ["#35c48f", "#9a7cf0", "#ff8a4a", "#f56ba3", "#b8d92e"], gap: 26, belly: "#fff3cf",
    fins: outlined([["M-10,-12Q-4,-28 10,-30Q6,-20 12,-12z", "#ffd23d"]], 4.5),
    patterns: [[["M-6,-11Q3,-7 -6,-3Q3,1 -6,5M7,-7Q16,-3 7,1", "#33263b66", 2]]],
    hat: [["M-25,-4L20,-26", INK, 2.6], [oval(-8, -14, 9.5), INK], ...outlined([["M-24,-18L-38,-22L-34,-10zM-24,-18Q-22,-40 2,-38Q20,-38 22,-26Q-2,-31 -24,-18", RED]], 4), ["M-12,-30h0M0,-33h0M12,-31h0", WHITE, 3.4]],
  },
  ladder: {
    colour: "#f5d9a0", edge: "#4a2e17",
    draw: ({ each, rails, length }) => [
      ...outlined([[each((x) => `M${x},-18q-12 18 0 36`), "#fff6e0", 5], [rails, "#ffe6b0", 7]], 6, "#4a2e17"),
      [each((x) => `M${x - 2},-21l4 6M${x - 2},15l4 6`, 9), "#a8743a", 1.5], ...outlined([[[-10, length + 10].map((x) => oval(x, -18, 6.5) + oval(x, 18, 6.5)).join(""), "#b5713c"]], 4, "#4a2e17"),
    ],
  },
};
