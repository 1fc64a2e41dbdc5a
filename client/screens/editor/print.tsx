import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import type { Rules } from "../../../shared/game/rules.ts";
import { ANIMALS } from "../../../shared/room/looks.ts";
import { Portrait } from "../../art/portrait.tsx";
import { RulePicture } from "../../art/rule-picture.tsx";
import { BoardPicture } from "../../board/board-picture.tsx";
import { phrases } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { BoardChoice } from "../choices/looks.tsx";
import { PresetChoice } from "../choices/options.tsx";
import { type Plan, withSettings } from "../choices/plan.ts";
import { rulesInForce } from "../common/how-to-play.tsx";
import "./print.css";

const t = phrases("editor");
const INKS = ["colour", "outline", "grid"] as const;
type Ink = (typeof INKS)[number];

function Sheet({ board, rules, outline }: { board: Board; rules: Rules; outline: boolean }): JSX.Element {
  return (
    <>
      <h1>{boardName(board)}</h1>
      <div class="sheet-board">
        <BoardPicture board={board} outline={outline} />
      </div>
      <ol class="sheet-rules">
        {rulesInForce(rules).map((rule) => (
          <li key={rule}>
            {!outline && <RulePicture rule={rule} />}
            {t.rules.pictures[rule]}
          </li>
        ))}
      </ol>
      <p>{t.editor.cutOut}</p>
      <div class={`sheet-pieces ${outline ? "board-outline" : ""}`}>
        {ANIMALS.map((animal) => (
          <span key={animal}>
            <Portrait character={animal} />
          </span>
        ))}
      </div>
    </>
  );
}

/** While this is open, the sheet is all that the browser prints. */
export function Print({ firstPlan, onClose }: { firstPlan: Plan; onClose(): void }): JSX.Element {
  const [plan, setPlan] = useState(() => withSettings(firstPlan, { questions: null, rules: firstPlan.settings.rules }));
  const [ink, setInk] = useState<Ink>("colour");
  const { board, rules } = plan.settings;
  const inked = (option: Ink): Board =>
    option === "grid" ? { name: "", size: board.size, snakes: [], ladders: [] } : board;

  useLayoutEffect(() => {
    const sheet = document.createElement("div");
    sheet.className = "sheet";
    document.body.prepend(sheet);
    render(<Sheet board={inked(ink)} rules={rules} outline={ink !== "colour"} />, sheet);
    return () => {
      render(null, sheet);
      sheet.remove();
    };
  }, [board, rules, ink]);

  return (
    <Dialog title={t.common.print} wide onClose={onClose}>
      <div class="spread print-options">
        <div class="stack stack-wide print-inks">
          <Choice
            label={t.common.print}
            quiet
            look="pictures"
            options={INKS}
            value={ink}
            onChange={(next) => setInk(next)}
          >
            {(option) => (
              <>
                <BoardPicture board={inked(option)} outline={option !== "colour"} thumbnail />
                {t.editor.inks[option]}
              </>
            )}
          </Choice>
          <Button icon="print" look="main" onClick={() => print()}>
            {t.common.print}
          </Button>
          <PresetChoice onPaper plan={plan} onChange={setPlan} />
          <ul class="print-rules soft">
            {rulesInForce(rules).map((rule) => (
              <li key={rule}>{t.rules.pictures[rule]}</li>
            ))}
          </ul>
        </div>
        <BoardChoice plan={plan} onChange={setPlan} />
      </div>
    </Dialog>
  );
}
