import { type Cell, cellOf, type Jump, lastSquare } from "../game/board.ts";

/** A jump as a straight line between the centres of two cells. Lengths are in cells. */
export interface Stroke {
  jump: Jump;
  from: Cell;
  to: Cell;
  across: number;
  up: number;
  length: number;
}

/** Room for half a snake's wiggle and half a ladder's width. */
const LEAST_GAP = 0.8;
/** The sine of the narrowest crossing: 37°. */
const LEAST_CROSSING = 0.6;
/** Columns per row at the flattest: 34° from level. */
const MOST_LEAN = 1.5;
/** A squared distance past which a square looks no barer. */
const FAR = 6;

export function strokeOf(size: number, jump: Jump): Stroke {
  const from = cellOf(size, jump[0]);
  const to = cellOf(size, jump[1]);
  const across = to.column - from.column;
  const up = to.row - from.row;
  return { jump, from, to, across, up, length: Math.sqrt(across * across + up * up) };
}

/** Whether `stroke` can be drawn clearly among `others`. It then neither chains nor shares a square with any. */
export function fits(stroke: Stroke, others: readonly Stroke[]): boolean {
  if (stroke.length < 1.4 || Math.abs(stroke.across) > MOST_LEAN * Math.abs(stroke.up)) return false;
  return others.every((other) => {
    if (!endsClear(stroke, other) || !endsClear(other, stroke)) return false;
    const sine = Math.abs(stroke.across * other.up - stroke.up * other.across) / (stroke.length * other.length);
    return sine >= LEAST_CROSSING || !cross(stroke, other);
  });
}

function endsClear({ from, to }: Stroke, other: Stroke): boolean {
  return Math.min(squaredGap(from, other), squaredGap(to, other)) >= LEAST_GAP * LEAST_GAP;
}

function squaredGap({ column, row }: Cell, { from, across, up, length }: Stroke): number {
  const x = column - from.column;
  const y = row - from.row;
  const along = Math.max(0, Math.min(1, (x * across + y * up) / (length * length)));
  return (x - along * across) * (x - along * across) + (y - along * up) * (y - along * up);
}

function cross(one: Stroke, other: Stroke): boolean {
  return side(one, other.from) * side(one, other.to) < 0 && side(other, one.from) * side(other, one.to) < 0;
}

function side({ from, across, up }: Stroke, { column, row }: Cell): number {
  return across * (row - from.row) - up * (column - from.column);
}

export function crossings(strokes: readonly Stroke[]): number {
  let count = 0;
  for (const one of strokes) for (const other of strokes) if (cross(one, other)) count++;
  return count / 2;
}

/** Lower looks better: few crossings, no stubs or posts, and a snake and a ladder near every square. */
export function untidiness(size: number, strokes: readonly Stroke[]): number {
  let bare = 0;
  for (let square = lastSquare({ size }); square > 0; square--) {
    const cell = cellOf(size, square);
    let snake = FAR;
    let ladder = FAR;
    for (const stroke of strokes) {
      if (stroke.up < 0) snake = Math.min(snake, squaredGap(cell, stroke));
      else ladder = Math.min(ladder, squaredGap(cell, stroke));
    }
    bare += snake + ladder + 3 * Math.min(snake, ladder);
  }
  const plain = strokes.reduce(
    (sum, { across, length }) => sum + (across === 0 ? 1 : 0) + (length < 2 ? 1.5 : 0) + (length * length) / 50,
    0,
  );
  return bare / 15 + plain + crossings(strokes);
}
