import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Board, LONGEST_BOARD_NAME } from "../../../shared/game/board.ts";
import { CLASSIC_RULES } from "../../../shared/game/rules.ts";
import { expectedLandings } from "../../../shared/odds/visits.ts";
import { Icon } from "../../art/icon.tsx";
import { useLibrary } from "../../backend/library.ts";
import { Backdrop } from "../../board/backdrop.tsx";
import { goBackWith, goInstead } from "../../browser/navigation.ts";
import { useValue } from "../../browser/observable.ts";
import { useListener } from "../../browser/use-listener.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Switch, textField } from "../../ui/choice.tsx";
import { Deferred, useDeferred } from "../../ui/deferred.tsx";
import { showToast } from "../../ui/toast.tsx";
import { rememberBoard } from "../choices/last-plan.ts";
import { type Plan, withBoard } from "../choices/plan.ts";
import { Page } from "../common/page.tsx";
import { Canvas } from "./canvas.tsx";
import { type EditorProps, EditorState } from "./editor-state.ts";
import { jumpsOf, resized } from "./edits.ts";
import { Length, SizeStepper } from "./measures.tsx";
import { ifPlayable, type Mistake, mistakesOn } from "./mistakes.ts";
import { MyBoards } from "./my-boards.tsx";
import { useSelection } from "./selection.ts";
import { Toolbar } from "./toolbar.tsx";
import "./editor.css";

const t = phrases("editor");

/** It outlives the screen, so that Undo still works after a visit to the set-up. */
let kept: EditorState | undefined;

/** The open board's name and size, and its length or else its mistakes. */
function Details({ state, mistakes, report }: EditorProps & { mistakes: Mistake[] }): JSX.Element {
  const { board } = state;
  const isDue = useDeferred();

  function resize(size: number): void {
    const next = resized(board, size);
    state.change(next);
    report(jumpsOf(next).length < jumpsOf(board).length ? t.editor.cropped : t.editor.resized(size));
  }

  return (
    <>
      <div class="with-end">
        <input
          {...textField(board.name, (name) => state.set("name", name))}
          aria-label={t.editor.name}
          placeholder={t.common.ownBoard}
          maxLength={LONGEST_BOARD_NAME}
          autocomplete="off"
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
          ))}
        </div>
      )}
    </>
  );
}

/** `draft` is the plan of the set-up that opened the editor, if one did. */
export function Editor({ draft }: { draft: Plan | undefined }): JSX.Element {
  const { library, isLoaded } = useLibrary("board");
  if (isLoaded) kept ??= new EditorState(library, (reason) => showToast(t.reasons[reason]));
  return (
    <div class="editor">
      <Page title={t.home.editor}>{kept && <Workspace state={kept} draft={draft} />}</Page>
    </div>
  );
}

function Workspace({ state, draft }: { state: EditorState; draft: Plan | undefined }): JSX.Element {
  const id = useValue(state.openId);
  const { board } = state;
  const selection = useSelection(state);
  const { handle, report } = selection;
  const [showsHeat, setShowsHeat] = useState(false);
  const mistakes = useMemo(() => mistakesOn(board), [board, t.mistakes]);
  // Every game lands on the last square once, which tells nothing about the board.
  const landings = useMemo(
    () => (showsHeat && mistakes.length === 0 ? expectedLandings(board, CLASSIC_RULES).slice(0, -1) : undefined),
    [board, showsHeat],
  );

  function step(way: "undo" | "redo"): void {
    const outcome = state.step(way);
    report(outcome === "overtaken" ? t.editor.overtaken : t.editor[way][outcome]);
  }

  // On the window, since the focus leaves the workspace with a button that removes itself.
  useListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !/^[yz]$/.test(key) || (event.target as Element).matches(".field")) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  });

  /** Leaves for the set-up that led here, or else for a new one. */
  function play(chosen: Board): void {
    if (draft) goBackWith(withBoard(draft, chosen, id));
    else {
      rememberBoard(chosen, id);
      goInstead({ screen: "here" });
    }
  }

  return (
    <div class="stack">
      <Backdrop board={board} />
      <Canvas board={board} selection={selection} mistakes={mistakes} landings={landings} />
      <div class="editor-status with-end paper">
        <p role="status">{selection.status}</p>
        {handle?.jump && (
          <Button icon="trash" look="danger" onClick={() => selection.remove(handle.square)}>
            {t.editor.remove}
          </Button>
        )}
      </div>
      <div class="editor-actions row">
        <IconButton icon="undo" label={t.editor.undo.label} onClick={() => step("undo")} />
        <IconButton icon="redo" label={t.editor.redo.label} onClick={() => step("redo")} />
        <Button icon="play" look="main" onClick={() => ifPlayable(state.board, play)}>
          {t.editor.play}
        </Button>
      </div>
      <Toolbar state={state} draft={draft} report={report} />
      <section class="card stack">
        <Details state={state} mistakes={mistakes} report={report} />
        <Switch icon="pin" on={showsHeat} onChange={setShowsHeat}>
          {t.editor.heat}
        </Switch>
        {landings && <p class="soft">{t.editor.heatKey(landings.indexOf(Math.max(...landings)))}</p>}
        <p id="editor-keys" class="soft">
          {t.editor.keys}
        </p>
      </section>
      <Deferred>
        <MyBoards state={state} report={report} />
      </Deferred>
    </div>
  );
}
