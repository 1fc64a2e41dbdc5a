import type { Theme } from "./themes.ts";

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
