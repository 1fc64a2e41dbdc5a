import { type Board, lastSquare } from "../game/board.ts";
import { type Game, history, type Move } from "../game/game.ts";
import type { Rules } from "../game/rules.ts";
import { prepareOdds } from "./chances.ts";

export interface TurningPoint {
  /** Of the move; `chances[index]` is before it and `chances[index + 1]` after. */
  index: number;
  /** The mover, whose chance went from `before` to `after`. */
  seat: number;
  before: number;
  after: number;
}

export interface Story {
  exact: boolean;
  /** Each seat's chance before the first move and after every one. */
  chances: number[][];
  /** The move that changed its mover's chance most; null if no move changed it. */
  turningPoint: TurningPoint | null;
}

/** Under `bump` each position takes milliseconds, so this pauses after each and yields the share that is done. */
export function* storyOf(board: Board, rules: Rules, saved: Game, moves: readonly Move[]): Generator<number, Story> {
  const { exact, winChances } = prepareOdds(board, rules);
  const chances: number[][] = [];
  for (const game of history(rules, saved, moves)) {
    yield chances.length / (moves.length + 1);
    chances.push(winChances(game));
  }
  const endedByClock = saved.winner !== null && saved.squares[saved.winner] !== lastSquare(board);
  let turningPoint: TurningPoint | null = null;
  let widest = 0;
  for (const [index, { seat, landed }] of moves.entries()) {
    // The last square and the last round's end are endings, not turns in the story. A ladder to the top is both.
    if (landed === lastSquare(board) || (endedByClock && index === moves.length - 1)) continue;
    const before = chances[index]?.[seat] as number;
    const after = chances[index + 1]?.[seat] as number;
    if (Math.abs(after - before) <= widest) continue;
    widest = Math.abs(after - before);
    turningPoint = { index, seat, before, after };
  }
  return { exact, chances, turningPoint };
}
