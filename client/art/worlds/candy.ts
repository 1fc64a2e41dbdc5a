// biome-ignore-all format: one line for each thing, back to front
import { box, GOLD, outlined, oval, pair, RED, SHINE, WHITE } from "../drawing.tsx";
import { timber } from "../ladder.tsx";
import { cloud } from "../props.ts";
import { type Area, EVERYWHERE, glow, hills, inside, markup, type Part, put, scatter, specks, wash } from "../scenery.ts";
import { band } from "../snake-skin.ts";
import type { World } from "../world.ts";

const DRIPS = "M-34,-40H34V-17q-3 6-6 0t-5 0v3q-3 6-6 0v-3q-2-4-4 0v6q-3 6-6 0v-5q-2-4-4 0q-3 6-6 0q-2-4-4 0v4q-3 6-6 0v-4q-2-4-4 0q-3 5-6 0t-11 0z";
const sprinkles = (count: number, area: Area): Part[] => [specks(count, area, "l1.4.8", "#ff6b9a", 0.8), specks(count + 1, area, "l-1 1.2", "#4fbdf0", 0.8), specks(count + 3, area, "l1.5-.5", "#ffd23d", 0.8)];
const pudding = (sponge: string, icing: string): Part[] => [inside("M-32,6C-26,-20 -14,-34 0,-34S26,-20 32,6z", sponge, ["M10,-34Q24,-16 20,6H40V-34z", "#0001"], [DRIPS, icing], ...sprinkles(5, [-14, -30, 14, -20])), ["M0,-38q0-4 3-5", "#6b4630", 0.6], [oval(0, -36, 3.2), "#f0384f"], ["M-1.2,-37h0", WHITE, 1]];
const lollipop = (colour: string): Part[] => [[oval(0, 0, 3, 0.8), "#0002"], ["M0,0V-16", "#fffaf0", 1.4], [oval(0, -22, 8), colour], ["M0,-22a1.2 1.2 0 0 1 2.4 0a2.5 2.5 0 0 1-5 0a3.8 3.8 0 0 1 7.6 0a5.1 5.1 0 0 1-10.2 0a6.3 6.3 0 0 1 9-5.7", WHITE, 1.2]];
const gumdrop = (colour: string): Part[] => [["M-4,0C-4,-8 4,-8 4,0Q0,1.4 -4,0", colour], ["M-1.5,-3.5h0m2-1h0m1 2.5h0m-3.5.5h0", "#fffc", 0.6]];
const CANE: Part[] = [["M0,0V-15a4 4 0 0 1 8 0", WHITE, 2.6], ["M-.7,-2l1.4-1M-.7,-6l1.4-1M-.7,-10l1.4-1M-.7,-14l1.4-.6M1.6,-19l.8 1.4M6,-19.2l-.6 1.4", "#f0384f", 1.3]];

const GINGERBREAD: Part[] = [
  [oval(0, 0, 16, 2), "#0001"], [box(7, -22, 4, 8, 1), "#ff8fb3"], ["M-12,0V-13L0,-24L12,-13V0z", "#cf8a4a"], ["M-14,-12L0,-25L14,-12", "#7d4a2e", 3.6], ["M-14,-13L0,-26L14,-13M-11,-15v3m4-7v4m14-4v3m4 1v4", WHITE, 2], ["M-10,-17.5h0M0,-27h0M10,-17.5h0", "#ff5c8a", 2.4], ["M-5,-22.3h0M5,-22.3h0", "#4fd1b0", 2.4],
  ["M-3,0V-6a3 3 0 0 1 6 0V0z", "#ff7aa8"], [pair(box(7.5, -7, 4.4, 4.4, 1)) + oval(0, -15, 2.4), "#ffe9a3"], [`${pair(box(7.5, -7, 4.4, 4.4, 1))}M-3,0V-6a3 3 0 0 1 6 0V0${oval(0, -15, 2.4)}`, WHITE, 0.6],
];
const ICE_CREAM: Part[] = [inside("M-6,-15H6L0,2z", "#f0bd78", ["M-6,-14l8 9M-2,-15l6 6M6,-14l-8 9M2,-15l-6 6", "#cf9450", 0.5]), [oval(0, -19, 6.4, 5.5) + box(0, -15.5, 15, 3.4, 1.7), "#8fe8c9"], [oval(0, -26, 5.4, 5) + box(0, -22.5, 12.5, 3, 1.5), "#ff9fc2"], ["M0,-32h0", "#f0384f", 3]];
const RIVER = "M47,54C30,60 66,66 52,75S14,86 24,104S70,130 40,170S30,230 30,260H80C70,220 96,190 92,160S48,116 56,100S84,82 76,71S46,60 54,54z";

export const world: World = {
  frame: "#ff9fc2", edge: "#b8456f", dusk: "#8e4d78",
  scene: markup([
    wash(EVERYWHERE, -10, 55, "#c9b8ff", "#ffd1e8", "#fff0d6"), glow(50, 30, 34, "#fffbe0"), put(cloud("#fff0f7", "#ffbfdc"), [18, 13, 0.8], [80, 11, -0.7], [-36, 12], [140, 10], [50, -10], [190, 18]),
    put(pudding("#c9a8f5", "#fffaf0"), [14, 56, 0.85], [130, 58, 1.1], [-90, 58]), put(pudding("#8fe0cf", "#fff3b8"), [88, 56, 0.85], [-36, 58, 1.1], [186, 58]), put(pudding("#f5c98f", "#ff9fc2"), [50, 56, 1.15]),
    wash(hills(55, 1.5, 21), 52, 80, "#fffaf5", "#ffe0ee"), wash(hills(72, 4, 33), 68, 110, "#ffc2dc", "#ffadd0"), [hills(96, 4, 29), "#fff6f0"], wash(hills(99, 4, 29), 96, 170, "#b4f0dc", "#8fdcc9"), ...sprinkles(90, [-150, 58, 250, 220]),
    [RIVER, "#fffaf0", 2.6], wash(RIVER, 54, 110, "#b57a52", "#8f5638"), specks(5, [54, 72, 64, 86], "q1.5 1.4 3 0t3 0", "#d9a578", 0.7), specks(4, [28, 90, 46, 104], "q2 1.6 4 0t4 0", "#d9a578", 0.8), specks(12, [56, 132, 74, 190], "q2 1.6 4 0t4 0", "#d9a578", 0.8), put([[box(0, 0, 5, 3.6, 1.3), WHITE], [oval(0, -1.1, 2.3, 0.8), "#ffe0ee"]], [64, 76, 0.9, 12], [42, 94, 1.1, -10]),
    put(GINGERBREAD, [21, 74, 1.1], [156, 92, 1.3]), put(lollipop("#ff6b9a"), [86, 80, 1.1], [-22, 96, 1.3], [12, 150, 1.3]), put(lollipop("#5fbdf5"), [74, 62, 0.65], [118, 100, 1.2], [-56, 84], [104, 170, 1.3]), put(lollipop("#ffb23d"), [8, 101, 0.8], [196, 90, 1.2]), put(ICE_CREAM, [72, 103, 0.8, 6], [-42, 112, 1.2, -6]), put(CANE, [92, 100], [134, 112, 1.3]),
    put(gumdrop("#a57cf0"), [84, 94], [5, 80, 0.8], ...scatter(7, [-150, 116, 16, 220], 1.4)), put(gumdrop("#ff9636"), [18, 86], [96, 66, 0.7], ...scatter(8, [100, 116, 250, 220], 1.4)),
  ]),
  goal: [
    ...outlined([["M0,-12V-21", "#7fd0f5", 3.5], ["M0,-32q6 8 0 9-6-1 0-9", "#ff9124"], [box(0, -2, 32, 18, 4), "#ff8fb8"], [box(0, 15, 48, 19, 4), "#a8683f"], [box(0, 26, 58, 4, 2), WHITE]], 3.6),
    ["M-16,-7q0-4 4-4h24q4 0 4 4q-4 8-8 1q-4 8-8 0q-4 8-8 0q-4 7-8-1M-24,10q0-4 4-4h40q4 0 4 4q-4 9-8 1q-4 9-8 0q-4 9-8 0q-4 9-8 0q-4 9-8 0q-4 8-8-1", WHITE], ["M-19,5h0M19,5h0", RED, 6], ["M-12,20h0M0,20h0M12,20h0", GOLD, 3],
  ],
  snake: {
    skins: ["#ff4d6a", "#3fcf5c", "#ff9a1f", "#a566f5", "#22b8f0"], gap: 56,
    patterns: ["#fff27a", "#fffaf0", "#c9ffb0"].map((colour) => [[band(-28, 9), `${colour}cc`], [band(-20, 9), `${colour}cc`], [band(-12, 9), `${colour}cc`], ["M-22,-8Q-16,-9 -10,-8M6,-8Q12,-9 18,-8", WHITE, 3.4], ["M6,2L6.2,2M14,5L14.2,5M21,0L21.2,0", "#fffc", 2.2]]),
    hat: [["M-22,0q0-5 2-7M16,-8q8 0 12 4", SHINE, 3.4]],
  },
  ladder: {
    colour: WHITE, edge: "#9e1633",
    draw: (frame) => [
      ...outlined([[`M${frame.length + 8},-18c18 0 18-18 3-17M${frame.length + 8},18c18 0 18 18 3 17`, "#f0384f", 7]], 5, "#7d1229"), ...timber(frame, WHITE, "#b8f5e0", "#7d1229"),
      [frame.each((x) => `M${x - 7},-22h8l5 8h-8zM${x - 7},14h8l5 8h-8z`, 17), "#f0384f"],
    ],
  },
};
