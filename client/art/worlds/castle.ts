// biome-ignore-all format: one line for each thing, back to front
import { box, GOLD, INK, outlined, oval, pair, RED, WHITE } from "../drawing.tsx";
import { cloud, GRASS, pine, tree } from "../props.ts";
import { EVERYWHERE, glow, hills, markup, type Part, put, rect, scatter, specks, wash } from "../scenery.ts";
import { SKIN } from "../snake.tsx";
import { spot } from "../snake-skin.ts";
import type { World } from "../world.ts";

const [STONE, SHADOW, DARK] = ["#b4b0cc", "#8a85ad", "#453c69"];
const arch = (x: number, y: number, r: number, height: number): string => `M${x - r},${y}v${-height}a${r} ${r} 0 0 1 ${2 * r} 0v${height}z`;

function wall(half: number, height: number, colour: string): Part[] {
  const merlons = Array.from({ length: Math.floor(half / 2.5) + 1 }, (_, index) => index * 5 - Math.floor(half / 2.5) * 2.5);
  return [[merlons.map((x) => rect(x - 1.5, -height - 2.6, x + 1.5, 1 - height)).join("") + rect(-half, -height, half, 0), colour], [`M${-half},${2.5 - height}H${half}`, "#5f548833", 0.7], specks(Math.round((half * height) / 16), [1 - half, 5 - height, half - 4, -1], "h2.4", "#453c6933", 1.3)];
}

function tower(height: number, roof: string): Part[] {
  return [
    [rect(-5.5, -height, 5.5, 0), STONE], [rect(2.2, -height, 5.5, 0), SHADOW], specks(Math.round(height / 4), [-4.5, 10 - height, 2, -1], "h2", "#453c6933", 1.2),
    put([[box(0, 1, 13.5, 3, 0.8), SHADOW], ["M0,-14V-21", DARK, 0.4], ["M0,-21q2-1 3.5.4t3.5.4q-1.5 3-3.5 2T0,-18z", GOLD], ["M-8,0Q-3,-6 0,-15Q3,-6 8,0z", roof], ["M2.5,0L0,-15Q3,-6 8,0z", "#0002"], [arch(0, 10, 1.6, 3), DARK]], [0, -height]),
  ];
}

const CASTLE: Part[] = [
  put(tower(48, "#6f8ff0"), [-17, 0, 0.95], [17, 0, 0.95]), put(tower(50, "#f0657a"), [0, -4, 1.08]), ...wall(17, 40, "#9f9abd"), [arch(-8, -28, 2, 4) + arch(8, -28, 2, 4) + oval(0, -33, 2.4), "#ffe28a"],
  ...wall(36, 20, "#a39ec2"), put(tower(30, "#f0657a"), [-37, 0, 1.05], [37, 0, 1.05]), ...wall(11, 24, STONE), [arch(0, 0, 7.5, 9), SHADOW], [arch(0, 0, 6, 9), DARK], ["M-3.6,-13.5v6M0,-15v7.5M3.6,-13.5v6M-5.5,-11H5.5M-6,-8.5H6", "#b8aed6", 0.5],
  [pair("M18,-16L25,-16L25,-6L21.5,-3.5L18,-6z"), "#f0657a"], [pair(oval(21.5, -11, 1.7)), GOLD],
];
const DRAGON: Part[] = [
  ["M16,-7Q22,-12 30,-9L27,-7L33,-4L26,-3.5L28,0Q21,-1 16,-6", "#ff9a3d"], ["M17,-6.5Q22,-8.5 26,-5.5Q22,-3.5 17,-6.5", "#ffe873"], ["M1,-1L3,-15L9,-11L5,-9z", "#2f9468"], ["M-21,-3l-3-3 5 .5zM8,-9L7,-14L11,-10z", GOLD],
  ["M-21,-4Q-15,4 -7,0Q0,-4 5,-2Q7,-4 7,-8Q9,-12 13,-9.5L17,-8.5Q18,-5 12,-5Q11,5 1,6Q-14,10 -21,-4", "#4fbf7d"], ["M-5,5.5Q7,6 10,-3", "#e8f5a8", 1.5], ["M-3,5l-2 4h2M4,5l0 3.5h2", "#4fbf7d", 1.6], ["M1,0L-2,-16Q-10,-15 -16,-8Q-11,-9 -10,-5Q-6,-7 -5,-1z", "#8fe0a0"], ["M1,0L-2,-16L-16,-8M-2,-16L-10,-5M-2,-16L-5,-1", "#2f9468", 0.6], ["M11.5,-8.3h0", INK, 1.1],
];

export const world: World = {
  frame: "#a39bc7", edge: "#4a4275", dusk: "#66599d",
  scene: markup([
    wash(EVERYWHERE, -10, 66, "#9f9bf0", "#ffc9dc", "#ffe9a8"), glow(84, 14, 22, "#fff6d6"), [oval(85, 13, 6), "#fff6d6"], put(cloud("#fff0f5", "#f0c9ea"), [88, 23, 0.65], [8, 34, 0.6], [-40, 16], [146, 22], [190, 6], [40, -12]),
    [hills(56, 8, 23), "#e0b0d9"], [hills(66, 3, 33), "#8fc9a8"], put(pine("#5cab8f", "#428f7d"), ...scatter(40, [-150, 68, 250, 73], 0.75)), wash(hills(74, 1, 40), 72, 130, "#a3dc85", "#6fbf68"),
    wash("M-150,81Q-50,77 50,80T250,81V93Q150,90 50,93T-150,93z", 79, 93, "#5fa8e8", "#8fd9f5"), specks(50, [-150, 83, 250, 91], "h4", "#fffa", 0.5), put(CASTLE, [50, 79, 1]),
    ["M41,95Q36,120 52,140T40,260H74Q90,160 72,136T59,95z", "#f0dcb0"], ["M44,79H56L60,96H40z", "#c48a52"], ["M43.4,82H56.6M42.6,85.5H57.4M41.8,89H58.2M41,92.5H59", "#96602f", 0.5], ["M43,67L40.5,94M57,67L59.5,94", DARK, 0.5],
    put(DRAGON, [20, 19, 0.85, -10], [142, 44, -1.3]), specks(150, [-150, 97, 250, 230], GRASS, "#55a858", 0.45), put(tree("#7ccf7c", "#4aa566"), [-22, 108, 1.1], [122, 110, 1.2], [-60, 114, 1.3], [170, 112], [14, 156, 1.3], [100, 176, 1.4]),
  ]),
  goal: [
    ...outlined([[pair("M0,-28L6,-21L15,-25L16,4L23,2L23,27L16,27L16,21L0,21"), "#ffe14d"], [pair(oval(15, -25, 3.5) + oval(21, 2, 4.5)) + oval(0, -28, 3.5), "#ffe14d"]], 4),
    ["M-10,8V-10Q0,-22 10,-10V8z", "#d92f4f"], ...outlined([[box(0, 11, 31, 9, 4), RED]], 2), ["M-4,-7h0m8 0h0M0,-1h0", GOLD, 2.4],
  ],
  snake: {
    skins: ["#45bf5c", "#f5574f", "#2fa8e8", "#ff9f2e", "#c96be8"], gap: 22, belly: "#ffeeb0",
    wings: [...outlined([["M38,-8L30,-54Q52,-58 76,-44Q64,-40 68,-28Q56,-28 58,-8zM38,8L30,54Q52,58 76,44Q64,40 68,28Q56,28 58,8z", SKIN]], 4.5), ["M42,-12L35,-50L66,-44L62,-31L54,-12zM42,12L35,50L66,44L62,31L54,12z", "#fff7"], ["M31,-53L67,-29M31,-53L54,-14M31,53L67,29M31,53L54,14", INK, 1.6]],
    fins: outlined([["M-8,-13L3,-26L8,-13z", GOLD]], 4),
    patterns: [[[spot(-5, -6, 3.6, 3) + spot(5, -1, 3.6, 3), "#33263b33"], ["M0,8L0,14M11,8L11,14", "#d9a84a", 1.6]]],
    crest: outlined([["M-20,-20Q-30,-32 -27,-45Q-20,-33 -9,-28zM2,-26Q-2,-38 3,-48Q6,-36 15,-28z", "#fff0c2"]], 4),
    hat: [["M3,13l3 7 3-6zM19,13l3 6 2-7z", WHITE]],
  },
  ladder: {
    colour: "#f5e3b8", edge: "#3a3352",
    draw: ({ each, rails, length }) => [
      ...outlined([[rect(-10, -18, length + 10, 18), "#a8916b"]], 4, "#3a3352"), [each((x) => rect(x - 4, -18, x + 9, 18), 22), "#fff3d0"], [each((x) => `M${x - 4},-18v36`, 22), "#3a3352", 2],
      ...outlined([[rails, "#e8cf9a", 7]], 6, "#3a3352"), [each((x) => `M${x},-21v6m0 30v6`, 30), "#3a3352", 1.6],
    ],
  },
};
