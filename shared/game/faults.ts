import { advance } from "./advance.ts";
import { type Board, type Jump, lastSquare } from "./board.ts";
import { FACES } from "./random.ts";
import { CLASSIC_RULES, type Rules, rulesFrom } from "./rules.ts";

export type FaultKind =
  "off-board" | "goes-nowhere" | "wrong-way" | "snake-on-last" | "shared-start" | "chain" | "dead-end";

interface Fault {
  kind: FaultKind;
  /** Where the mistake is. A dead end may be on 0, the start. */
  square: number;
  /** The jump to blame, as the board's own array; a dead end has none. */
  jump?: Jump;
}

/** Everything that makes a board unplayable; empty for a sound one. */
export function boardFaults(board: Board): Fault[] {
  const faults = jumpFaults(board);
  return faults.length > 0 ? faults : deadEnds(board).map((square) => ({ kind: "dead-end", square }));
}

function jumpFaults(board: Board): Fault[] {
  const last = lastSquare(board);
  const jumps = [...board.snakes, ...board.ladders];
  const starts = jumps.map(([from]) => from);
  return jumps.flatMap((jump, index): Fault[] => {
    const [from, to] = jump;
    const isSnake = index < board.snakes.length;
    const outside = jump.find((square) => square < 1 || square > last);
    if (outside !== undefined) return [{ kind: "off-board", square: outside, jump }];
    if (from === to) return [{ kind: "goes-nowhere", square: from, jump }];
    if (isSnake !== to < from) return [{ kind: "wrong-way", square: from, jump }];
    if (from === last) return [{ kind: "snake-on-last", square: from, jump }];
    if (starts.indexOf(from) !== index) return [{ kind: "shared-start", square: from, jump }];
    return starts.includes(to) ? [{ kind: "chain", square: to, jump }] : [];
  });
}

/** Bouncing reaches the most squares and an exact finish is the hardest, so the pair covers every mix of rules. */
function deadEnds(board: Board): number[] {
  const resting = new Set([0]);
  const bouncing = rulesFrom({ finish: "bounce" });
  for (const square of resting) for (const next of nextSquares(board, bouncing, square)) resting.add(next);

  const ledFrom = Array.from({ length: lastSquare(board) + 1 }, (): number[] => []);
  for (const square of resting)
    for (const next of nextSquares(board, CLASSIC_RULES, square)) ledFrom[next]?.push(square);
  const canFinish = new Set([lastSquare(board)]);
  for (const reached of canFinish) for (const square of ledFrom[reached] ?? []) canFinish.add(square);
  return [...resting].filter((square) => !canFinish.has(square)).sort((a, b) => a - b);
}

function nextSquares(board: Board, rules: Rules, square: number): number[] {
  if (square === lastSquare(board)) return [];
  return FACES.map((die) => advance(board, rules, square, 0, die).to ?? 0);
}
