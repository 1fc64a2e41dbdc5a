import { type Board, destination, lastSquare } from "./board.ts";
import type { Rules } from "./rules.ts";

/** A piece's square: 0 is off the board, and null is off the board and locked. */
export type Square = number | null;

export interface Advance {
  /** Before any jump. */
  landed: Square;
  to: Square;
  /** The same player rolls next. */
  again: boolean;
  /** The sixes that count against the next roll: always 0 unless `threeSixes` is in force. */
  sixes: number;
  thirdSix: boolean;
}

export function startSquare(rules: Rules): Square {
  return rules.start === "free" ? 0 : null;
}

/** What one die does to one piece. Play and the odds both rest on this function. */
export function advance(board: Board, rules: Rules, from: Square, sixes: number, die: number): Advance {
  const earnsRoll = die === 6 && rules.sixRollsAgain;
  const counted = earnsRoll && rules.threeSixes ? sixes + 1 : 0;
  if (counted === 3) return { landed: from, to: from, again: false, sixes: 0, thirdSix: true };

  const { landed, to } = from === null ? unlock(rules, die) : travel(board, rules, from, die);
  const again = earnsRoll && to !== lastSquare(board);
  return { landed, to, again, sixes: again ? counted : 0, thirdSix: false };
}

type Landing = Pick<Advance, "landed" | "to">;

function unlock(rules: Rules, die: number): Landing {
  const square = die === 6 || (die === 1 && rules.start === "one-or-six") ? 0 : null;
  return { landed: square, to: square };
}

function travel(board: Board, rules: Rules, from: number, die: number): Landing {
  const last = lastSquare(board);
  const spare = from + die - last;
  if (spare > 0 && rules.finish === "exact") return { landed: from, to: from };
  const landed = spare <= 0 ? from + die : rules.finish === "bounce" ? last - spare : last;
  return { landed, to: destination(board, landed) };
}
