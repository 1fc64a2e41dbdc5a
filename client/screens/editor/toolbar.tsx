import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeBoard } from "../../../shared/files/board/write.ts";
import type { Board } from "../../../shared/game/board.ts";
import { BOARDS } from "../../../shared/game/boards.ts";
import type { IconName } from "../../art/icon.tsx";
import { useBackend } from "../../backend/backend.ts";
import { DeferredPicture } from "../../board/board-picture.tsx";
import { worldIdOf } from "../../board/worlds.ts";
import { phrases } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { saveFile } from "../../ui/files.tsx";
import { dialogOnDemand } from "../../ui/on-demand.tsx";
import { lastPlan } from "../choices/last-plan.ts";
import { type Plan, withBoard } from "../choices/plan.ts";
import type { EditorProps, EditorState } from "./editor-state.ts";
import { ifPlayable } from "./mistakes.ts";
import { Print } from "./print.tsx";
import { Surprise } from "./surprise.tsx";

const t = phrases("editor");
const Import = dialogOnDemand(() => import("./import.tsx").then((module) => module.Import));

/** An own board can wear the world of any built-in one. */
function WorldChoice({ state, onClose }: { state: EditorState; onClose(): void }): JSX.Element {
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
          value={BOARDS.find(({ id }) => id === worldIdOf(state.board))}
          onChange={({ id }) => state.set("world", id)}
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

function exportBoard(board: Board): void {
  const name = board.name || t.common.ownBoard;
  saveFile(`${name}.json`, writeBoard({ ...board, name }), "application/json");
}

export function Toolbar({ state, draft, report }: EditorProps & { draft: Plan | undefined }): JSX.Element {
  const backend = useBackend();
  const { board, isEmpty } = state;
  const [dialog, setDialog] = useState<"surprise" | "world" | "import" | "print" | null>(null);
  const close = (): void => setDialog(null);

  function keep(made: Board): boolean {
    if (!state.add(made)) return false;
    close();
    report(t.editor.added);
    scrollTo(0, 0);
    return true;
  }

  function openBlank(): void {
    state.open();
    report("");
  }

  const tools: [IconName, string, () => void][] = [
    ["wand", t.editor.surprise, () => setDialog("surprise")],
    ["star", t.editor.world, () => setDialog("world")],
    ["plus", t.editor.blank, openBlank],
    ["upload", t.editor.import, () => setDialog("import")],
    ["download", t.editor.export, () => ifPlayable(board, exportBoard)],
    ["print", t.common.print, () => ifPlayable(board, () => setDialog("print"))],
  ];
  return (
    <div class="tiles editor-tools">
      {tools.map(([icon, label, use]) => (
        <Button key={icon} icon={icon} look="glass" onClick={use}>
          {label}
        </Button>
      ))}
      {dialog === "surprise" && (
        <Surprise
          base={{ ...board, name: (isEmpty && board.name) || t.editor.surpriseName }}
          onKeep={keep}
          onClose={close}
        />
      )}
      {dialog === "world" && <WorldChoice state={state} onClose={close} />}
      {dialog === "import" && <Import onKeep={keep} onClose={close} />}
      {dialog === "print" && (
        <Print firstPlan={withBoard(draft ?? lastPlan(backend, "here"), board, state.openId.get())} onClose={close} />
      )}
    </div>
  );
}
