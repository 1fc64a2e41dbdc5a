import type { ComponentChildren, JSX } from "preact";
import { CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { presetOf } from "../../../shared/game/rules.ts";
import { phrases } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { Choice } from "../../ui/choice.tsx";
import { Fold } from "../../ui/fold.tsx";
import { HouseRules, houseRulesOf } from "./house-rules.tsx";
import { BoardChoice, DieChoice } from "./looks.tsx";
import { PaceChoice } from "./options.tsx";
import { type Plan, type PlannedSettings, type PlanProps, withSettings } from "./plan.ts";

const t = phrases("lesson");

const MINUTES = [5, 10, 15, 20, 30, 45];
export const minutesOf = (plan: Plan): number => plan.minutes ?? 15;

type ClassOptionsProps = PlanProps & { notes?: (string | false)[]; children?: ComponentChildren };

/** What few teachers change, for teams and for a lesson on devices. */
export function ClassOptions({ plan, onChange, notes = [], children }: ClassOptionsProps): JSX.Element {
  const { board, rules, pace, dieStyle } = plan.settings;
  const choose = (changes: Partial<PlannedSettings>): void => onChange(withSettings(plan, changes));
  const preset = presetOf(rules);
  const changed = [
    board.id !== CLASSIC_BOARD.id && boardName(board),
    ...(preset ? [preset !== "classic" && t.setup.presets[preset]] : houseRulesOf(rules)),
    pace !== "normal" && `${t.setup.pace}: ${t.setup.paces[pace]}`,
  ];
  return (
    <section class="card">
      <Fold icon="settings" title={t.lesson.boardAndRules} notes={[...changed, ...notes]}>
        <BoardChoice plan={plan} onChange={onChange} />
        <HouseRules plan={plan} onChange={onChange} />
        <PaceChoice pace={pace} onChange={choose} />
        <DieChoice dieStyle={dieStyle} onChange={choose} />
        {children}
      </Fold>
    </section>
  );
}

export function MinutesChoice({ plan, onChange }: PlanProps): JSX.Element {
  const choose = (minutes: number): void => onChange({ ...plan, minutes });
  return <Choice label={t.lesson.minutes} options={MINUTES} value={minutesOf(plan)} onChange={choose} />;
}
