import type { JSX } from "preact";
import { LONGEST_BOARD_NAME } from "../../../shared/game/board.ts";
import { Icon } from "../../art/icon.tsx";
import { phrases } from "../../i18n/i18n.ts";
import { useDeferred } from "../../ui/deferred.tsx";
import type { EditorState } from "./editor-state.ts";
import { jumpsOf, resized } from "./edits.ts";
import { Length, SizeStepper } from "./measures.tsx";
import type { Mistake } from "./mistakes.ts";

const t = phrases("editor");

interface DetailsProps {
  state: EditorState;
  mistakes: Mistake[];
  report(status: string): void;
}

/** The open board's name and size, and its length or else its mistakes. */
export function Details({ state, mistakes, report }: DetailsProps): JSX.Element {
  const { board } = state;
  const isDue = useDeferred();

  function resize(size: number): void {
    const next = resized(board, size);
    state.change(next);
    report(jumpsOf(next).length < jumpsOf(board).length ? t.editor.cropped : t.editor.resized(size));
  }

  return (
    <>
      <div class="editor-naming">
        <input
          class="field"
          dir={board.name ? "auto" : undefined}
          aria-label={t.editor.name}
          placeholder={t.common.ownBoard}
          value={board.name}
          maxLength={LONGEST_BOARD_NAME}
          autocomplete="off"
          onInput={(event) => state.set("name", event.currentTarget.value)}
        />
        <SizeStepper size={board.size} onChange={resize} />
      </div>
      {isDue && (
        <div class="stack" aria-live="polite">
          {mistakes.length === 0 && <Length board={board} />}
          {mistakes.map(({ text }) => (
            <p key={text} class="row editor-mistake">
              <Icon name="warning" />
              {text}
            </p>
          ))}{" "}
        </div>
      )}{" "}
    </>
  );
}
