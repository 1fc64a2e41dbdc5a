import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../../shared/game/board.ts";
import { builtInBoard, CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { PRESETS, presetOf, rulesFrom } from "../../../shared/game/rules.ts";
import type { View } from "../../../shared/room/view.ts";
import { useBackend } from "../../backend/backend.ts";
import { DeferredPicture } from "../../board/board-picture.tsx";
import { visit } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { unlockSpeech } from "../../sound/speech.ts";
import { Button } from "../../ui/button.tsx";
import { Switch } from "../../ui/choice.tsx";
import { Estimate } from "../choices/estimate.tsx";
import { remember, withRemembered } from "../choices/last-plan.ts";
import { BoardChoice, DieChoice } from "../choices/looks.tsx";
import { PresetChoice } from "../choices/options.tsx";
import { hasFreeSeat, type Plan, type PlanProps, withBoard, withGuests, withSettings } from "../choices/plan.ts";
import { withItems } from "../choices/set-choice.tsx";
import { useLatestBoard } from "../choices/use-latest-board.ts";
import { Page } from "../common/page.tsx";
import { Extras } from "./extras.tsx";
import { SeatPlanner } from "./seat-planner.tsx";
import "./setup.css";

const LARGEST_LITTLE_BOARD = 6;

function isForLittleOnes({ settings: { board, rules, counting } }: Plan): boolean {
  return board.size <= LARGEST_LITTLE_BOARD && rules.start === "free" && rules.finish === "past" && counting;
}

/** One tap for the smallest players, and one more to put things back. */
function LittleOnes({ plan, onChange }: PlanProps): JSX.Element {
  const { firstPreset } = useBackend();
  const [before, setBefore] = useState<Plan>(() => ({
    ...withBoard(plan, CLASSIC_BOARD),
    usualRules: PRESETS[firstPreset],
    voice: false,
  }));

  function toggle(on: boolean): void {
    const { settings, boardId, usualRules, voice } = before;
    const { board, rules } = settings;
    if (on) {
      setBefore(plan);
      const little = withBoard({ ...plan, voice: true }, builtInBoard("pond") as Board);
      onChange(withSettings(little, { rules: rulesFrom({ finish: "past" }), counting: true }));
    } else {
      const restored = { ...plan, boardId, usualRules, voice, settings: { ...plan.settings, board, rules } };
      onChange(withSettings(restored, { counting: false }));
    }
  }

  return (
    <div class="little-ones well">
      <Switch icon="baby" on={isForLittleOnes(plan)} onChange={toggle}>
        <strong>{t.setup.littleOnes}</strong> <span class="soft">{t.setup.littleOnesHint}</span>
      </Switch>
    </div>
  );
}

interface SetupProps {
  first: Plan;
  /** The room that is being changed, as it is now. */
  live?: View;
  onDone(plan: Plan): Promise<void>;
}

export function Setup({ first, live, onDone }: SetupProps): JSX.Element {
  const backend = useBackend();
  const [chosen, setPlan] = useState(() => withRemembered(backend, first));
  const plan = useLatestBoard(live ? withGuests(chosen, live) : chosen);
  const { settings, seats } = plan;
  const preset = presetOf(settings.rules);
  const computers = seats.filter(({ kind }) => kind === "computer").length;

  async function finish(): Promise<void> {
    remember(plan);
    unlockSpeech();
    const whole = await withItems(backend, plan);
    if (whole) await onDone(whole);
  }

  const footer = (
    <>
      <Estimate settings={settings} humans={seats.length - computers} computers={computers} />
      <Button icon={hasFreeSeat(plan) ? "qr" : "play"} look="main" onClick={finish}>
        {hasFreeSeat(plan) ? t.setup.startInviting : t.setup.start}
      </Button>
    </>
  );
  return (
    <Page title={t.setup.title} footer={footer}>
      <div class="setup column">
        <div class="stack stack-wide">
          <section class="card stack setup-presets">
            <PresetChoice quiet plan={plan} onChange={setPlan} />
            <p class="soft setup-hint">{preset ? t.setup.presetHints[preset] : t.setup.houseHint}</p>
            <LittleOnes plan={plan} onChange={setPlan} />
          </section>
          <SeatPlanner plan={plan} onChange={setPlan} />
        </div>
        <section class="card setup-boards column">
          <div class="stack setup-chosen">
            <DeferredPicture board={settings.board} />
            <h2>{boardName(settings.board)}</h2>
          </div>
          <BoardChoice plan={plan} onChange={setPlan} />
          <div class="stack setup-die">
            <DieChoice dieStyle={settings.dieStyle} onChange={(die) => setPlan(withSettings(plan, die))} />
            <Button icon="pencil" onClick={() => visit("boards", plan)}>
              {t.home.editor}
            </Button>
          </div>
        </section>
        <Extras plan={plan} onChange={setPlan} />
      </div>
    </Page>
  );
}
