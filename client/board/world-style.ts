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
