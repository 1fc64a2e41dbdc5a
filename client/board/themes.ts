import type { Board } from "../../shared/game/board.ts";
import { around, box, GOLD, type Mark, oval, pair, RED, star, WHITE } from "../art/drawing.tsx";

const LEAF = "#5cb85c";
const BARK = "#b07a45";
const SEA = "#4db3e6";
const ROSE = "#ff8fb3";
const STONE = "#9a9cb8";

function flower(petals: string): Mark[] {
  return [
    ["M0,0V26M0,23Q9,22 13,15", LEAF, 4],
    [around(6, (x, y) => oval(x * 12, y * 12 - 6, 7.5)), petals],
    [oval(0, -6, 7), GOLD],
  ];
}

// biome-ignore format: one line for each motif
const MOTIFS = {
  classic: [
    [[star(0, 0, 20), "#ffab2e", 6], [star(0, 0, 20), GOLD]],
    flower(ROSE),
  ],
  garden: [
    flower("#c49bf5"),
    [[pair("M1,0C8,-30 38,-16 14,2C30,18 8,28 1,6"), "#ffa64d"], [pair(oval(14, -9, 4)), WHITE], [pair("M0,14L0,-10L5,-20"), "#8a5a3b", 3]],
  ],
  volcano: [
    [["M-27,24L-8,-8H8L27,24z", "#94706b"], ["M-8,-9H8L15,4L6,1L1,10L-5,1L-15,4z", RED], ["M0,-16V-26M-9,-15l-6-7M9,-15l6-7", "#ff9124", 4]],
    [["M0,-26C6,-10 20,-6 18,10C14,30 -18,28 -18,8Q-17,-2 -10,-8L-7,-1Q0,-10 0,-26", "#ff8a3d"], ["M0,2C18,26 -18,26 0,2", "#ffe066"]],
  ],
  beach: [
    [[star(0, 0, 22, 5, 0.4), "#ff8d6b"], [star(0, 0, 22, 5, 0.4), "#ff8d6b", 6], [around(5, (x, y) => oval(x * 11, y * 11, 2)), WHITE]],
    [["M-2,-26V10H-22z", SEA], ["M3,-18V10H20z", GOLD], ["M-24,14H24L16,24H-16z", RED]],
  ],
  jungle: [
    [["M-20,22C-28,-10 -2,-24 23,-23C26,4 10,26 -20,22", LEAF], ["M-23,25L14,-14M-9,10V-6M-9,10H7M3,-2V-13M3,-2H14", "#2f8a4c", 2.4]],
    [["M-18,-22C-28,20 8,32 26,8C6,14 -10,4 -13,-22z", "#f7c325"], ["M-16,-22v-3", BARK, 5]],
  ],
  candy: [
    [["M0,8V28", "#c9a58a", 4], [oval(0, -7, 19), "#ff7aa8"], ["M0,-7c5-5 8 6 0 7s-11-15 1-15s18 18 2 22", WHITE, 3]],
    [["M-13,0H13L0,29z", "#e8b06b"], [oval(0, -11, 14) + box(0, -1, 32, 9, 4.5), "#6fd6bd"], [oval(0, -25, 4.5), RED]],
  ],
  pirates: [
    [[oval(0, -20, 5) + pair("M0,-14L0,24Q17,23 21,7L13,11M0,-6L10,-6"), "#5d7f9e", 4.5]],
    [[box(0, 2, 46, 36, 8), BARK], ["M-22,-1H22M-13,-14V18M13,-14V18", GOLD, 4], [oval(0, 2, 5.5), "#ffe99c"]],
  ],
  farm: [
    [["M-21,24V-6L0,-23L21,-6V24z", "#e5605a"], ["M-9,22V3H9V22L-9,3M9,3L-9,22", WHITE, 2.4], ["M-25,-4L0,-24L25,-4", "#8a5a3b", 5]],
    [["M5,-10L6,-26M6,-10L19,-22M7,-8L23,-10", LEAF, 5], ["M-5,-13Q8,-16 12,-1Q0,18 -21,26Q-18,2 -5,-13", "#ff9636"]],
  ],
  space: [
    [[oval(0, 0, 15), "#ffa36b"], ["M-14,-1C-50,22 6,14 24,-6Q28,-14 11,-9", "#ffe9b8", 3.5]],
    [[star(-6, -4, 18, 4, 0.3) + star(16, 15, 9, 4, 0.3) + oval(17, -17, 2.5), "#ffe98a"]],
  ],
  snow: [
    [[around(6, (x, y) => `M0,0L${x * 24},${y * 24}`) + star(0, 0, 15, 6, 0.6), "#74b9ee", 3]],
    [["M0,18V27", BARK, 7], [pair("M0,-27L14,-7L8,-7L22,19L0,19"), "#46a58a"], ["M0,-27L10,-13L3,-15L0,-11L-4,-15L-10,-13z", WHITE]],
  ],
  castle: [
    [["M0,-8V-27", BARK, 2], ["M0,-28L16,-23L0,-17z", RED], [pair("M0,-12L4,-12L4,-6L10,-6L10,-12L18,-12L18,2L14,5L16,26L0,26"), STONE], ["M-6,26V16a6 6 0 0 1 12 0V26z", "#5a5578"]],
    [[pair("M0,-24Q10,-18 20,-19Q23,14 0,26"), "#7b8ee8"], [star(0, -1, 12), GOLD]],
  ],
} satisfies Record<string, Mark[][]>;

/** A theme's colours are in themes.css. */
export type Theme = keyof typeof MOTIFS;

const THEMES = Object.keys(MOTIFS) as Theme[];

/** A home-made board takes its theme from its initial, so that the look holds still while the name is typed. */
export function themeOf({ id, name }: Pick<Board, "id" | "name">): Theme {
  return THEMES.find((theme) => theme === id) ?? THEMES[name.charCodeAt(0) % THEMES.length] ?? "classic";
}

/** The theme's small pictures in turn, each 64 across. */
export function motif(theme: Theme, index: number): Mark[] {
  const motifs: Mark[][] = MOTIFS[theme];
  return motifs[index % motifs.length] ?? [];
}

/** In hundredths of a square. The grain of a tinted tile is a line in relative steps from its centre. */
type Tile = [radius: number, grain: string, colour: string, width: number];

export const TILES: Record<Theme, Tile> = {
  classic: [11, "", "none", 1],
  garden: [26, "m-30 36-5-10m9 10v-14m4 14 5-10m38-42-3-8m7 8 3-8", "#4a8c3a55", 3],
  volcano: [5, "m47-24-15 6-4 14-12 5m12-5 9 11", "#c2401a44", 3],
  beach: [18, "m-36 30q9 8 18-2 9 10 18 0 9 10 18 0 9 10 18 2m-36-24q9 8 18-2 9 10 18 2", "#fffb", 4],
  jungle: [20, "m38 40q-6-26-30-42m9 7-13 3m13-3v-13m10 25-16 3m16-3 2-15m5 28-16 2m16-2 6-13", "#1f7a3d33", 4],
  candy: [34, "m-30 12 6 5m14 15 8-2m24-2 4-7m-20-15-5-5m26-13 7 2m-13-20 4-5", "#fff", 6],
  pirates: [3, "m-46-16h92m-92 32h92m-26-32v32m-42 0v30m-14-15h0m72-31h0", "#6b421c33", 2.5],
  farm: [8, "m-38 38 76-76m-48 76 48-48m-20 48 20-20m-76-8 12-12", "#8a5a1c1f", 7],
  space: [14, "m-30 20h0m22 16h0m42-66h0m-4 56h0m-24-34h0", "#fffa", 4],
  snow: [22, "m-30 14h0m20-14h0m34-26h0m8 32h0m-20 12h0m-48 26q12-12 24-2 12-10 24 0 12-10 24 2", "#fff", 8],
  castle: [4, "m-46-16h92m-92 32h92m-66-32v32m44-32v32m-22 0v30m0-62v-30", "#57527a2b", 2.5],
};
