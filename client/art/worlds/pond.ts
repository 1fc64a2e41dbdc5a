// biome-ignore-all format: one line for each thing, back to front
import { box, GOLD, INK, outlined, oval, pair, WHITE } from "../drawing.tsx";
import { timber } from "../ladder.tsx";
import { cloud, fish, GRASS, rock, SUN, tree } from "../props.ts";
import { billows, EVERYWHERE, faint, fan, hills, inside, markup, type Part, put, scatter, specks, wash } from "../scenery.ts";
import { band, spot } from "../snake-skin.ts";
import type { World } from "../world.ts";

const WATER = "M-30,62C-34,34 10,27 50,28S138,34 134,66S100,122 50,122S-26,96 -30,62";
const duck = (feathers: string, wing: string): Part[] => [
  [oval(0, 0, 15, 2.6), "#fff8", 0.5], [oval(0, 0.4, 11, 2), "#2f8fc455"], ["M-12,-10Q-7,-6 -2,-8Q2,-9 3,-10H8Q14,1 3,1H-3Q-12,1 -12,-10", feathers], ["M9,-15Q13,-14 15,-14.5Q14,-11 9,-11.5z", "#ff9636"], [oval(5.5, -14, 4.8), feathers], ["M-7,-5.5Q-1,-8 3,-5.5Q2,0 -7,-5.5M-7,-5.5Q-4,0 1,-2z", wing], ["M7,-15h0", INK, 1.2], [oval(5.5, -12.5, 1.3, 0.8), "#ffb3a8"],
];
const PAD: Part[] = [[oval(0, 0.7, 8, 3.8), "#2f8fc444"], ["M0,0L7.6,-1.4A8 3.8 0 1 0 7.6,1.4z", "#62c266"], ["M0,0L-6,-1M0,0L-3,2.6M0,0L0,-3M0,0L3,2.6", "#8fdc85", 0.4]];
const REEDS: Part[] = [["M-1,0Q-3,-12 -10,-18Q-4,-9 -3,0zM1,0Q4,-10 11,-15Q5,-7 3.5,0zM0,0Q0,-10 2,-16Q2,-8 1.5,0z", "#4fae5a"], ["M-1,0Q-1,-14 -3,-28M2,0Q3,-12 6,-23", "#6cbf55", 0.7], ["M-2,-20l-.7-5.5M4.4,-16.5l1.1-4.5", "#96593a", 2.4]];
const DRAGONFLY: Part[] = [faint(0.85, fan([[oval(0, -4, 1.3, 4), WHITE]], -105, -70, 70, 105)), ["M0,-1V8", "#7a6be0", 1], ["M0,-2h0", "#7a6be0", 2.2]];
const TURTLE: Part[] = [["M-4,-1l-1 1.4M4,-1l1 1.4M6,-2.5L9,-4", "#9bd877", 2.4], [oval(9.5, -4.4, 2.3, 2), "#9bd877"], ["M-7,-1C-7,-10 7,-10 7,-1z", "#4f9e6b"], ["M-5,-1.5L-2.5,-4.5H2.5L5,-1.5M-2.5,-4.5L-3,-7M2.5,-4.5L3,-7", "#a8dc9a", 0.5], ["M10,-5h0", INK, 0.7]];

export const world: World = {
  frame: "#7fcfb0", edge: "#2a7566", dusk: "#326b72",
  scene: markup([
    wash(EVERYWHERE, -15, 20, "#8fd4f7", "#f0fbff"), put(SUN, [48, 8, 0.65]), put(cloud(), [70, 9, 0.5], [26, 8, 0.4], [-36, 4, 0.9], [140, 2, 0.9]), [billows(17, 6, 12), "#9bd99a"], wash(hills(20, 1.5, 28), 18, 140, "#bce88a", "#7cc765"), specks(240, [-150, 24, 250, 230], GRASS, "#62b456", 0.45),
    put(tree("#86d470", "#55b25e"), [6, 27, 0.85], [-40, 34, 1.3], [128, 30, 1.1], [172, 50, 1.5], [-70, 76, 1.5]), [WATER, "#ecdca8", 4], inside(WATER, WHITE, wash(EVERYWHERE, 28, 110, "#b0ecf5", "#6fcdf0", "#4fb2e6"), [WATER, "#2f8fc433", 3], specks(46, [-30, 34, 134, 120], "h5", "#fff9", 0.55)),
    put(REEDS, [93, 36, 0.85], [83, 32, 0.6], [20, 33, 0.55]), put(fish("#ff9a4a", "#fff0d6"), [27, 90, 1.2, -14], [70, 93, -0.9, 10], [112, 70]), put(PAD, [12, 45, 0.9], [24, 41, -0.6], [84, 86, -1.2], [72, 79, 0.7], [12, 80], [-14, 64], [118, 54], [40, 112, 1.2]),
    put(duck(WHITE, "#dcebf7"), [70, 64, 1.3]), put(duck("#ffe14d", "#ffc233"), [40, 66, 0.65], [24, 69, 0.65], [9, 66, 0.6]), put(rock("#d3d0d9", "#a8a5b8"), [46, 43, 1.1], ...scatter(10, [-120, 132, 220, 220])), put(TURTLE, [45, 37, 0.75]), put(DRAGONFLY, [68, 22, 0.9, 50], [-16, 40, 1.2, -30]),
    put(REEDS, [4, 103, 1.05], [14, 106, -0.8], [98, 104, -0.9], [-24, 96, 1.4], [126, 100, 1.4], [76, 130, 1.3], [16, 128, -1.2]),
  ]),
  goal: [
    ...outlined([[oval(0, 17, 28, 9), "#4fb85c"]], 3.6), ...outlined([[pair("M0,17Q20,20 28,2Q12,0 0,17"), "#ff8fb8"]], 3.4), ...outlined([[pair("M0,17Q20,10 19,-14Q2,-8 0,17"), "#ffb8d4"]], 3.4), ...outlined([[pair("M0,17Q17,-2 0,-24"), "#fff0f6"]], 3.4), ["M0,11V3M-2,11l-3-6M2,11l3-6", GOLD, 2.6],
  ],
  snake: {
    skins: ["#ff8a5c", "#b08af5", "#ffc93d", "#ff85b3", "#7ccf3f"], gap: 24, belly: "#fff6d8",
    patterns: [[[spot(-4, -6, 4.4) + spot(7, 0, 2.6), "#fff6d8"]], [[band(-3, 7), "#fff8"]]],
    hat: [...outlined([["M-24,-27Q-16,-40 2,-40Q20,-40 25,-30L13,-31L16,-27Q-4,-32 -24,-27", "#5cc266"], ["M1,-40q0-6 5-8", "#5cc266", 2.6]], 3.6), ["M1,-38L-12,-32M1,-38L2,-33", "#b0ec9a", 1.4]],
  },
  ladder: {
    colour: "#a8d44a", edge: "#2e4a1c",
    draw: (frame) => [...timber(frame, "#a8d44a", "#f5dfa0", "#2e4a1c"), [frame.each((x) => `M${x - 3},-21l6 6M${x - 3},15l6 6`), "#8a5a2e", 2.2], ...outlined([[box(frame.length + 17, -18, 26, 12, 6) + box(frame.length + 17, 18, 26, 12, 6), "#a8683f"]], 4, "#3d2412")],
  },
};
