import { useEffect, useState } from "preact/hooks";
import type { Board } from "../../shared/game/board.ts";
import { BOARDS, type BoardId, builtInBoard } from "../../shared/game/boards.ts";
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

type Wearer = Pick<Board, "id" | "name" | "world">;

/** Boards made before a world could be chosen took one of the first eleven, and keep it. */
const WORLDS_BY_INITIAL = 11;

/** An own board that names no world takes one from its initial, so that the look holds still while the name is typed. */
export function worldIdOf({ id, name, world }: Wearer): BoardId {
  return (builtInBoard(world ?? id ?? "") ?? BOARDS[name.charCodeAt(0) % WORLDS_BY_INITIAL])?.id ?? "classic";
}

const loaded = new Map<BoardId, World>();

export async function loadWorld(id: BoardId): Promise<World> {
  const { world }: { world: World } = await import(`../art/worlds/${id}.ts`);
  loaded.set(id, world);
  return world;
}

/** A board's world: undefined until the first one arrives, the last one while the next is fetched, and plain if that fails. */
export function useWorld(board: Wearer): World | undefined {
  const id = worldIdOf(board);
  const [latest, setLatest] = useState(loaded.get(id));
  useEffect(() => {
    let wanted = true;
    const show = (world: World): void => {
      if (wanted) setLatest(world);
    };
    loadWorld(id).then(show, () => show(PLAIN_WORLD));
    return () => {
      wanted = false;
    };
  }, [id]);
  return loaded.get(id) ?? latest;
}
