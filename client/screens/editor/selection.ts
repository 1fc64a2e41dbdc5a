import { useRef, useState } from "preact/hooks";
import { phrases } from "../../i18n/i18n.ts";
import type { EditorState } from "./editor-state.ts";
import { type Handle, handlesAt, jumpsOf, jumpTo, replaceJump } from "./edits.ts";
import { jumpSentence } from "./mistakes.ts";

const t = phrases("editor");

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

export function useSelection(state: EditorState): Selection {
  // A quick drag ends before the screen is drawn again, so the selection cannot wait in state.
  const selected = useRef<Handle | undefined>(undefined);
  const [said, show] = useState({ status: "", phrases: t.editor });
  // What was said in another language is dropped.
  const status = said.phrases === t.editor ? said.status : "";
  // The library may bring an equal board in a new object, and another tab may have changed it.
  if (selected.current?.jump && !jumpsOf(state.board).includes(selected.current.jump)) {
    const { square, jump } = selected.current;
    selected.current = handlesAt(state.board, square).find((handle) => `${handle.jump}` === `${jump}`);
  }

  function setSelected(handle: Handle | undefined, message = ""): void {
    selected.current = handle;
    show({ status: message, phrases: t.editor });
  }

  function tap(square: number): void {
    const handle = selected.current;
    const next = handle && jumpTo(handle, square);
    if (next) {
      state.change(replaceJump(state.board, handle.jump, next));
      setSelected(undefined, jumpSentence(next));
      return;
    }
    // Tapping the same square again goes through everything on it, and then clears the selection.
    const handles = handlesAt(state.board, square);
    const same = handles.findIndex(({ jump }) => handle && jump === handle.jump);
    setSelected(handles[handle?.square === square ? same + 1 : Math.max(same, 0)]);
  }

  function remove(square: number): void {
    const jump = selected.current?.jump ?? handlesAt(state.board, square)[0].jump;
    if (jump) state.change(replaceJump(state.board, jump, undefined));
    setSelected(undefined, jump && t.editor.removed(jump));
  }

  const handle = selected.current;
  return {
    handle,
    status: handle ? promptFor(handle) : status || t.editor.hint,
    tap,
    select: (square) =>
      setSelected(selected.current?.square === square ? selected.current : handlesAt(state.board, square)[0]),
    remove,
    clear: () => setSelected(undefined),
    report: (message) => setSelected(undefined, message),
  };
}

function promptFor({ square, jump }: Handle): string {
  return jump ? `${jumpSentence(jump)} ${t.editor.pickedEnd}` : t.editor.pickedSquare(square);
}
