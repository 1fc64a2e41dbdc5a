import type { JSX } from "preact";
import { PACES, type Pace } from "../../../shared/game/beats.ts";
import { PRESET_IDS, PRESETS, presetOf, type Rules } from "../../../shared/game/rules.ts";
import type { Options } from "../../../shared/room/settings.ts";
import { Icon } from "../../art/icon.tsx";
import { RulePicture } from "../../art/rule-picture.tsx";
import { useValue } from "../../browser/observable.ts";
import { language, t } from "../../i18n/i18n.ts";
import { voiceFor, voices } from "../../sound/speech.ts";
import { voice } from "../../storage/preferences.ts";
import { Choice, Switch } from "../../ui/choice.tsx";

type Change = (options: Partial<Options>) => void;

const PACE_ICONS = { calm: "turtle", normal: "walk", fast: "hare", instant: "bolt" } as const;
const TIME_LIMITS = [0, 300, 600, 900, 1200];
const TURN_SECONDS = [0, 15, 30, 60];

export function PaceChoice({ pace, onChange }: { pace: Pace; onChange: Change }): JSX.Element {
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

export function ClockChoice({ timeLimit, onChange }: { timeLimit: number; onChange: Change }): JSX.Element {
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
export function SharingOptions({ options, onChange }: { options: Options; onChange: Change }): JSX.Element {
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

interface PresetChoiceProps {
  look: "segments" | "pictures";
  quiet?: boolean;
  rules: Rules;
  /** Questions take the place of Pick a die and Party. */
  withQuestions?: boolean;
  onPaper?: boolean;
  onChange(rules: Rules): void;
}

export function PresetChoice({ look, quiet, rules, withQuestions, onPaper, onChange }: PresetChoiceProps): JSX.Element {
  return (
    <Choice
      label={t.setup.rules}
      quiet={quiet}
      look={look}
      options={PRESET_IDS.filter(
        (id) => !(PRESETS[id].cards ? withQuestions || onPaper : withQuestions && PRESETS[id].pick),
      )}
      value={presetOf(onPaper ? { ...rules, cards: false } : rules)}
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
