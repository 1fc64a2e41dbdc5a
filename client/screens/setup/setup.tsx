import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Settings } from "../../../shared/room/settings.ts";
import { go } from "../../browser/navigation.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Fold } from "../../ui/fold.tsx";
import { Estimate } from "../choices/estimate.tsx";
import { BoardChoice, DieChoice } from "../choices/looks.tsx";
import { LearningAids, PaceChoice, PresetChoice, SharingOptions } from "../choices/options.tsx";
import { hasFreeSeat, isShared, type Plan, remember, withLatestBoard } from "../choices/plan.ts";
import { Page } from "../common/page.tsx";
import { HouseRules } from "./house-rules.tsx";
import { SeatPlanner } from "./seat-planner.tsx";
import "./setup.css";

interface SetupProps {
  first: Plan;
  onDone(plan: Plan): Promise<void>;
}

export function Setup({ first, onDone }: SetupProps): JSX.Element {
  const [plan, setPlan] = useState(() => withLatestBoard(first));
  const [sending, setSending] = useState(false);
  const { settings, seats } = plan;
  const choose = (changes: Partial<Settings>): void => setPlan({ seats, settings: { ...settings, ...changes } });
  const computers = seats.filter(({ kind }) => kind === "computer").length;

  async function finish(): Promise<void> {
    if (sending) return;
    setSending(true);
    remember(plan);
    await onDone(plan);
    setSending(false);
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
      <div class="spread">
        <div class="stack stack-wide">
          <section class="card">
            <PresetChoice look="pictures" quiet rules={settings.rules} onChange={(rules) => choose({ rules })} />
          </section>
          <SeatPlanner seats={seats} onChange={(next) => setPlan({ settings, seats: next })} />
        </div>
        <div class="stack stack-wide">
          <section class="card stack">
            <BoardChoice board={settings.board} onChange={(board) => choose({ board })} />
            <Button icon="pencil" onClick={() => go({ screen: "boards", draft: plan })}>
              {t.home.editor}
            </Button>
            <DieChoice dieStyle={settings.dieStyle} onChange={(dieStyle) => choose({ dieStyle })} />
          </section>
          <section class="card setup-more">
            <Fold icon="settings" title={t.setup.more}>
              <PaceChoice pace={settings.pace} onChange={choose} />
              <LearningAids />
              <HouseRules plan={plan} onChange={setPlan} />
              {isShared(plan) && <SharingOptions options={settings} onChange={choose} />}
            </Fold>
          </section>
        </div>
      </div>
    </Page>
  );
}
