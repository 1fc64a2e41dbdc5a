import type { JSX } from "preact";
import { presetOf, Rules } from "../../../shared/game/rules.ts";
import { t } from "../../i18n/i18n.ts";
import { Choice, Switch } from "../../ui/choice.tsx";
import { type PlanProps, withSettings } from "./plan.ts";

/** Rules that are no preset, in words: each one that differs from Classic. */
export function houseRulesOf(rules: Rules): string[] {
  if (presetOf(rules)) return [];
  return [
    ...(rules.cards ? [t.setup.presets.party] : []),
    ...(rules.start === "free" ? [] : [`${t.rules.start}: ${t.rules.starts[rules.start]}`]),
    ...(rules.finish === "exact" ? [] : [`${t.rules.finish}: ${t.rules.finishes[rules.finish]}`]),
    ...(rules.sixRollsAgain ? [] : [t.rules.noExtraRoll]),
    ...switchesFor(rules, false).flatMap((rule) => (rule !== "sixRollsAgain" && rules[rule] ? [t.rules[rule]] : [])),
  ];
}

const SWITCHES = ["sixRollsAgain", "threeSixes", "bump", "pick"] as const;

/** Questions take the place of the `pick` rule. */
function switchesFor(rules: Rules, withQuestions: boolean): (typeof SWITCHES)[number][] {
  return SWITCHES.filter((rule) =>
    rule === "threeSixes" ? rules.sixRollsAgain : rule !== "pick" || !(withQuestions || rules.cards),
  );
}

export function HouseRules({ plan, onChange }: PlanProps): JSX.Element {
  const { rules, questions } = plan.settings;
  const change = (changes: Partial<Rules>): void => onChange(withSettings(plan, { rules: { ...rules, ...changes } }));
  return (
    <>
      {!rules.cards && (
        <Choice
          label={t.rules.start}
          options={Object.values(Rules.shape.start.def.entries)}
          value={rules.start}
          onChange={(start) => change({ start })}
        >
          {(start) => t.rules.starts[start]}
        </Choice>
      )}
      <Choice
        label={t.rules.finish}
        options={Object.values(Rules.shape.finish.def.entries)}
        value={rules.finish}
        onChange={(finish) => change({ finish })}
      >
        {(finish) => t.rules.finishes[finish]}
      </Choice>
      <div>
        {switchesFor(rules, questions !== null).map((rule) => (
          <Switch key={rule} on={rules[rule]} onChange={(on) => change({ [rule]: on })}>
            {t.rules[rule]}
          </Switch>
        ))}
      </div>
    </>
  );
}
