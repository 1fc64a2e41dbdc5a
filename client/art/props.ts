// biome-ignore-all format: one line for each thing
import { around, type Mark, oval, pair, WHITE } from "./drawing.tsx";
import { fan, glow, inside, type Part, put } from "./scenery.ts";

// Things that several worlds share. Those that stand have their foot at the origin.

const PUFF = "M-15,0a4.5 4.5 0 0 1 2-8.5a7 7 0 0 1 12.5-4a6 6 0 0 1 10 3.5a4.6 4.6 0 0 1 4 9z";

export function cloud(light = WHITE, shade = "#dcedfb"): Part[] {
  return [inside(PUFF, shade, [oval(-11, -7, 6, 5) + oval(-5, -10, 8) + oval(5, -9, 7, 6.5) + oval(13, -6, 5, 4), light])];
}

export const SUN: Part[] = [
  glow(0, 0, 26, "#fff6c2"),
  [around(12, (x, y) => `M${x * 9.5},${y * 9.5}L${x * 12.5},${y * 12.5}`), "#ffcf4a", 1.5],
  [oval(0, 0, 7.5), "#ffc93c"], [oval(-0.7, -0.7, 6.3), "#ffe066"],
  [`${pair("M1.5,-1Q2.7,-2.5 3.9,-1")}M-2.2,1.8q2.2 2.4 4.4 0`, "#c9761a", 0.6], [pair(oval(4.3, 1.5, 1.2, 0.8)), "#ffa864"],
];

export const BIRD: Part[] = [[pair("M0,0Q1.5,-2.5 4,-1.2"), "#5d7396", 0.6]];

export function tree(light: string, dark: string, fruit?: string): Part[] {
  const crown = oval(0, -22, 8.5) + oval(-7.5, -16, 6.5) + oval(7.5, -16, 6.5) + oval(0, -14, 7, 5);
  return [
    [oval(1, 0, 9, 1.6), "#0002"], ["M-2.6,0Q-1,-5 -1.5,-12H1.5Q1,-5 2.8,0z", "#9a6540"],
    inside(crown, dark, [oval(-2, -24, 8) + oval(-9, -18, 5.5) + oval(5, -19, 5.5, 5), light]),
    ["M-5,-25q1.5 1.5 3 0m3 7q1.5 1.5 3 0m-13 0q1.5 1.5 3 0", dark, 0.5],
    ["M-8,-14h0M-3,-20h0M3,-25h0M9,-17h0M2,-13h0", fruit ?? "none", 2.6],
  ];
}

export function pine(light: string, dark: string, snow = "none"): Part[] {
  const tier: Part[] = [["M0,-9Q3,-3 7,0Q0,2 -7,0Q-3,-3 0,-9", light], ["M0,-9Q3,-3 7,0Q4,1 1,1z", dark], ["M0,-9Q2,-5 4.4,-2.4Q2,-1.5 1,-3Q-1,-1 -2,-3L-4.4,-2.4Q-2,-5 0,-9", snow]];
  return [["M0,0V-3", "#7d5638", 1.8], put(tier, [0, -3], [0, -8, 0.8], [0, -12.5, 0.6])];
}

/** It points up, and is 20 long. */
export function leaf(light: string, dark: string): Mark[] {
  return [["M0,0C-8,-6 -6,-15 0,-20C6,-15 8,-6 0,0", light], ["M0,0V-20C6,-15 8,-6 0,0", dark], [pair("M0,-4L3.5,-8M0,-8.5L3.3,-12.3M0,-13L2,-15.5"), "#fff4", 0.4]];
}

/** An arching, ragged leaf that points up and to the right. */
export function frond(light: string, dark: string): Mark[] {
  return [["M0,0C0,-10 8,-17 18,-14L14,-12.5L14.5,-10L11,-10.5L10.5,-7L7.5,-8L6.5,-4L4,-5z", dark], ["M0,0C-1,-11 8,-18 18,-14C10,-15 3,-10 0,0", light]];
}

export const PALM: Part[] = [
  [oval(2, 0, 8, 1.4), "#0002"], ["M-2,0Q-2,-16 5,-27L7,-26Q2,-15 2.4,0z", "#b9834f"], ["M-1.5,-4h3.4m-3.2-5 3.2.5m-2.2-5.5 3 .8m-1.3-5.5 2.6 1", "#8d5c33", 0.6],
  put([fan(frond("#63c766", "#2f9e57"), -75, 75, -35, 35, -3, 3)], [6, -27, 0.85]), ["M4.5,-25.5h0m3 .5h0", "#7d4e2a", 2.8],
];

export function rock(light: string, dark: string): Part[] {
  return [["M-7,0L-5.5,-4.5L-1,-7L4,-5.5L7,0z", dark], ["M-7,0L-5.5,-4.5L-1,-7L2,-4L0,0z", light]];
}

export function fish(body: string, fins: string): Part[] {
  return [["M-3,0L-7,-3Q-6,0 -7,3zM-2,-2L0,-4.5L2,-2z", fins], [oval(0, 0, 4.5, 2.8), body], ["M-1.5,-2.2q1 2.2 0 4.4M.7,-2.4q1 2.4 0 4.8", fins, 0.7], ["M2.8,-.6h0", "#33263b", 0.8]];
}

export function tulip(light: string, dark: string): Part[] {
  return [["M0,0V-7", "#3f9b4b", 0.7], [pair("M0,0Q0.5,-4 3.5,-5.5Q3.5,-1 0,0"), "#4fb254"], [oval(0, -9.3, 1.6, 2.7), dark], [pair("M0,-6Q3.5,-6.3 2.7,-11.5Q0,-10.5 -1,-6.2"), light]];
}

export const BUTTERFLY: Part[] = [[pair("M0,0C2,-6 8,-3 3,0.5C6,4 1,5 0,1"), "#ff9f43"], [pair("M3.2,-2h0"), WHITE, 1.2], ["M0,-1.5V2.5", "#6b4630", 0.7]];

export function house(wall: string, roof: string, window = "#bfe6fa"): Part[] {
  return [
    ["M4,-12V-19H6.5V-10z", "#b9705a"], ["M-8,0V-9L0,-16L8,-9V0z", wall], ["M-8,-7V-9L0,-16L8,-9V-7L0,-13.5z", "#0002"], ["M-9.5,-8L0,-16.5L9.5,-8", roof, 2.4],
    ["M-5.5,0V-4.5a2 2 0 0 1 4 0V0z", "#8a5536"], [`M1.5,-6.5h4.4v4h-4.4z${oval(0, -10.3, 1.5)}`, window], ["M3.7,-6.5v4m-2.2-2h4.4", "#8a5536", 0.4],
  ];
}

export const GRASS = "l-.8-1.8m1.6 1.8v-2.4m.8 2.4.8-1.8";
