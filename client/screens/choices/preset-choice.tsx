import type { JSX } from "preact";
import { PRESET_IDS, PRESETS, presetOf, type Rules } from "../../../shared/game/rules.ts";
import { RulePicture } from "../../art/rule-picture.tsx";
import { t } from "../../i18n/i18n.ts";
import { Choice } from "../../ui/choice.tsx";

interface PresetChoiceProps {
  look: "segments" | "pictures";
  quiet?: boolean;
  rules: Rules;
  onChange(rules: Rules): void;
}

export function PresetChoice({ look, quiet, rules, onChange }: PresetChoiceProps): JSX.Element {
  return (
    <Choice
      label={t.setup.rules}
      quiet={quiet}
      look={look}
      options={PRESET_IDS}
      value={presetOf(rules)}
      onChange={(id) => onChange(PRESETS[id])}
    >
      {(id) => (
        <>
          {look === "pictures" && <RulePicture rule={id} />}
          {t.setup.presets[id]}
        </>
      )}
    </Choice>
  );
}
