// biome-ignore-all format: one line for each thing, back to front
import { box, oval, pair, WHITE } from "../drawing.tsx";
import { BIRD, cloud, GRASS, house, SUN, tree } from "../props.ts";
import { across, EVERYWHERE, fan, hills, inside, markup, type Part, put, specks, wash } from "../scenery.ts";
import { PLAIN_WORLD, type World } from "../world.ts";

const PAGES = pair("M0,7C12,0 32,1 47,4L47,95C32,92 12,91 0,98");
const PICTURE = pair("M0,11C12,4.5 30,5.5 40,7.3Q43.5,8 43.5,12L43.5,70Q43.5,75 39,74C26,72 10,72 0,78");

const RAINBOW = ["#ff8a80", "#ffb866", "#ffe680", "#a5e08a", "#8ccdf5", "#bba6f2"].map((colour, index): Part => [`M${index * 2.6 - 34},0a${34 - index * 2.6} ${34 - index * 2.6} 0 0 1 ${68 - index * 5.2} 0`, colour, 2.7]);

const BALLOON: Part[] = [
  [pair("M3,8L1.6,12"), "#8a5536", 0.4], [box(0, 13.3, 4.4, 3, 0.8), "#b9834f"],
  inside("M-3,8.5C-15,-2 -8,-10 0,-10S15,-2 3,8.5z", "#ff7466", [oval(0, -1, 5.8, 10.5), "#fff3d6"], [oval(0, -1, 2.2, 10.5), "#ff7466"], ["M4,-10Q12,0 0,9H12V-10z", "#0001"]),
];

const WINDMILL: Part[] = [
  ["M-5,0L-3,-14H3L5,0z", "#fff3d6"], ["M2,0L1.5,-14H3L5,0z", "#ecd5a8"], ["M-4,-14Q0,-21 4,-14zM-1.5,0v-3a1.5 1.5 0 0 1 3 0v3z", "#e5605a"],
  put([fan([["M0,0L-1.5,-11H3.5z", "#ffb866"], ["M0,0L-1.5,-11", "#9a6540", 0.5]], 25, 115, 205, 295)], [0, -14.5]),
];

const crayon = (colour: string): Part[] => [["M-16,-2H12L18,0L12,2H-16z", colour], ["M-12,-2H8V2H-12z", "#fff8"], [oval(-2, 0, 5, 1.2), colour]];

const LINES = "M10,81q4-.6 8-.7m2.5 0 6-.1m2.5.1q6 .2 14 2.4M10,85q2-.4 4-.5m2.5-.2q5-.3 11-.1m2.5.1q3 .1 6 .7m2.5.4 4.5 1.3M10,89q6-.9 12-.8m2.5 0q5 0 9 .5";

export const world: World = {
  ...PLAIN_WORLD,
  frame: "#e2ab6a", edge: "#a9692c", dusk: "#825a3e",
  scene: markup([
    [EVERYWHERE, "#e6b57a"], [across(26, (x) => `M${x},-100V260`), "#c9935a", 0.7], specks(120, [-150, -100, 250, 260], "q1 8 0 18", "#d6a066", 0.5),
    put(crayon("#f0484f"), [-13, 22, 1, 82], [188, 60, 1, 100], [30, 128, 1, 12], [150, 104, 1, -20]), put(crayon("#45a8f5"), [-32, 34, 1, 100], [124, 30, 1, -65], [72, 150, 1, 160]), put(crayon("#58c04d"), [-14, 74, 1, -98], [184, 20, 1, 70], [134, 42, 1, -100], [66, -10, 1, 6], [24, 170, 1, -30]), put(crayon("#ffc233"), [-44, 84, 1, -110], [128, 84, 1, 50], [84, 124, 1, -24]),
    [box(51, 53, 108, 103, 3), "#0003"], [box(50, 51, 107, 102, 3), "#d9494a"], ["M57,90V112l2.5-2.5L62,112V90z", "#ffc83d"],
    put([
      [pair("M0,9L49,6.5L49,98C32,95 12,95 0,100"), "#ecd9b0"], [pair("M48,6L48,96.5C32,93.5 12,93 0,99"), "#cdb585", 0.3], [PAGES, "#fffaea"],
      inside(PICTURE, WHITE, put([
        wash(EVERYWHERE, 5, 55, "#9fd9fa", "#e6f7ff"), put(SUN, [19, 19, 0.85]), put(RAINBOW, [54, 54]), put(cloud(), [22, 47, 0.7], [84, 50, 0.7], [44, 17, 0.45]), put(BALLOON, [80, 19, 0.95]), put(BIRD, [58, 14], [64, 17, 0.7]),
        [hills(53, 3, 23), "#bfe6a0"], put(WINDMILL, [76, 58, 1.05]), wash(hills(61, 3.5, 31), 55, 78, "#9bd877", "#7cc765"),
        ["M27,64Q44,66 38,70T52,80H66Q44,72 48,68T30,63z", "#fbe3ad"], put(house("#fff3d6", "#e5605a"), [30, 64, 1]), put(tree("#6cc466", "#46a558", "#ff7466"), [14, 70, 0.7], [88, 72, 0.55]), specks(14, [8, 64, 92, 74], GRASS, "#5cae55", 0.4),
      ], [-50, 0])),
      ["M0,7Q-3,5.4 -6,4.6V95.6Q-3,96.4 0,98z", "#7a52200f"], ["M0,7Q-1,6.4 -2.5,5.8V96.8L0,98L2,97V6z", "#7a522018"], ["M0,7V98", "#b99a62", 0.4],
    ], [50, 0]),
    put([[LINES, "#dccba8", 1.1]], [0, 0], [100, 0, -1]),
  ]),
};
