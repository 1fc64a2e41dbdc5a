import type { ComponentChildren, JSX } from "preact";
import { type Beat, JUMP_SHARES } from "../../shared/game/beats.ts";
import type { Board } from "../../shared/game/board.ts";
import { around, Drawing, GOLD, type Mark, outlined, oval, Picture, pair, star, WHITE } from "../art/drawing.tsx";
import { distance, facing, type Point, spanOf } from "../art/geometry.ts";
import { Ladder, type LadderLook } from "../art/ladder.tsx";
import { skinsOf } from "../art/skins.ts";
import { SnakeFace, type SnakeMood } from "../art/snake.tsx";
import type { World } from "../art/world.ts";
import { transformOf } from "./motion.ts";
import "./moment.css";

type Jumping = Extract<Beat, { from: number }>;

const SPARKS = outlined(
  [[around(8, (x, y, index) => star(x * 44, y * 44, index % 2 ? 7 : 11, 4, 0.4)), GOLD]],
  3,
  WHITE,
);
const DUST: Mark[] = outlined(
  [[pair(oval(30, 30, 11) + oval(44, 33, 8) + oval(41, 22, 6) + oval(56, 24, 3)), WHITE]],
  3,
  "#8a7f96",
);

const LIT_LADDER: LadderLook = {
  colour: GOLD,
  edge: WHITE,
  draw: ({ rails, rungs }) => [
    [rails + rungs, "#ffd83d77", 30],
    ...outlined([[rails + rungs, "#ffe14d", 8]], 6, "#8a4a00"),
  ],
};

/** When the parts of a climb or a slide begin, for the styles. */
export function timesOf(ms: number): Record<string, string> {
  return {
    "--beat": `${ms}ms`,
    "--sets-off": `${ms * JUMP_SHARES.setsOff}ms`,
    "--arrives": `${ms * JUMP_SHARES.arrives}ms`,
  };
}

interface SpriteProps {
  at: Point;
  look: string;
  ms: number;
  /** Applied after it is placed. */
  pose?: string;
  children: ComponentChildren;
}

/** A picture in hundredths of a square, on a layer of its own so that the board beneath is not painted again. */
function Sprite({ at, look, ms, pose = "", children }: SpriteProps): JSX.Element {
  return (
    <div style={{ transform: `${transformOf({ ...at, scale: 1 })} ${pose}`, ...timesOf(ms) }}>
      <div class={`moment moment-${look}`}>
        <Picture name="portrait" view="-50 -50 100 100">
          {children}
        </Picture>
      </div>
    </div>
  );
}

/** What the board does about a climb or a slide: the ladder lights and a snake gapes at it, or the snake rears and laughs. */
export function Moment({ board, world, beat }: { board: Board; world: World; beat: Jumping }): JSX.Element {
  const { ms } = beat;
  const { from, to } = spanOf(board.size, beat.from, beat.to);
  const snakes = board.snakes.map(([head, tail]) => spanOf(board.size, head, tail));
  const skins = skinsOf(board);

  function nearestHead(point: Point, mood: SnakeMood, look: string): JSX.Element | undefined {
    const distances = snakes.map((snake) => distance(snake.from, point));
    const index = distances.indexOf(Math.min(...distances));
    const snake = snakes[index];
    return (
      snake && (
        <Sprite at={snake.from} look={look} ms={ms} pose={`scaleX(${facing(snake)}) rotate(-8deg)`}>
          <SnakeFace look={world.snake} index={skins[index]} mood={mood} />
        </Sprite>
      )
    );
  }

  return beat.kind === "climb" ? (
    <>
      <Sprite at={from} look="light" ms={ms}>
        <g transform={`scale(100)translate(${-from.x} ${-from.y})`}>
          <Ladder from={from} to={to} look={LIT_LADDER} />
        </g>
      </Sprite>
      {nearestHead(to, "gaping", "stare")}
      <Sprite at={to} look="landing" ms={ms}>
        <Drawing marks={SPARKS} />
      </Sprite>
    </>
  ) : (
    <>
      {nearestHead(from, "gaping", "rear")}
      {nearestHead(from, "laughing", "laugh")}
      <Sprite at={to} look="landing" ms={ms}>
        <Drawing marks={DUST} />
      </Sprite>
    </>
  );
}
