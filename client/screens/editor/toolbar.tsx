import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import type { Rules } from "../../../shared/game/rules.ts";
import { playable } from "../../storage/own-boards.ts";
import { Button } from "../../ui/button.tsx";
import { showToast } from "../../ui/toast.tsx";
import { addBoard, openBoard, typedName } from "./editor-state.ts";
import { exportBoard, Import } from "./files.tsx";
import { t } from "./phrases.ts";
import { Print } from "./print.tsx";
import { Surprise } from "./surprise.tsx";

/** Only a board that can be played leaves the editor. */
export function ifPlayable(use: (board: Board) => void): void {
  const board = playable(openBoard());
  if (board) use(board);
  else showToast(t.editor.fixFirst);
}

export function Toolbar({ rules, report }: { rules: Rules; report(status: string): void }): JSX.Element {
  const [dialog, setDialog] = useState<JSX.Element | null>(null);
  const close = (): void => setDialog(null);

  function keep(board: Board, sizeAssumed = false): void {
    close();
    addBoard(board);
    report(sizeAssumed ? t.editor.sizeAssumed(board.size) : t.editor.added);
    scrollTo(0, 0);
  }

  return (
    <div class="tiles editor-tools">
      <Button
        icon="wand"
        look="glass"
        onClick={() =>
          setDialog(
            <Surprise
              size={openBoard().size}
              name={typedName() || t.editor.surpriseName}
              onKeep={keep}
              onClose={close}
            />,
          )
        }
      >
        {t.editor.surprise}
      </Button>
      <Button
        icon="print"
        look="glass"
        onClick={() =>
          ifPlayable((board) => setDialog(<Print firstBoard={board} firstRules={rules} onClose={close} />))
        }
      >
        {t.editor.print}
      </Button>
      <Button
        icon="upload"
        look="glass"
        onClick={() => setDialog(<Import onRead={(read) => keep(read.board, read.sizeAssumed)} onClose={close} />)}
      >
        {t.editor.import}
      </Button>
      <Button icon="download" look="glass" onClick={() => ifPlayable(exportBoard)}>
        {t.editor.export}
      </Button>
      {dialog}
    </div>
  );
}
