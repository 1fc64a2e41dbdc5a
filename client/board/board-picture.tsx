import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, type Jump, lastSquare } from "../../shared/game/board.ts";
import { type Span, spanOf } from "../art/geometry.ts";
import { Ladder } from "../art/ladder.tsx";
import type { Area } from "../art/scenery.ts";
import { skinsOf } from "../art/skins.ts";
import { SnakeBody, SnakeHead } from "../art/snake.tsx";
import { PLAIN_WORLD, type World } from "../art/world.ts";
import { useDeferred } from "../ui/deferred.tsx";
import { Arrows, Cells, Goal, Numbers, OutlineSquares, Squares } from "./squares.tsx";
import { coloursOf, sceneImage, useWorld } from "./worlds.ts";
import "./board-picture.css";

interface BoardPictureProps {
  board: Board;
  thumbnail?: boolean | undefined;
  /** Black line art, to colour in. */
  outline?: boolean | undefined;
  /** For a caller that lays the numbers over things of its own. */
  unnumbered?: boolean | undefined;
  /** Drawn between the squares and the jumps, in board units. */
  underlay?: ComponentChildren;
  /** Drawn on top, in board units. */
  children?: ComponentChildren;
}

const UNDER_SQUARES: Area = [0, 0, 100, 100];

/** A board in the editor may be faulty: a jump that cannot be drawn has no span. */
function spansOf(board: Board, jumps: Jump[]): (Span | undefined)[] {
  const onBoard = (square: number): boolean => square >= 1 && square <= lastSquare(board);
  return jumps.map(([from, to]) =>
    from !== to && onBoard(from) && onBoard(to) ? spanOf(board.size, from, to) : undefined,
  );
}

function Jumps({ board, world, plain }: { board: Board; world: World; plain: boolean | undefined }): JSX.Element {
  const snakes = spansOf(board, board.snakes);
  const skins = skinsOf(board);
  const look = { look: world.snake, plain };
  return (
    <g class="board-jumps">
      {spansOf(board, board.ladders).map((span) => span && <Ladder {...span} look={world.ladder} plain={plain} />)}
      {snakes.map((span, index) => span && <SnakeBody {...span} {...look} index={skins[index]} />)}
      {snakes.map((span, index) => span && <SnakeHead {...span} {...look} index={skins[index]} />)}
    </g>
  );
}

function layers(
  board: Board,
  world: World,
  thumbnail?: boolean,
  outline?: boolean,
): [below: ComponentChildren, above: ComponentChildren] {
  const { size } = board;
  // A built-in board is known by its scene, which the jumps would hide at this size.
  if (thumbnail && board.id && !outline) return [null, null];
  return [
    outline ? <OutlineSquares size={size} /> : !thumbnail && <Squares size={size} world={world} />,
    <>
      <Jumps board={board} world={outline ? PLAIN_WORLD : world} plain={thumbnail} />
      {!thumbnail && <Arrows size={size} />}
      <Goal size={size} marks={(outline ? PLAIN_WORLD : world).goal} />
    </>,
  ];
}

export function BoardPicture({
  board,
  thumbnail,
  outline,
  unnumbered = thumbnail,
  underlay,
  children,
}: BoardPictureProps): JSX.Element {
  const { size } = board;
  const world = useWorld(board);
  // Keyed by content: every snapshot from the server brings an equal board in a new object.
  const [below, above] = useMemo(
    () => layers(board, world ?? PLAIN_WORLD, thumbnail, outline),
    [JSON.stringify(board), world, thumbnail, outline],
  );
  const cells = useMemo(() => !thumbnail && <Cells size={size} />, [size, thumbnail]);
  const looks = outline
    ? ["board-outline"]
    : ["board-scene", thumbnail && "board-thumbnail", !world && "board-waiting"];
  return (
    <svg
      class={["board-picture", ...looks].filter(Boolean).join(" ")}
      style={outline ? {} : { ...coloursOf(world), backgroundImage: world && sceneImage(world, UNDER_SQUARES) }}
      viewBox={`0 0 ${size} ${size}`}
      aria-hidden="true"
    >
      {below}
      {cells}
      {underlay}
      {above}
      {!unnumbered && <Numbers size={size} />}
      {children}
    </svg>
  );
}

/** Holds a picture's place until it is drawn. */
export function BlankPicture(): JSX.Element {
  return <svg class="board-picture" viewBox="0 0 1 1" aria-hidden="true" />;
}

/** For a screen that has much else to draw first. */
export function DeferredPicture(props: BoardPictureProps): JSX.Element {
  return useDeferred() ? <BoardPicture {...props} /> : <BlankPicture />;
}
