import { useMemo } from "preact/hooks";
import { CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { playableBoard } from "../../../shared/room/settings.ts";
import { useLibrary } from "../../backend/library.ts";
import { type Plan, withBoard } from "./plan.ts";

/** An own board is known by its id. It may have been edited since it was chosen, or deleted. */
export function useLatestBoard(plan: Plan): Plan {
  const { items, isLoaded } = useLibrary("board");
  const draft = items.find(({ id }) => id === plan.boardId)?.value;
  const board = useMemo(() => draft && playableBoard(draft), [draft]);
  if (board) return withBoard(plan, board, plan.boardId);
  return plan.boardId && isLoaded ? withBoard(plan, CLASSIC_BOARD) : plan;
}
