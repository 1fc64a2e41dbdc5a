// biome-ignore-all format: one line for each thing, back to front
import { around, box, GOLD, INK, outlined, oval, WHITE } from "../drawing.tsx";
import { timber } from "../ladder.tsx";
import { BUTTERFLY, cloud, fish, GRASS, SUN, tree, tulip } from "../props.ts";
import { across, below, billows, EVERYWHERE, inside, markup, type Part, put, type Spot, scatter, specks, wash } from "../scenery.ts";
import { SKIN } from "../snake.tsx";
import { band, spot } from "../snake-skin.ts";
import type { World } from "../world.ts";

const row = (x: number, y: number, count: number, gap: number, scale = 1): Spot[] => Array.from({ length: count }, (_, index) => [x + index * gap, y + (index % 2) * 0.7, scale, (index % 3) * 5 - 5]);

const BED: Part[] = [[box(0, 1.5, 46, 15, 6), "#c98d5e"], [box(0, 0, 46, 15, 6), "#e3ab78"], [box(0, 0, 43, 12, 5), "#94643f"], specks(18, [-19, -4, 19, 5], "h.6", "#7a4f30", 0.6)];
const FLOWER_BED: Part[] = [...BED, put(tulip("#ff6f91", "#d9466e"), ...row(-17, -2, 6, 6.8)), put(tulip("#ffd84d", "#f0a92e"), ...row(-14, 3.5, 5, 6.8))];
const CABBAGE: Part[] = [[oval(-2.4, 0, 2.6, 2.2) + oval(2.4, 0, 2.6, 2.2), "#4fae62"], [oval(0, -1, 3), "#a9e08f"], ["M-2,-2.5Q1,-2 1,1.5M2,-2.8L0,-1.7", "#6cc070", 0.4]];
const CARROT: Part[] = [["M0,-2V-7M0,-2l-2.2-4M0,-2l2.2-4", "#5cc25a", 1], ["M-1.7,0a1.7 2.3 0 0 1 3.4 0z", "#ff9636"]];
const VEGETABLES: Part[] = [...BED, put(CABBAGE, ...row(-15, -3, 4, 10)), put(CARROT, ...row(-17, 4, 7, 5.7))];

const WATERING_CAN: Part[] = [
  [oval(0, 0, 9, 1.4), "#0002"], ["M5,-11C13,-13 13,-3 6,-3", "#3d8fcf", 1.4], ["M-5,-3L-13,-11", "#4fa8e8", 2], [box(0, -6.5, 12, 13, 1.6), "#5fb7f2"], ["M3,-13h1.5q1.5 0 1.5 1.5V-1.5Q6,0 4.5,0H3z", "#3d8fcf"], ["M-6,-10.5H6M-6,-2.5H6", "#bfe6fa", 0.6],
  ["M-15.5,-10L-12,-13.8", "#3d8fcf", 2], ["M-17,-12q-3 0-5 4M-16,-14q-5-1-9 5M-17,-10q-1.5 1-2 4", "#e0f5ff", 0.6],
];

const GREENHOUSE: Part[] = [["M-13,0V-15L0,-25L13,-15V0z", "#c8f0ec"], [oval(-7, -5, 4, 5) + oval(7.5, -6, 4, 6), "#7cc98a"], ["M-8,-7h0m2 3h0m12-4h0m3 3h0", "#ff6b5e", 1.6], ["M-13,0V-15L0,-25L13,-15V0zM-13,-15H13M-4,0V-22M4,0V-22M-13,-8h9m8 0h9", WHITE, 1]];

const POND = "M54,80C52,70 68,68 78,70S99,72 97,83S78,95 68,93S55,88 54,80";
const PAD: Part[] = [["M0,0L4,-1A4.2 2.3 0 1 0 4,1z", "#5cb85c"]];

export const world: World = {
  frame: "#8fcb66", edge: "#3f7d34", dusk: "#3b6c5c",
  scene: markup([
    wash(EVERYWHERE, -10, 35, "#7fcdf7", "#e3f7ff"), put(SUN, [53, 9, 0.75]), put(cloud(), [76, 10, 0.6], [-30, 8], [130, 4, 0.9], [185, 12], [30, -12, 0.8]),
    [billows(25, 7, 13), "#8fd18a"], put(tree("#7ccf6c", "#4fae5a"), [-40, 38, 1.3], [122, 38, 1.2], [170, 36, 1.4], [-85, 38, 1.1]), [billows(31, 5, 9), "#62b96b"],
    [across(400, () => "M-150,31H250M-150,38H250"), "#e6dcc6", 1.5], [across(5, (x) => `M${x},43V28l1.8-2.6 1.8 2.6V43z`), "#fffdf5"],
    wash(below(41.5), 41, 130, "#b4e585", "#74c45e"), [across(400, () => "M-150,41.5H250v1.6H-150z"), "#0001"], specks(260, [-150, 46, 250, 230], GRASS, "#62b456", 0.45),
    put(tree("#7ccf6c", "#4aa856", "#ff5f57"), [17, 48, 1.45]), put(GREENHOUSE, [83, 47, 1.1]),
    put([[oval(0, 0.5, 4, 2), "#c9bfa8"], [oval(0, 0, 4, 2), "#f3ecd9"]], [52, 47, 0.7], [50, 52, 0.8], [52, 58, 0.85], [51, 65, 0.9], [50, 73, 0.95], [49, 82], [51, 91, 1.1], [55, 100, 1.2], [52, 111, 1.3], [47, 123, 1.4], [50, 137, 1.5], [56, 152, 1.6]),
    put(FLOWER_BED, [23, 65, 0.95], [-36, 88, 1.1], [132, 64], [86, 132, 1.2], [180, 96, 1.2], [14, 180, 1.3]), put(VEGETABLES, [22, 87, 0.95], [-42, 60], [136, 94, 1.1], [12, 134, 1.2], [92, 178, 1.3]),
    [POND, "#d8d0bd", 3.5], inside(POND, "#56b6e3", [oval(76, 84, 22, 11), "#7fd2f2"], ["M60,82h5m18 7h6M70,75h6", "#fff9", 0.6]), put(PAD, [64, 86], [89, 78, -1], [82, 75, 0.7]), put(fish("#ff9636", "#ffd08a"), [77, 84, 0.9, -12]),
    put(WATERING_CAN, [83, 66, 1.05]), put(BUTTERFLY, [40, 19, 0.9, -20], [62, 36, 0.7, 20], ...scatter(5, [-70, 20, -10, 120], 1, 30)),
  ]),
  goal: [
    ...outlined([["M0,10V27", "#4fb254", 4], ["M0,26Q4,14 18,17Q14,28 0,26M0,26Q-4,14 -18,17Q-14,28 0,26", "#4fb254"]], 3.5),
    ...outlined([[around(12, (x, y) => oval(x * 16, y * 16 - 5, 6)), "#ffe14d"]], 3.5), [around(12, (x, y) => `M${x * 10},${y * 10 - 5}L${x * 17},${y * 17 - 5}`), "#f0a020", 1.5],
    [oval(0, -5, 11.5), "#7d4a26"], ["M-4,-8h0m8 0h0M-5,-2q5 5 10 0", GOLD, 2.4],
  ],
  snake: {
    skins: ["#ff7fa9", "#ffa53d", "#a48df7", "#2fc2b2", "#ff6254"], gap: 24,
    fins: outlined([[spot(0, -9, 11) + spot(0, 9, 11), SKIN]], 5),
    patterns: [[[band(6, 8), "#fff3b8"], [band(3, 3), INK], [spot(-3, -3, 2.8), INK]], [[band(5, 9), "#4a3550"], [spot(-3, -3, 3.4), "#fff3b8"]]],
    crest: [["M-9,-26Q-10,-38 -18,-42M10,-27Q12,-38 20,-42", INK, 3], ...outlined([[oval(-19, -43, 4.5) + oval(21, -43, 4.5), "#ffe14d"]], 4)],
  },
  ladder: {
    colour: "#e0874a", edge: "#522a10",
    draw: (frame) => [
      [frame.each((x) => (x < frame.length ? `M${x},-17l33 34m0-34-33 34` : "")), "#8a4a24", 2], ...timber(frame, "#e0874a", "#fff0d0", "#522a10"),
      ...outlined([[frame.each((x, index) => `M${x},${index % 2 ? "18q2 14 17 11q-2-14-17-11" : "-18q2-14 17-11q-2 14-17 11"}`, 60), "#4fb254"]], 3, "#23592c"),
    ],
  },
};
