import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import { builtInBoard, CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { PRESETS, rulesFrom } from "../../../shared/game/rules.ts";
import { useBackend } from "../../backend/backend.ts";
import { t } from "../../i18n/i18n.ts";
import { voice } from "../../storage/preferences.ts";
import { Switch } from "../../ui/choice.tsx";
import { type Plan, type PlanProps, withBoard, withSettings } from "../choices/plan.ts";

const LARGEST_LITTLE_BOARD = 6;

function isForLittleOnes({ settings: { board, rules, counting } }: Plan): boolean {
  return board.size <= LARGEST_LITTLE_BOARD && rules.start === "free" && rules.finish === "past" && counting;
}

/** One tap for the smallest players, and one more to put things back. */
export function LittleOnes({ plan, onChange }: PlanProps): JSX.Element {
  const { firstPreset } = useBackend();
  const [hadVoice, setHadVoice] = useState(false);
  const [before, setBefore] = useState({
    board: CLASSIC_BOARD as Board,
    boardId: undefined as string | undefined,
    rules: PRESETS[firstPreset],
  });

  function toggle(on: boolean): void {
    const { board, rules } = plan.settings;
    if (on) setHadVoice(voice.get());
    voice.set(on || hadVoice);
    if (on) setBefore({ board, boardId: plan.boardId, rules });
    const next = on
      ? { board: builtInBoard("pond") as Board, boardId: undefined, rules: rulesFrom({ finish: "past" }) }
      : before;
    onChange(withSettings(withBoard(plan, next.board, next.boardId), { rules: next.rules, counting: on }));
  }

  return (
    <div class="little-ones">
      <Switch icon="baby" on={isForLittleOnes(plan)} onChange={toggle}>
        <strong>{t.setup.littleOnes}</strong> <span class="soft">{t.setup.littleOnesHint}</span>
      </Switch>
    </div>
  );
}
