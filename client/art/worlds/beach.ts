// biome-ignore-all format: one line for each thing, back to front
import { box, outlined, oval, pair, RED, WHITE } from "../drawing.tsx";
import { timber } from "../ladder.tsx";
import { BIRD, cloud, fish, PALM } from "../props.ts";
import { billows, EVERYWHERE, faint, hills, inside, markup, type Part, put, rect, scatter, specks, wash } from "../scenery.ts";
import { spot } from "../snake-skin.ts";
import type { World } from "../world.ts";

const hut = (colour: string): Part[] => [[oval(1, 0, 9, 1.2), "#0001"], inside("M-6.5,0V-10L0,-15L6.5,-10V0z", WHITE, ["M-5.2,0V-15M-1.7,0V-15M1.7,0V-15M5.2,0V-15", colour, 1.75]), ["M-7.6,-9.5L0,-15.4L7.6,-9.5", colour, 1.6], [rect(-2.2, -7.5, 2.2, 0), "#8a6a55"]];

const PARASOL: Part[] = [
  [oval(3, 0, 15, 3), "#0001"], ["M-12,4L-5,-2H17L12,4z", "#5fb7f2"], ["M-6,4L0,-2M1,4L7,-2M8,4L13,-2", WHITE, 1.3],
  put([["M0,0V-25", "#9a6540", 0.9], inside("M-17,-14C-14,-27 14,-27 17,-14Q13,-16.5 10,-13.5Q6.5,-16 3.4,-13.2Q0,-16 -3.4,-13.2Q-6.5,-16 -10,-13.5Q-13,-16.5 -17,-14", "#ff6459", [pair("M0,-24Q8,-22 10,-13L3.4,-13Q3,-20 0,-24"), "#fffaf0"])], [-3, 0, 1, 12]),
];
const BALL: Part[] = [[oval(1, 4.6, 5, 1), "#0002"], inside(oval(0, 0, 5), WHITE, ["M-1,-2Q-5,-1 -6,3V-5z", "#ff6459"], ["M-1,-2Q-3,2 -1,6H4Q3,1 -1,-2", "#45a8f5"], ["M-1,-2Q2,-3 6,0V-6H0z", "#ffc83d"])];
const BUCKET: Part[] = [["M6,0L8,-9m-1.4-.3 2.8.6", "#45a8f5", 1], ["M-3.4,-6a3.4 4 0 0 1 6.8 0", WHITE, 0.5], ["M-3.8,-6H3.8L2.8,0H-2.8z", "#58c04d"], ["M-3.8,-6H3.8", "#3a9e43", 1]];
const CRAB: Part[] = [[pair("M3,0L6,1.5M2.5,1L4.5,3M3,-1L5.5,-3M1,-2L1.3,-4"), "#e8503f", 0.7], [oval(0, 0, 4, 2.5) + pair("M5,-2.5Q3.5,-6 6,-6.5L6,-4.5L7.7,-5.5Q8,-2.5 5,-2.5"), "#ff6b52"], [pair("M1.3,-4h0"), WHITE, 1.6], [pair("M1.3,-4h0"), "#33263b", 0.7]];
const BOAT: Part[] = [[oval(0, 2.6, 12, 1.4), "#fff6"], ["M0,-3V-22Q-8,-14 -9,-3z", WHITE], ["M1.3,-3V-18Q7,-12 9,-3z", "#ffd84d"], ["M-10,-2H11L7,3H-7z", "#ff6459"], ["M-9,-.6H9.5", WHITE, 0.6]];
const WHALE: Part[] = [
  ["M8,-10V-16m0 2q-1-5-5-3m5 3q1-5 5-3", "#e6faff", 1.1],
  inside("M18,1C18,-11 2,-12 -5,-5Q-12,1 -15,-5Q-11,-8 -12,-12Q-16,-11 -17,-8Q-20,-10 -23,-9Q-22,-5 -18,-4C-17,10 18,13 18,1", "#4a7fd6", ["M-10,6Q6,1 19,2V12H-10z", "#d6efff"]), ["M3,3Q1,9 -4,8Q-3,4 -1,2z", "#3a66b8"], ["M10,-2h0", "#23335c", 1.5], [oval(8, 0.4, 1.4, 0.8), "#ff9fb8"],
];
const CORAL: Part[] = [["M0,0V-10M0,-3Q-5,-4 -5,-9M0,-5Q4,-6 4.5,-11M-4,-5.5L-8,-7M3.5,-7.5L7,-8", "#ff8fa8", 1.9], ["M11,0q-2-4 0-7t0-7M14,0q2-3 0-5t1-6", "#4fd1a0", 1.3]];

export const world: World = {
  frame: "#ffdf9e", edge: "#b5803a", dusk: "#326885",
  scene: markup([
    wash(EVERYWHERE, -20, 12, "#7fcdf7", "#d9f4ff"), put(cloud(), [44, 7, 0.5], [-34, 2, 0.8], [140, 3, 0.8], [70, -12]), put(BIRD, [30, 4], [-12, 3], [116, 2]),
    [hills(11, 2, 29), "#f7d68f"], wash(hills(17, 1.5, 37), 15, 50, "#ffe9b0", "#ffdf94"), specks(260, [-150, 16, 250, 46], "h0", "#e6b96b", 0.6),
    put(hut("#ff7d8f"), [58, 19], [-52, 20], [146, 20]), put(hut("#3fb8c9"), [74, 19], [-36, 20], [162, 20]), put(hut("#ffb23d"), [90, 19], [-68, 20], [178, 20]),
    put(PALM, [9, 36, 1.05], [120, 36, -1.2], [-20, 38, -1.1]), put(PARASOL, [38, 38, 1.1], [150, 42, 0.9]), put(BALL, [68, 33], [-42, 36]), put(BUCKET, [86, 33, 1.1]), put(CRAB, [82, 42, 0.9], [14, 43, 0.7]),
    [hills(47, 2, 19), "#f0cb85"], [billows(50, 3, 8), WHITE], wash(hills(53, 1.2, 11), 52, 125, "#8cebe3", "#42c0e8", "#2f8fd6"), faint(0.3, [billows(60, -2, 9), WHITE]), wash(billows(61.2, -2, 9), 60, 125, "#5fd3e8", "#38aee3", "#2f8fd6"),
    specks(130, [-150, 56, 250, 230], "q1.5 1.5 3 0q1.5 1.5 3 0", "#fff8", 0.5), put(BOAT, [22, 70, 0.95], [-44, 72], [146, 70, -1]), put(WHALE, [68, 77, 1.15], [40, 160, -1.4]),
    put(fish("#ffb23d", "#fff3d6"), [20, 84], [31, 89, 0.8], [13, 92, 0.7], ...scatter(14, [-100, 112, 200, 200]), [-26, 92], [124, 88, -1]), put(fish("#ff8fb3", "#ffe066"), [56, 94, -0.8], [-50, 98, -1], [150, 98]), put(CORAL, [82, 103, 1.05], [38, 107, 0.8], [-20, 116, 1.3], [126, 116, 1.3]),
  ]),
  goal: [
    ["M0,-14V-30", "#33263b", 2], ...outlined([["M0,-30L13,-25L0,-20z", RED]], 3),
    ...outlined([[pair("M0,-10L3,-10L3,-15L10,-15L10,6L14,6L14,-4L18,-4L18,0L22,0L22,-4L26,-4L27,22L30,26L0,26"), "#f7dfa3"]], 4), ["M-6,26V16a6 6 0 0 1 12 0V26z", "#9a6535"], [box(0, -1, 5, 8, 2.5) + pair(box(20, 10, 4, 7, 2)), "#9a6535"], [pair("M10,6L11,24"), "#d1a65e", 1.6],
  ],
  snake: {
    skins: ["#ff8a5c", "#a47cf0", "#7ccf3f", "#ff7fb5", "#ffcc33"], gap: 22,
    fins: [...outlined([["M-12,-12L-10,-24Q0,-30 10,-24L12,-12z", "#fff0c2"]], 4.5), ["M0,-14L2,-25", "#e09a4a", 1.6]],
    patterns: [[[spot(-5, -6, 3) + spot(5, 0, 2.4), WHITE]], [[spot(-5, -5, 3.4) + spot(6, -1, 2.2), "#33263b66"]]],
    crest: [...outlined([["M-20,-4L-42,-14Q-47,2 -40,16L-20,10z", "#fff0c2"]], 4.5), ["M-26,0l-14-5m14 10-14 4", "#e09a4a", 1.6]],
  },
  ladder: {
    colour: "#d9c7b0", edge: "#4f3d2e",
    draw: (frame) => [
      ...timber(frame, "#9c8468", "#e3d2b8", "#4f3d2e"), [frame.each((x) => `M${x + 11},-17h9m-6 36h9`), "#806850", 1.4],
      ...outlined([[frame.each((x) => `M${x - 4},-23l8 10m0-10-8 10M${x - 4},13l8 10m0-10-8 10`), "#fff3cf", 2.6]], 2.4, "#4f3d2e"),
    ],
  },
};
