import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Board, LONGEST_BOARD_NAME } from "../../../shared/game/board.ts";
import { CLASSIC_RULES } from "../../../shared/game/rules.ts";
import { expectedLandings } from "../../../shared/odds/visits.ts";
import { Icon } from "../../art/icon.tsx";
import { goBackWith, goInstead } from "../../browser/navigation.ts";
import { useValue } from "../../browser/observable.ts";
import { ownBoards } from "../../storage/own-boards.ts";
import { lastSettings } from "../../storage/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { Switch } from "../../ui/choice.tsx";
import type { Plan } from "../choices/plan.ts";
import { Page } from "../common/page.tsx";
import { Canvas } from "./canvas.tsx";
import { change, openBoard, openId, rename, undo } from "./editor-state.ts";
import { jumpsOf, resized } from "./edits.ts";
import { Length, SizeStepper } from "./measures.tsx";
import { mistakesOn } from "./mistakes.ts";
import { MyBoards } from "./my-boards.tsx";
import { t } from "./phrases.ts";
import { useSelection } from "./selection.ts";
import { ifPlayable, Toolbar } from "./toolbar.tsx";
import "./editor.css";

/** Leaves the editor for the set-up that led to it, or else for a new one. */
function setUpWith(board: Board, draft: Plan | undefined): void {
  if (draft) goBackWith({ ...draft, settings: { ...draft.settings, board } } satisfies Plan);
  else {
    lastSettings.set({ ...lastSettings.get(), board });
    goInstead({ screen: "here" });
  }
}

/** `draft` is the plan of the set-up that opened the editor, if one did. */
export function Editor({ draft }: { draft: Plan | undefined }): JSX.Element {
  useValue(ownBoards);
  useValue(openId);
  const board = openBoard();
  const selection = useSelection();
  const { handle, report } = selection;
  const [showsHeat, setShowsHeat] = useState(false);
  const mistakes = useMemo(() => mistakesOn(board), [board, t.mistakes]);
  const isPlayable = mistakes.length === 0;
  // Every game lands on the last square once, which tells nothing about the board.
  const landings = useMemo(
    () => (showsHeat && isPlayable ? expectedLandings(board, CLASSIC_RULES).slice(0, -1) : undefined),
    [board, showsHeat],
  );

  function resize(size: number): void {
    const next = resized(board, size);
    change(next);
    report(jumpsOf(next).length < jumpsOf(board).length ? t.editor.cropped : t.editor.resized(size));
  }

  const stepBack = (): void => report(undo() ? t.editor.undone : t.editor.nothingToUndo);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) stepBack();
  }

  const footer = (
    <>
      <Button icon="undo" look="glass" onClick={stepBack}>
        {t.editor.undo}
      </Button>
      <Button icon="play" look="main" onClick={() => ifPlayable((chosen) => setUpWith(chosen, draft))}>
        {t.editor.play}
      </Button>
    </>
  );
  return (
    <Page title={t.home.editor} footer={footer}>
      <div class="editor">
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys pressed on the squares inside it */}
        <div class="editor-canvas" onKeyDown={onKeyDown}>
          <Canvas board={board} selection={selection} mistakes={mistakes} landings={landings} />
          <p id="editor-keys" class="soft">
            {t.editor.keys}
          </p>
        </div>
        <div class="stack">
          <div class="editor-status">
            <p role="status">{selection.status}</p>
            {handle?.jump && (
              <Button icon="trash" look="danger" onClick={() => selection.remove(handle.square)}>
                {t.editor.remove}
              </Button>
            )}
          </div>
          <Toolbar rules={draft?.settings.rules ?? CLASSIC_RULES} report={report} />
          <section class="card stack">
            <div class="editor-naming">
              <input
                class="field"
                dir={board.name ? "auto" : undefined}
                aria-label={t.editor.name}
                placeholder={t.common.ownBoard}
                value={board.name}
                maxLength={LONGEST_BOARD_NAME}
                autocomplete="off"
                onInput={(event) => rename(event.currentTarget.value)}
              />
              <SizeStepper size={board.size} onChange={resize} />
            </div>
            <div class="stack" aria-live="polite">
              {isPlayable && <Length board={board} />}
              {mistakes.map(({ text }) => (
                <p key={text} class="row editor-mistake">
                  <Icon name="warning" />
                  {text}
                </p>
              ))}
            </div>
            <Switch icon="pin" on={showsHeat} onChange={setShowsHeat}>
              {t.editor.heat}
            </Switch>
            {landings && <p class="soft">{t.editor.heatKey(landings.indexOf(Math.max(...landings)))}</p>}
          </section>
          <MyBoards report={report} />
        </div>
      </div>
    </Page>
  );
}
