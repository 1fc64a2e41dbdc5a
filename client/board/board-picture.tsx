import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Board, type Jump, lastSquare } from "../../shared/game/board.ts";
import { At, Drawing, Picture } from "../art/drawing.tsx";
import { between, centreOf, distance, type Point, type Span, sample, spanOf, spineAt } from "../art/geometry.ts";
import { Ladder } from "../art/ladder.tsx";
import { skinsOf } from "../art/skins.ts";
import { SnakeBody, SnakeHead } from "../art/snake.tsx";
import { Cells, Finish, Numbers, Squares, squaresOf } from "./squares.tsx";
import { motif, themeOf } from "./themes.ts";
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

/** A board in the editor may be faulty: a jump that cannot be drawn has no span. */
function spansOf(board: Board, jumps: Jump[]): (Span | undefined)[] {
  const onBoard = (square: number): boolean => square >= 1 && square <= lastSquare(board);
  return jumps.map(([from, to]) =>
    from !== to && onBoard(from) && onBoard(to) ? spanOf(board.size, from, to) : undefined,
  );
}

/** Places for motifs: well apart, and clear of everything in `taken`. */
function motifPlaces(size: number, taken: Point[]): Point[] {
  const found: Point[] = [];
  for (const square of squaresOf(size).slice(1, -1)) {
    const { x, y } = centreOf(size, square);
    const spot = { x: x + 0.13, y: y + 0.14 };
    const clearOf = (points: Point[], gap: number): boolean => points.every((point) => distance(point, spot) > gap);
    if (clearOf(taken, 0.6) && clearOf(found, 2.1)) found.push(spot);
  }
  return found;
}

function layers(board: Board, thumbnail?: boolean, outline?: boolean): [below: JSX.Element, above: JSX.Element] {
  const { size } = board;
  const ladders = spansOf(board, board.ladders);
  const snakes = spansOf(board, board.snakes);
  const skins = skinsOf(board);
  const taken = [
    ...ladders.flatMap((span) => (span ? sample(24, (share) => between(span.from, span.to, share)) : [])),
    ...snakes.flatMap((span) => (span ? sample(24, (share) => spineAt(span, share)) : [])),
  ];
  return [
    <>
      <Squares size={size} theme={themeOf(board)} outline={outline} />
      {motifPlaces(size, taken).map((spot, index) => (
        <At key={index} {...spot} scale={thumbnail ? 0.013 : 0.0098} turn={((index % 3) - 1) * 10}>
          <Drawing marks={motif(themeOf(board), index)} />
        </At>
      ))}
      {!thumbnail && <Cells size={size} />}
    </>,
    <>
      {ladders.map((span) => span && <Ladder {...span} plain={thumbnail} />)}
      {snakes.map((span, index) => span && <SnakeBody {...span} index={skins[index]} plain={thumbnail} />)}
      {snakes.map((span, index) => span && <SnakeHead {...span} index={skins[index]} />)}
      <Finish size={size} />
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
  // Keyed by content: every snapshot from the server brings an equal board in a new object.
  const [below, above] = useMemo(() => layers(board, thumbnail, outline), [JSON.stringify(board), thumbnail, outline]);
  return (
    <Picture
      name={`board-picture ${thumbnail && !outline ? "board-thumbnail" : ""} ${outline ? "board-outline" : `theme-${themeOf(board)}`}`}
      view={`0 0 ${board.size} ${board.size}`}
    >
      {below}
      {underlay}
      {above}
      {!unnumbered && <Numbers size={board.size} />}
      {children}
    </Picture>
  );
}
