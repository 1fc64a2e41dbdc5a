import { INK, WHITE } from "../art/drawing.tsx";
import type { Area } from "../art/scenery.ts";
import { PLAIN_WORLD, type World } from "../art/world.ts";

const images = new WeakMap<World, Map<Area, string>>();

/** Part of a world's scene as a CSS image, which adds no elements to the page however often it is shown. */
export function sceneImage(world: World, area: Area): string {
  const known = images.get(world) ?? new Map<Area, string>();
  images.set(world, known);
  if (!known.has(area)) {
    const [left, top, right, bottom] = area;
    const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='${left} ${top} ${right - left} ${bottom - top}' fill='none' stroke-linecap='round' stroke-linejoin='round'>${world.scene}</svg>`;
    known.set(area, `url("data:image/svg+xml,${svg.replace(/#/g, "%23")}")`);
  }
  return known.get(area) as string;
}

/** A world's colours, for the styles of a board and its frame. */
export function coloursOf({ frame, edge, night }: World = PLAIN_WORLD): Record<string, string> {
  return { "--frame": frame, "--frame-edge": edge, "--number": night ? WHITE : INK, "--halo": night ? INK : WHITE };
}

/** A `#rrggbb` colour with only `share` of its light. */
function darker(colour: string, share: number): string {
  return `rgb(${[1, 3, 5].map((at) => Math.round(Number.parseInt(colour.slice(at, at + 2), 16) * share))})`;
}

/** The page's green tokens in a world's own colour, so that cards and buttons belong to the scene behind them. */
export function pageColoursOf({ dusk }: World): Record<string, string> {
  return {
    "--glass": darker(dusk, 0.9),
    "--backdrop-light": dusk,
    "--backdrop": darker(dusk, 0.8),
    "--backdrop-dark": darker(dusk, 0.5),
  };
}
