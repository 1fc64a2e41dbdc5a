import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import { BoardPicture } from "../../board/board-picture.tsx";
import { boardName } from "../../i18n/names.ts";
import { ownBoards, playable } from "../../storage/own-boards.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { deleteOpen, openBlank, openId } from "./editor-state.ts";
import { t } from "./phrases.ts";
import "../choices/choices.css";

function Thumbnail({ board }: { board: Board }): JSX.Element {
  const isPlayable = useMemo(() => playable(board), [board]);
  return (
    <>
      <BoardPicture board={board} thumbnail />
      <span class="board-choice-name">{boardName(board)}</span>
      {!isPlayable && <span class="board-choice-note">{t.editor.unfinished}</span>}
    </>
  );
}

/** This device's boards, drafts included. */
export function MyBoards({ report }: { report(status: string): void }): JSX.Element | null {
  const owned = ownBoards.get();
  const open = owned.find(({ id }) => id === openId.get());
  if (owned.length === 0) return null;

  const after = (action: () => void, status: string) => (): void => {
    action();
    report(status);
    scrollTo(0, 0);
  };
  return (
    <section class="card stack my-boards">
      <Choice
        label={t.editor.mine}
        look="pictures"
        options={owned}
        value={open}
        onChange={({ id }) => {
          openId.set(id);
          report("");
        }}
      >
        {({ board }) => <Thumbnail board={board} />}
      </Choice>
      <p class="soft">{t.editor.kept}</p>
      <div class="tiles editor-pair">
        <Button icon="plus" onClick={after(openBlank, "")}>
          {t.editor.blank}
        </Button>
        {open && (
          <Button icon="trash" once onClick={after(deleteOpen, t.editor.deleted)}>
            {t.editor.deleteBoard}
          </Button>
        )}
      </div>
    </section>
  );
}
