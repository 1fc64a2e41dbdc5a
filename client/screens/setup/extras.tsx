import type { JSX } from "preact";
import { summarise } from "../../../shared/questions/sources.ts";
import { t } from "../../i18n/i18n.ts";
import { voice } from "../../storage/preferences.ts";
import { Choice, Switch } from "../../ui/choice.tsx";
import { Fold } from "../../ui/fold.tsx";
import { HouseRules, houseRulesOf } from "../choices/house-rules.tsx";
import { ClockChoice, PaceChoice, SharingOptions, VoiceSwitch } from "../choices/options.tsx";
import { isShared, type Plan, type PlannedSettings, type PlanProps, withSettings } from "../choices/plan.ts";
import { QuestionChoice } from "../choices/question-choice.tsx";
import { sourceName } from "../choices/question-names.ts";

const MATCHES = [0, 2, 3];
const LEVELS = ["simple", "clever"] as const;

function notesOn(plan: Plan): Record<"length" | "questions" | "more", (string | false)[]> {
  const { timeLimit, match, questions, rules, pace, counting, listed, autoRoll, turnTimer } = plan.settings;
  const shared = isShared(plan);
  return {
    length: [timeLimit > 0 && t.setup.clockSet(timeLimit / 60), match > 0 && t.setup.firstTo(match)],
    questions: [questions !== null && sourceName("items" in questions ? summarise(questions) : questions)],
    more: [
      ...houseRulesOf(rules),
      pace !== "normal" && `${t.setup.pace}: ${t.setup.paces[pace]}`,
      (plan.voice ?? voice.get()) && t.setup.voice,
      counting && t.setup.counts,
      hasLevel(plan) && plan.level === "simple" && t.setup.levels.simple,
      shared && turnTimer > 0 && `${t.setup.turnTimer}: ${t.setup.seconds(turnTimer)}`,
      shared && !listed && t.setup.unlisted,
      shared && !autoRoll && t.setup.waitsForAway,
    ],
  };
}

function hasLevel({ settings, seats }: Plan): boolean {
  return (
    (settings.rules.pick || settings.rules.cards || settings.questions !== null) &&
    seats.some(({ kind }) => kind === "computer")
  );
}

/** All that the classic game does without. */
export function Extras({ plan, onChange }: PlanProps): JSX.Element {
  const { settings } = plan;
  const choose = (changes: Partial<PlannedSettings>): void => onChange(withSettings(plan, changes));
  const notes = notesOn(plan);
  return (
    <section class="card setup-extras">
      <Fold icon="clock" title={t.setup.clockAndMatch} notes={notes.length}>
        <ClockChoice timeLimit={settings.timeLimit} onChange={choose} />
        {settings.timeLimit > 0 && <p class="soft">{t.setup.clockHint}</p>}
        <Choice label={t.setup.match} options={MATCHES} value={settings.match} onChange={(match) => choose({ match })}>
          {(wins) => (wins ? t.setup.firstTo(wins) : t.setup.oneGame)}
        </Choice>
      </Fold>
      <Fold icon="question" title={t.setup.questions} notes={notes.questions}>
        <QuestionChoice quiet plan={plan} onChange={onChange} onSetGone={() => choose({ questions: null })} />
        {settings.questions && <p class="soft">{t.setup.questionsEstimate}</p>}
      </Fold>
      <Fold icon="settings" title={t.setup.more} notes={notes.more}>
        <PaceChoice pace={settings.pace} onChange={choose} />
        <div>
          <VoiceSwitch on={plan.voice} onChange={(on) => onChange({ ...plan, voice: on })} />
          <Switch icon="hand" on={settings.counting} onChange={(counting) => choose({ counting })}>
            {t.setup.counting}
          </Switch>
        </div>
        <HouseRules plan={plan} onChange={onChange} />
        {hasLevel(plan) && (
          <Choice
            label={t.setup.level}
            options={LEVELS}
            value={plan.level ?? "clever"}
            onChange={(level) => onChange({ ...plan, level })}
          >
            {(level) => t.setup.levels[level]}
          </Choice>
        )}
        {isShared(plan) && <SharingOptions {...settings} onChange={choose} />}
      </Fold>
    </section>
  );
}
