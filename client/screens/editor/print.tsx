import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import type { Rules } from "../../../shared/game/rules.ts";
import { ANIMALS } from "../../../shared/room/looks.ts";
import { Portrait } from "../../art/portrait.tsx";
import { RulePicture } from "../../art/rule-picture.tsx";
import { BoardPicture } from "../../board/board-picture.tsx";
import { boardName } from "../../i18n/names.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";

import { BoardChoice } from "../choices/looks.tsx";
import { PresetChoice } from "../choices/options.tsx";
import { rulesInForce } from "../common/how-to-play.tsx";
import { t } from "./phrases.ts";
import "./print.css";

const INKS = ["colour", "outline"] as const;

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

interface PrintProps {
  firstBoard: Board;
  firstRules: Rules;
  onClose(): void;
}

/** While this is open, the sheet is all that the browser prints. */
export function Print({ firstBoard, firstRules, onClose }: PrintProps): JSX.Element {
  const [board, setBoard] = useState(firstBoard);
  const [rules, setRules] = useState(firstRules);
  const [ink, setInk] = useState<(typeof INKS)[number]>("colour");

  useLayoutEffect(() => {
    const sheet = document.createElement("div");
    sheet.className = "sheet";
    document.body.prepend(sheet);
    render(<Sheet board={board} rules={rules} outline={ink === "outline"} />, sheet);
    return () => sheet.remove();
  }, [board, rules, ink]);

  return (
    <Dialog title={t.editor.print} wide onClose={onClose}>
      <div class="spread">
        <div class="stack stack-wide print-inks">
          <Choice
            label={t.editor.print}
            quiet
            look="pictures"
            options={INKS}
            value={ink}
            onChange={(next) => setInk(next)}
          >
            {(option) => (
              <>
                <BoardPicture board={board} outline={option === "outline"} unnumbered />
                {t.editor.inks[option]}
              </>
            )}
          </Choice>
          <PresetChoice look="segments" rules={rules} onChange={setRules} />
          <Button icon="print" look="main" onClick={() => print()}>
            {t.editor.print}
          </Button>
        </div>
        <BoardChoice board={board} onChange={setBoard} />
      </div>
    </Dialog>
  );
}
