import type { JSX } from "preact";
import { Drawing, outlined, Picture, WHITE } from "../art/drawing.tsx";
import type { Area } from "../art/scenery.ts";
import type { World } from "../art/world.ts";
import { sceneImage } from "./world-style.ts";

const UNDER_TRAY: Area = [0, 101.1, 100, 109.5];

/** Where pieces wait before their first move. */
export function Tray({ world, label }: { world: World | undefined; label: string }): JSX.Element {
  return (
    <div class="board-tray board-scene" style={{ backgroundImage: world && sceneImage(world, UNDER_TRAY) }}>
      <Picture name="board-picture" view="0 0 1000 84">
        <Drawing marks={outlined([["M44,18l22 26H53v22H35V44H22z", WHITE]], 8)} />
        <text x="88" y="56">
          {label}
        </text>
      </Picture>
    </div>
  );
}
