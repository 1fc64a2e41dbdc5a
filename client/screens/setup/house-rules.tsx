import type { JSX } from "preact";
import { Rules } from "../../../shared/game/rules.ts";
import { Level } from "../../../shared/room/seats.ts";
import { t } from "../../i18n/i18n.ts";
import { Choice, Switch } from "../../ui/choice.tsx";
import type { Plan } from "../choices/plan.ts";

export function HouseRules({ plan, onChange }: { plan: Plan; onChange(plan: Plan): void }): JSX.Element {
  const { settings, seats } = plan;
  const { rules } = settings;
  const change = (changes: Partial<Rules>): void =>
    onChange({ seats, settings: { ...settings, rules: { ...rules, ...changes } } });
  const computer = seats.find((seat) => seat.kind === "computer");
  const setLevel = (level: Level): void =>
    onChange({ settings, seats: seats.map((seat) => (seat.kind === "computer" ? { ...seat, level } : seat)) });

  const switches = (["sixRollsAgain", "threeSixes", "bump", "pick"] as const).filter(
    (rule) => rule !== "threeSixes" || rules.sixRollsAgain,
  );
  return (
    <>
      <Choice
        label={t.rules.start}
        look="segments"
        options={Object.values(Rules.shape.start.def.entries)}
        value={rules.start}
        onChange={(start) => change({ start })}
      >
        {(start) => t.rules.starts[start]}
      </Choice>
      <Choice
        label={t.rules.finish}
        look="segments"
        options={Object.values(Rules.shape.finish.def.entries)}
        value={rules.finish}
        onChange={(finish) => change({ finish })}
      >
        {(finish) => t.rules.finishes[finish]}
      </Choice>
      <div>
        {switches.map((rule) => (
          <Switch key={rule} on={rules[rule]} onChange={(on) => change({ [rule]: on })}>
            {t.rules[rule]}
          </Switch>
        ))}
      </div>
      {rules.pick && computer && (
        <Choice
          label={t.setup.level}
          look="segments"
          options={Object.values(Level.def.entries)}
          value={computer.level ?? "clever"}
          onChange={setLevel}
        >
          {(level) => t.setup.levels[level]}
        </Choice>
      )}
    </>
  );
}
