import { useRef, useState } from "preact/hooks";
import { change, openBoard } from "./editor-state.ts";
import { type Handle, handlesAt, jumpsOf, jumpTo, replaceJump } from "./edits.ts";
import { jumpSentence } from "./mistakes.ts";
import { t } from "./phrases.ts";

/** Drawing, the same by touch, mouse and keys: select a square or the end of a jump, then choose where it goes. */
export interface Selection {
  handle: Handle | undefined;
  /** What has just happened, or what to do next. */
  status: string;
  tap(square: number): void;
  select(square: number): void;
  /** Removes the jump that is selected, or else the one on `square`. */
  remove(square: number): void;
  clear(): void;
  /** Clears the selection, and reports a change. */
  report(status: string): void;
}

export function useSelection(): Selection {
  // A quick drag ends before the screen is drawn again, so the selection cannot wait in state.
  const held = useRef<Handle | undefined>(undefined);
  const [{ status }, show] = useState({ status: "" });
  // Another tab may have changed the board.
  if (held.current?.jump && !jumpsOf(openBoard()).includes(held.current.jump)) held.current = undefined;

  function hold(handle: Handle | undefined, said = ""): void {
    held.current = handle;
    show({ status: said });
  }

  function tap(square: number): void {
    const handle = held.current;
    const next = handle && jumpTo(handle, square);
    if (next) {
      change(replaceJump(openBoard(), handle.jump, next));
      hold(undefined, jumpSentence(next));
      return;
    }
    // Tapping the same square again goes through everything on it, and then clears the selection.
    const handles = handlesAt(openBoard(), square);
    const same = handles.findIndex(({ jump }) => handle && jump === handle.jump);
    hold(handles[handle?.square === square ? same + 1 : Math.max(same, 0)]);
  }

  function remove(square: number): void {
    const jump = held.current?.jump ?? handlesAt(openBoard(), square)[0].jump;
    if (jump) change(replaceJump(openBoard(), jump, undefined));
    hold(undefined, jump && t.editor.removed(jump));
  }

  const handle = held.current;
  return {
    handle,
    status: handle ? promptFor(handle) : status || t.editor.hint,
    tap,
    select: (square) => hold(held.current?.square === square ? held.current : handlesAt(openBoard(), square)[0]),
    remove,
    clear: () => hold(undefined),
    report: (said) => hold(undefined, said),
  };
}

function promptFor({ square, jump }: Handle): string {
  return jump ? `${jumpSentence(jump)} ${t.editor.pickedEnd}` : t.editor.pickedSquare(square);
}
