import { useEffect, useRef, useState } from "preact/hooks";
import { type Beat, walk } from "../../../../shared/game/beats.ts";
import type { Move } from "../../../../shared/game/game.ts";
import type { View } from "../../../../shared/room/view.ts";
import type { Target } from "../../../board/board.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { announce } from "../../../ui/announcer.tsx";
import { isCounter } from "../playback/use-playback.ts";
import { describeCount } from "./captions.ts";
import type { GameSound } from "./game-sound.ts";

const t = phrases("game");

/** A child counting out a move. They count on in the squares' own numbers, which teaches more than "1, 2, 3". */
export interface Counting {
  /** The instruction, or the numbers so far. */
  caption: string;
  /** The squares counted so far, or all of them after a miss. */
  hints: Target[];
  tap(square: number): void;
  /** Counts one more square, for someone who uses keys or cannot find it. */
  step(): void;
}

export function useCounting(
  view: View,
  move: Move | null,
  { cue, say }: GameSound,
  onDone: () => void,
): Counting | null {
  const [progress, setProgress] = useState({ move, counted: 0, missed: false });
  useEffect(() => void (move && say(describeCount(move))), [move]);
  if (!move) return null;
  const { counted, missed } = progress.move === move ? progress : { counted: 0, missed: false };
  const squares = walk(view, move);

  function tell(text: string): void {
    say(text);
    announce(text);
  }
  function found(): void {
    tell(String(move?.landed));
    cue("found");
    onDone();
  }
  function step(): void {
    if (counted + 1 === squares.length) found();
    else {
      tell(String(squares[counted]));
      setProgress({ move, counted: counted + 1, missed });
    }
  }
  function miss(): void {
    cue("miss");
    tell(t.game.nearly);
    setProgress({ move, counted, missed: true });
  }
  function tap(square: number): void {
    // Touching each square on the way is counting too, and so is touching one again.
    if (square === squares[counted]) step();
    else if (square === move?.landed) found();
    else if (square === move?.from || squares.slice(0, counted).includes(square)) tell(String(square));
    else miss();
  }

  const shown = squares.slice(0, missed ? undefined : counted);
  // A piece that bounces steps on some squares twice.
  const hints = [...new Set(shown)].map(
    (square): Target => ({ square, tone: missed && square === move.landed ? "hint" : "choice" }),
  );
  const instruction = missed ? t.game.nearly : describeCount(move);
  return {
    caption: counted > 0 ? `${squares.slice(0, counted).join(t.common.comma)}…` : instruction,
    hints,
    tap,
    step,
  };
}

/** With a TV, the squares that a counting player's piece has hopped on so far in this move. */
export function useTrail(view: View, beat: Beat | null): Target[] | null {
  const squares = useRef<number[]>([]);
  if (!view.tv || beat?.kind !== "hop" || !isCounter(view, beat.seat)) return null;
  squares.current = [...squares.current.slice(0, beat.count - 1), beat.to];
  return [...new Set(squares.current)].map((square) => ({ square, tone: "choice" }));
}
