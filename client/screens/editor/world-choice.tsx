import type { JSX } from "preact";
import type { Board } from "../../../shared/game/board.ts";
import { BOARDS } from "../../../shared/game/boards.ts";
import { DeferredPicture } from "../../board/board-picture.tsx";
import { worldIdOf } from "../../board/worlds.ts";
import { phrases } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";

const t = phrases("editor");

interface WorldChoiceProps {
  board: Board;
  onChange(world: string): void;
  onClose(): void;
}

/** An own board can wear the world of any built-in one. */
export function WorldChoice({ board, onChange, onClose }: WorldChoiceProps): JSX.Element {
  return (
    <Dialog title={t.editor.world} wide onClose={onClose}>
      {/* biome-ignore lint/a11y: arrow keys try one world after another, and only a tap on one closes the dialog */}
      <div
        class="editor-worlds"
        onClick={({ detail, target }) => detail > 0 && (target as Element).matches("input") && setTimeout(onClose)}
      >
        <Choice
          label={t.editor.world}
          quiet
          look="pictures"
          options={BOARDS}
          value={BOARDS.find(({ id }) => id === worldIdOf(board))}
          onChange={({ id }) => onChange(id)}
        >
          {(option) => (
            <>
              <DeferredPicture board={option} thumbnail />
              {boardName(option)}
            </>
          )}
        </Choice>
      </div>
    </Dialog>
  );
}
