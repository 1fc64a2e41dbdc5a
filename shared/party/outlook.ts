import type { Board } from "../game/board.ts";
import type { Rules } from "../game/rules.ts";
import { oneDieChain, stateOf } from "../odds/chain.ts";
import { MOST_EXPECTED_ROLLS } from "../odds/length.ts";
import { turnsEnded } from "../odds/pick.ts";
import { expectedTotals } from "../odds/solve.ts";

export interface Course {
  board: Board;
  rules: Rules;
}

const solved = new WeakMap<Course, Float64Array>();

/** The turns that a piece on `square` still expects to take, by dice alone. */
export function turnsLeft(course: Course, square: number): number {
  const turns = solved.get(course) ?? expectedTotals(oneDieChain(course.board, course.rules), turnsEnded);
  solved.set(course, turns);
  return turns[stateOf(course.rules, square)] as number;
}

/** A sound board may have a corner that dice never reach and hardly leave. No card puts a piece there, so games end. */
export function isTrap(course: Course, square: number): boolean {
  return !(turnsLeft(course, square) <= turnsLeft(course, 0) + MOST_EXPECTED_ROLLS);
}
