import { cellOf } from "../../shared/game/board.ts";

/** In board units: a square is 1 across, and the origin is the board's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** The two ends of a jump. */
export interface Span {
  from: Point;
  to: Point;
}

export function centreOf(size: number, square: number): Point {
  const { column, row } = cellOf(size, square);
  return { x: column + 0.5, y: size - row - 0.5 };
}

/** Jumps end a little below and to the right of the centre, clear of the number. */
export function spanOf(size: number, from: number, to: number): Span {
  const end = (square: number): Point => {
    const { x, y } = centreOf(size, square);
    return { x: x + 0.05, y: y + 0.12 };
  };
  return { from: end(from), to: end(to) };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** `steps + 1` values, for shares that run evenly from 0 to 1. */
export function sample<T>(steps: number, at: (share: number) => T): T[] {
  return Array.from({ length: steps + 1 }, (_, step) => at(step / steps));
}

/** Which way a snake looks: 1 to the right, -1 to the left. It looks away from its tail. */
export function facing({ from, to }: Span): number {
  return to.x > from.x ? -1 : 1;
}

/** The point `share` of the way down a snake: a wave along the line from head to tail. */
export function spineAt(span: Span, share: number): Point {
  const { from, to } = span;
  const length = distance(from, to) || 1;
  const bends = Math.max(2, Math.round(length * 0.95));
  const reach = Math.min(0.3, (0.26 * length) / bends);
  const sway = facing(span) * reach * Math.sin(Math.PI * bends * share);
  const { x, y } = between(from, to, share);
  return { x: x - (sway * (to.y - from.y)) / length, y: y + (sway * (to.x - from.x)) / length };
}

/** How many gaps lie between a ladder's rungs. */
export function rungGaps({ from, to }: Span): number {
  return Math.max(2, Math.round(distance(from, to) / 0.34));
}
