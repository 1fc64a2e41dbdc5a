import type { ComponentChildren, JSX } from "preact";
import { CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { presetOf } from "../../../shared/game/rules.ts";
import { phrases } from "../../i18n/i18n.ts";
import { boardName } from "../../i18n/names.ts";
import { Fold } from "../../ui/fold.tsx";
import { HouseRules, houseRulesOf } from "./house-rules.tsx";
import { BoardChoice, DieChoice } from "./looks.tsx";
import { PaceChoice } from "./options.tsx";
import { type PlannedSettings, type PlanProps, withBoard, withSettings } from "./plan.ts";

const t = phrases("lesson");

type ClassOptionsProps = PlanProps & { notes?: (string | false)[]; children?: ComponentChildren };

/** What few teachers change, for teams and for a lesson on devices. */
export function ClassOptions({ plan, onChange, notes = [], children }: ClassOptionsProps): JSX.Element {
  const { board, rules, questions, pace, dieStyle } = plan.settings;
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
        <BoardChoice
          board={board}
          boardId={plan.boardId}
          onChange={(next, id) => onChange(withBoard(plan, next, id))}
        />
        <HouseRules rules={rules} withQuestions={questions !== null} onChange={(rules) => choose({ rules })} />
        <PaceChoice pace={pace} onChange={choose} />
        <DieChoice dieStyle={dieStyle} onChange={(dieStyle) => choose({ dieStyle })} />
        {children}
      </Fold>
    </section>
  );
}
