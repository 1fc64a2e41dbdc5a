import type { Mark } from "./drawing.tsx";
import { CROWN } from "./emblems.ts";
import { type LadderLook, WOODEN_LADDER } from "./ladder.tsx";
import { PLAIN_SNAKE, type SnakeLook } from "./snake.tsx";

/** All that makes one board look unlike another. Each file in `worlds/` exports one, and is named by a board's id. */
export interface World {
  /** Markup from `scenery.ts`. The squares cover 0 to 100 each way, and the page shows the rest. */
  scene: string;
  frame: string;
  /** The frame's shadow, and the lines between the rows. */
  edge: string;
  /** Tints the scene outside the board. It is dark enough for the page's text. */
  dusk: string;
  /** The scene is dark, so the numbers are light. */
  night?: boolean;
  /** 64 across, centred on the origin. */
  goal: Mark[];
  snake: SnakeLook;
  ladder: LadderLook;
}

/** What a board is played on when its own world cannot be fetched. */
export const PLAIN_WORLD: World = {
  scene: "<path d='M0,0H100V110H0z' fill='#f7e3b5'/>",
  frame: "#e2ab6a",
  edge: "#a9692c",
  dusk: "#175a4b",
  goal: CROWN,
  snake: PLAIN_SNAKE,
  ladder: WOODEN_LADDER,
};
