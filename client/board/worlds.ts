import { useEffect, useState } from "preact/hooks";
import type { Board } from "../../shared/game/board.ts";
import { BOARDS, type BoardId, builtInBoard } from "../../shared/game/boards.ts";
import { PLAIN_WORLD, type World } from "../art/world.ts";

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
