import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n/i18n.ts";
import { change, openBoard } from "./editor-state.ts";
import { type Grip, gripsAt, jumpsOf, jumpTo, swapped } from "./edits.ts";
import { jumpSentence } from "./wording.ts";

/** Drawing, the same by touch, mouse and keys: pick something up, then put it down. */
export interface Hand {
  grip: Grip | undefined;
  /** What has just happened, or what to do next. */
  news: string;
  tap(square: number): void;
  pickUp(square: number): void;
  /** Removes the jump that is held, or else the one on `square`. */
  remove(square: number): void;
  letGo(): void;
  /** Lets go, and reports a change. */
  say(news: string): void;
}

export function useHand(): Hand {
  // A quick drag ends before the screen is drawn again, so the grip cannot wait in state.
  const held = useRef<Grip | undefined>(undefined);
  const [{ news }, show] = useState({ news: "" });
  // Another tab may have changed the board.
  if (held.current?.jump && !jumpsOf(openBoard()).includes(held.current.jump)) held.current = undefined;

  function hold(grip: Grip | undefined, said = ""): void {
    held.current = grip;
    show({ news: said });
  }

  function tap(square: number): void {
    const grip = held.current;
    const next = grip && jumpTo(grip, square);
    if (next) {
      change(swapped(openBoard(), grip.jump, next));
      hold(undefined, jumpSentence(next));
      return;
    }
    // Tapping the same square again goes through everything on it, and then lets go.
    const grips = gripsAt(openBoard(), square);
    const same = grips.findIndex(({ jump }) => grip && jump === grip.jump);
    hold(grips[grip?.square === square ? same + 1 : Math.max(same, 0)]);
  }

  function remove(square: number): void {
    const jump = held.current?.jump ?? gripsAt(openBoard(), square)[0].jump;
    if (jump) change(swapped(openBoard(), jump, undefined));
    hold(undefined, jump && t.editor.removed(jump));
  }

  const grip = held.current;
  return {
    grip,
    news: grip ? promptFor(grip) : news || t.editor.hint,
    tap,
    pickUp: (square) => hold(held.current?.square === square ? held.current : gripsAt(openBoard(), square)[0]),
    remove,
    letGo: () => hold(undefined),
    say: (said) => hold(undefined, said),
  };
}

function promptFor({ square, jump }: Grip): string {
  return jump ? `${jumpSentence(jump)} ${t.editor.pickedEnd}` : t.editor.pickedSquare(square);
}
