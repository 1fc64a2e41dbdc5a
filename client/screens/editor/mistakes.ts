import type { Board, Jump } from "../../../shared/game/board.ts";
import { boardFaults } from "../../../shared/game/faults.ts";
import { MOST_EXPECTED_ROLLS } from "../../../shared/odds/length.ts";
import { playableBoard } from "../../../shared/room/settings.ts";
import { phrases } from "../../i18n/i18n.ts";
import { showToast } from "../../ui/toast.tsx";

const t = phrases("editor");

export interface Mistake {
  /** A game that is too long is no one square's fault. */
  square?: number;
  text: string;
}

export function jumpSentence(jump: Jump): string {
  return t.editor[jump[1] < jump[0] ? "snake" : "ladder"](jump);
}

/** Empty for a board that can be played. */
export function mistakesOn(board: Board): Mistake[] {
  if (playableBoard(board)) return [];
  const faults = boardFaults(board);
  if (faults.length === 0) return [{ text: t.mistakes.tooLong(MOST_EXPECTED_ROLLS) }];
  // The last dead end is the one beside whatever blocks the way.
  return (faults[0]?.kind === "dead-end" ? faults.slice(-1) : faults)
    .map(({ kind, square }) => ({ square: square || 1, text: t.mistakes.faults[kind](square) }))
    .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index);
}

/** Only a board that can be played leaves the editor. */
export function ifPlayable(draft: Board, use: (board: Board) => void): void {
  const board = playableBoard(draft);
  if (board) use(board);
  else showToast(t.editor.fixFirst);
}
