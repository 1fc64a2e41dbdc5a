// biome-ignore-all format: one line for each thing, back to front
import { box, INK, outlined, oval, pair, RED, WHITE } from "../drawing.tsx";
import { cloud } from "../props.ts";
import { EVERYWHERE, faint, glow, inside, markup, type Part, put, scatter, specks, WHOLE_SCENE, wash } from "../scenery.ts";
import { band, spot } from "../snake-skin.ts";
import type { World } from "../world.ts";

const shaded = (r: number, colour: string, ...parts: Part[]): string => inside(oval(0, 0, r), colour, ...parts, [`M${r * 0.4},${-r}A${r * 1.1} ${r * 1.1} 0 0 1 ${-r},${r * 0.5}V${r}H${r}V${-r}z`, "#1a104040"]);
const SATURN: Part[] = [[oval(0, 0, 19, 5), "#d9b8f5", 2.4], shaded(11, "#ffb866", ["M-12,-5q12 3 24 0M-12,6q12 3 24 0", "#f08f4a", 2], ["M-12,-1q12 3 24 0", "#ffe0a8", 1.4]), ["M-19,0a19 5 0 0 0 38 0", "#ecd9ff", 2.4]];
const cratered = (colour: string): Part[] => [shaded(7, colour, [oval(-2.5, -2.5, 1.8) + oval(2.5, 1, 1.3) + oval(-1.5, 3.5, 1), "#0002"])];
const ROCKET: Part[] = [
  glow(0, 22, 16, "#ff9a4a"), ["M-4.5,13Q-7,24 0,36Q7,24 4.5,13z", "#ff8a3d"], ["M-2.5,13Q-3.5,20 0,27Q3.5,20 2.5,13z", "#ffee99"], [pair("M5,1Q13,6 12,17L5,11z"), "#f0555c"], [box(0, 12.5, 9, 3, 1), "#8497bd"],
  inside("M0,-22C9,-13 9,2 5.5,12H-5.5C-9,2 -9,-13 0,-22", "#f5f7ff", ["M-9,-23H9V-12Q0,-14.5 -9,-12z", "#f0555c"], ["M2,-22Q7,-4 2.5,12H10V-22z", "#1a104022"]), [oval(0, -5, 4), "#8497bd"], [oval(0, -5, 2.9), "#6fdcf5"], ["M0,5V15", "#f0555c", 1.5],
];
const SAUCER: Part[] = [faint(0.2, ["M-4,2L-9,16H9L4,2z", "#c9ffb0"]), [oval(0, -2, 4.4, 4.2), "#a8ecf5"], [oval(0, -2.4, 2), "#6fd14b"], [oval(0, 1, 9.5, 2.7), "#b8a8f0"], ["M-5.5,1h0M0,1.8h0M5.5,1h0", "#ffee99", 1.3]];
const COMET: Part[] = [faint(0.35, ["M0,-2L26,0L0,2z", "#9fe8ff"]), faint(0.6, ["M0,-1.2L14,0L0,1.2z", "#d9f7ff"]), [oval(0, 0, 1.9), WHITE]];
const LAND = "M-8,96Q2,84 16,83Q26,81 30,86T24,93T30,102T16,116T10,140Q-6,130 -4,116T-8,96M48,80Q60,76 74,82T92,90T84,98T90,116T72,146Q60,132 64,116T52,100T58,90T48,80M104,104Q122,104 134,124T116,146T104,104M20,160Q44,150 52,170T30,200T20,160M-40,130Q-24,124 -22,150T-44,170z";

export const world: World = {
  frame: "#7d74d9", edge: "#2a2463", dusk: "#605c95", night: true,
  scene: markup([
    wash(EVERYWHERE, -10, 95, "#1f1a52", "#3a2c85", "#3552b0"), faint(0.6, glow(14, 34, 36, "#c94fb8"), glow(90, 56, 32, "#2fb8d6"), glow(150, 20, 50, "#c94fb8"), glow(-50, 70, 46, "#2fb8d6")),
    specks(900, WHOLE_SCENE, "h0", "#fff9", 0.45), specks(260, WHOLE_SCENE, "h0", "#fff6d6", 0.85), put(COMET, [34, 10, 0.9, -18], [128, 62, 1.3, -25], [-50, 12, 1.3, -20]),
    put(SATURN, [81, 15, 0.9, -18], [-44, 44, 1.2, 14]), put(cratered("#f0705c"), [15, 27, 1.15], [164, 56, 2]), put(cratered("#6fe0c9"), [88, 62, 0.75], [128, 14, 1.3], [-22, 84]), put(cratered("#9a94c4"), ...scatter(7, [-120, -30, -10, 110], 0.4), ...scatter(8, [110, -30, 220, 110], 0.4)), put(SAUCER, [16, 58, 1, -12], [138, 88, 1.3, 10]),
    faint(0.16, [oval(50, 178, 107), "#8fe3ff"]), faint(0.3, [oval(50, 178, 103), "#8fe3ff"]), inside(oval(50, 178, 100), "#3a97e8", [LAND, "#5cc274"], put(cloud("#fffd", "#d6ecff"), [36, 86, 0.4], [80, 98, -0.45], [6, 106, 0.5], [46, 112, 0.6], [96, 136, 0.8], [-8, 130, 0.7], [44, 148, -0.9])),
    put(ROCKET, [51, 48, 1.05, 28]),
  ]),
  goal: [...outlined([[oval(0, 0, 25), "#f0f0fa"]], 4), ["M12,-22A25 25 0 1 1 -21,13A26 26 0 0 0 12,-22", "#c9c9e3"], [oval(-9, -8, 6) + oval(10, 5, 4.5) + oval(-4, 13, 3.5) + oval(6, -14, 2.6) + oval(-17, 4, 2), "#a8a8cc"]],
  snake: {
    skins: ["#8fe83d", "#ff7ac9", "#3fe0e8", "#ffb23d", "#d0a3ff"], gap: 22,
    patterns: [[[band(0, 3), "#33263b55"], [spot(-8, -4, 3.4), "#fffbd6"]], [[band(-4, 9), "#fff9"]]],
    crest: [["M2,-42V-52", "#dbe4f0", 3], ...outlined([[oval(2, -54, 4), RED]], 3), [oval(3, -3, 40), "#bfefff66"]],
    hat: [[oval(3, -3, 40), "#e6faff", 3], ["M26,-28q7 7 9 15", WHITE, 4], ...outlined([["M-17,33Q3,42 23,33", "#dbe4f0", 7]], 4)],
  },
  ladder: {
    colour: "#ff9a4a", edge: "#1c1538",
    draw: (frame) => [
      [frame.each((x, index) => (x < frame.length ? `M${x},${index % 2 ? "-18l33 36" : "18l33-36"}` : "")), "#ff9a4a", 2], ...outlined([[frame.rungs, WHITE, 7]], 4), ...outlined([[frame.rails, "#ffab4a", 10]], 4), [frame.each((x) => `M${x},-18h0m0 36h0`), INK, 2.6],
      ...outlined([[oval(frame.length + 15, -18, 5) + oval(frame.length + 15, 18, 5), "#8fffb8"]], 3.4),
    ],
  },
};
