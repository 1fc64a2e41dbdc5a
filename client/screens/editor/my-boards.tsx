import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import { playableBoard } from "../../../shared/room/settings.ts";
import { useBackend } from "../../backend/backend.ts";
import { useLibrary } from "../../backend/library.ts";
import { DeferredPicture } from "../../board/board-picture.tsx";
import { useValue } from "../../browser/observable.ts";
import { phrases } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { storageProblem } from "../../storage/storage.ts";
import { Button } from "../../ui/button.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { UnsentNotice } from "../choices/unsent-notice.tsx";
import type { EditorProps } from "./editor-state.ts";
import "../choices/choices.css";

const t = phrases("editor");

function Thumbnail({ board }: { board: Board }): JSX.Element {
  const picture = useMemo(() => <DeferredPicture board={board} thumbnail />, [board]);
  const isPlayable = useMemo(() => playableBoard(board), [board]);
  return (
    <span class="option-face column middle">
      {picture}
      <span class="board-choice-name">{boardName(board)}</span>
      {!isPlayable && <span class="board-choice-note">{t.setup.unfinished}</span>}
    </span>
  );
}

/** This device's boards, drafts included, newest first. */
export function MyBoards({ state, report }: EditorProps): JSX.Element | null {
  const { items, problem } = useLibrary("board");
  const { hasNetwork } = useBackend();
  const isUnsaved = (useValue(storageProblem) || problem) && !hasNetwork;
  const openId = state.openId.get();
  const newestFirst = useMemo(() => [...items].reverse(), [items]);
  if (items.length === 0) return null;

  function open(id: string): void {
    state.open(id);
    report("");
  }

  function remove(): void {
    state.deleteOpen();
    report(t.editor.deleted);
  }

  return (
    <section class="card stack">
      <div class="with-end">
        <h2 id="my-boards">{t.editor.mine}</h2>
        {items.some(({ id }) => id === openId) && (
          <Button icon="trash" once onClick={remove}>
            {t.editor.deleteBoard}
          </Button>
        )}
      </div>
      {hasNetwork && <UnsentNotice kind="board" />}
      {!(hasNetwork && problem) && (
        <p class={isUnsaved ? "editor-mistake" : "soft"}>{isUnsaved ? t.editor.notKept : t.editor.kept}</p>
      )}
      <fieldset class="choice board-choice" aria-labelledby="my-boards">
        <LongList tag="div" class="choice-pictures" items={newestFirst} keyOf={({ id }) => id} step={4}>
          {({ id, value }) => (
            <label class="option">
              <input type="radio" name="my-boards" checked={id === openId} onChange={() => open(id)} />
              <Thumbnail board={value} />
            </label>
          )}
        </LongList>
      </fieldset>
    </section>
  );
}
