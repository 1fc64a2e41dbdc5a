import type { Board } from "../game/board.ts";
import type { Rules } from "../game/rules.ts";

type Work<Result> = (board: Board, rules: Rules) => Result;

/** Keeps the `most` results of `work` that were used last. Boards are told apart by their jumps, never by name or id. */
export function remembered<Result>(most: number, work: Work<Result>): Work<Result> {
  const results = new Map<string, Result>();
  return (board, rules) => {
    const key = JSON.stringify([board.size, board.snakes, board.ladders, rules]);
    const result = results.get(key) ?? work(board, rules);
    results.delete(key);
    results.set(key, result);
    if (results.size > most) results.delete(results.keys().next().value as string);
    return result;
  };
}
