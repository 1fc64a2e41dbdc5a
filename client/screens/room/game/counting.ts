import { useState } from "preact/hooks";
import { walk } from "../../../../shared/game/beats.ts";
import type { Move } from "../../../../shared/game/game.ts";
import type { View } from "../../../../shared/room/view.ts";
import type { Target } from "../../../board/board.tsx";
import { t } from "../../../i18n/i18n.ts";
import type { Commentator } from "./commentary.ts";

/** A child counting out a move. */
export interface Counting {
  move: Move;
  missed: boolean;
  /** The squares counted so far, or all of them after a miss. */
  hints: Target[];
  tap(square: number): void;
  /** Counts one more square, for someone who uses keys or cannot find it. */
  step(): void;
}

export function useCounting(
  view: View,
  move: Move | null,
  { cue, say }: Commentator,
  onDone: () => void,
): Counting | null {
  const [progress, setProgress] = useState({ move, counted: 0, missed: false });
  if (!move) return null;
  const { counted, missed } = progress.move === move ? progress : { counted: 0, missed: false };
  const squares = walk(view, move);

  function found(): void {
    cue("found");
    onDone();
  }
  function step(): void {
    say(String(counted + 1));
    if (counted + 1 === squares.length) found();
    else setProgress({ move, counted: counted + 1, missed });
  }
  function miss(): void {
    cue("miss");
    say(t.game.nearly);
    setProgress({ move, counted, missed: true });
  }
  function tap(square: number): void {
    if (square === move?.landed) found();
    // Touching each square on the way is counting too, and no miss.
    else if (square === squares[counted]) step();
    else miss();
  }

  const hints = squares.slice(0, missed ? undefined : counted).map(
    (square, index): Target => ({
      square,
      label: String(index + 1),
      tone: index + 1 === squares.length ? "hint" : "choice",
    }),
  );
  return { move, missed, hints, tap, step };
}
