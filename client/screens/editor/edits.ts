import { type Board, type Jump, lastSquare } from "../../../shared/game/board.ts";

/** What the player has selected: an empty square, or the end of `jump` that lies on it. */
export interface Handle {
  square: number;
  jump?: Jump;
}

export function jumpsOf({ snakes, ladders }: Board): Jump[] {
  return [...snakes, ...ladders];
}

/** Everything that can be selected on a square, a jump that starts there first. */
export function handlesAt(board: Board, square: number): [Handle, ...Handle[]] {
  const [first = { square }, ...others] = [0, 1].flatMap((end) =>
    jumpsOf(board)
      .filter((jump) => jump[end] === square)
      .map((jump): Handle => ({ square, jump })),
  );
  return [first, ...others];
}

/** The jump that comes of moving the handle to `target`. None does on a square that it already has. */
export function jumpTo({ square, jump }: Handle, target: number): Jump | undefined {
  if (target === square || jump?.includes(target)) return undefined;
  if (!jump) return [square, target];
  return jump[0] === square ? [target, jump[1]] : [jump[0], target];
}

/** Adds, moves or removes. Direction alone makes a snake or a ladder, and a moved snake keeps its place and so its skin. */
export function replaceJump(board: Board, old: Jump | undefined, next: Jump | undefined): Board {
  const jumps = old ? jumpsOf(board).map((jump) => (jump === old ? next : jump)) : [...jumpsOf(board), next];
  return withJumps(
    board,
    jumps.filter((jump) => jump !== undefined),
  );
}

/** Jumps keep their numbers, and those that no longer fit are left out. */
export function resized(board: Board, size: number): Board {
  const fitting = jumpsOf(board).filter((jump) => Math.max(...jump) <= lastSquare({ size }));
  return withJumps({ ...board, size }, fitting);
}

function withJumps(board: Board, jumps: Jump[]): Board {
  return {
    ...board,
    snakes: jumps.filter(([from, to]) => to < from),
    ladders: jumps.filter(([from, to]) => to > from),
  };
}
