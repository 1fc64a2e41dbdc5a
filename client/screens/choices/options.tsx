import type { JSX } from "preact";
import { PACES } from "../../../shared/game/beats.ts";
import { PRESET_IDS, PRESETS, presetOf } from "../../../shared/game/rules.ts";
import { Icon } from "../../art/icon.tsx";
import { RulePicture } from "../../art/rule-picture.tsx";
import { useValue } from "../../browser/observable.ts";
import { language, t } from "../../i18n/i18n.ts";
import { voiceFor, voices } from "../../sound/speech.ts";
import { voice } from "../../storage/preferences.ts";
import { Choice, Switch } from "../../ui/choice.tsx";
import { type OptionProps, type PlanProps, withSettings } from "./plan.ts";

const PACE_ICONS = { calm: "turtle", normal: "walk", fast: "hare", instant: "bolt" } as const;
const TIME_LIMITS = [0, 300, 600, 900, 1200];
const TURN_SECONDS = [0, 15, 30, 60];

export function PaceChoice({ pace, onChange }: OptionProps<"pace">): JSX.Element {
  return (
    <Choice label={t.setup.pace} options={PACES} value={pace} onChange={(next) => onChange({ pace: next })}>
      {(option) => (
        <>
          <Icon name={PACE_ICONS[option]} />
          <small>{t.setup.paces[option]}</small>
        </>
      )}
    </Choice>
  );
}

/** The voice belongs to the device, not to the room. */
export function VoiceSwitch({ on, onChange = voice.set }: { on?: boolean; onChange?(on: boolean): void }): JSX.Element {
  const isOn = useValue(voice);
  const speaking = on ?? isOn;
  useValue(voices);
  return (
    <div>
      <Switch icon="voice" on={speaking} onChange={onChange}>
        {t.setup.voice}
      </Switch>
      {speaking && !voiceFor(language.get()) && <p class="soft">{t.setup.noVoice}</p>}
    </div>
  );
}

export function ClockChoice({ timeLimit, onChange }: OptionProps<"timeLimit">): JSX.Element {
  return (
    <Choice
      label={t.setup.clockMinutes}
      options={TIME_LIMITS}
      value={timeLimit}
      onChange={(next) => onChange({ timeLimit: next })}
    >
      {(seconds) =>
        seconds ? (
          <>
            {seconds / 60}
            <span class="spoken"> {t.setup.minutesUnit}</span>
          </>
        ) : (
          t.setup.off
        )
      }
    </Choice>
  );
}

/** What matters only when there are several devices. */
export function SharingOptions({
  onChange,
  ...options
}: OptionProps<"listed" | "autoRoll" | "turnTimer">): JSX.Element {
  return (
    <>
      <div>
        <Switch icon="eye" on={options.listed} onChange={(listed) => onChange({ listed })}>
          {t.setup.listed}
        </Switch>
        <Switch icon="moon" on={options.autoRoll} onChange={(autoRoll) => onChange({ autoRoll })}>
          {t.setup.autoRoll}
        </Switch>
      </div>
      <Choice
        label={t.setup.turnTimer}
        options={TURN_SECONDS}
        value={options.turnTimer}
        onChange={(turnTimer) => onChange({ turnTimer })}
      >
        {(seconds) => (seconds ? t.setup.seconds(seconds) : t.setup.noTimer)}
      </Choice>
    </>
  );
}

/** Questions take the place of Pick a die and Party, and paper has no cards. */
export function PresetChoice({
  plan,
  onChange,
  quiet,
  onPaper,
}: PlanProps & { quiet?: boolean; onPaper?: boolean }): JSX.Element {
  const { rules, questions } = plan.settings;
  const offered = PRESET_IDS.filter((id) =>
    PRESETS[id].cards ? !questions && !onPaper : !(questions && PRESETS[id].pick),
  );
  return (
    <Choice
      label={t.setup.rules}
      quiet={quiet}
      look={onPaper ? "segments" : "pictures"}
      options={offered}
      value={presetOf(onPaper ? { ...rules, cards: false } : rules)}
      onChange={(id) => onChange(withSettings(plan, { rules: PRESETS[id] }))}
    >
      {(id) => (
        <>
          {!onPaper && <RulePicture rule={id} />}
          {t.setup.presets[id]}
        </>
      )}
    </Choice>
  );
}
