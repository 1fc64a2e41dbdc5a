import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Choices, Doubt, Reading } from "../../../../shared/files/questions/reading.ts";
import { Fold } from "../../../ui/fold.tsx";
import { t } from "./phrases.ts";
import { CONTROLS } from "./reading-choices.tsx";

interface SettingsProps {
  reading: Reading;
  choices: Choices;
  onChange(choices: Choices): void;
}

/** What the reader has asked about stays in view, so that a first try can be changed. The rest is folded away. */
export function ReadingSettings(props: SettingsProps): JSX.Element {
  const { reading, choices } = props;
  const asked = useRef(new Set<string | undefined>()).current.add(reading.problem);
  const applies: Record<Doubt, unknown> = {
    encoding: choices.encoding,
    sheet: reading.sheets,
    separator: reading.separator,
    columns: reading.layout,
    answers: choices.answers,
  };
  const doubts = (Object.keys(CONTROLS) as Doubt[]).filter((doubt) => applies[doubt] || doubt === reading.problem);
  const inView = doubts.filter((doubt) => doubt === reading.problem || (asked.has(doubt) && choices[doubt]));
  const folded = doubts.filter((doubt) => !inView.includes(doubt));
  function draw(doubt: Doubt): JSX.Element {
    const Control = CONTROLS[doubt];
    return <Control key={doubt} {...props} />;
  }
  return (
    <>
      {inView.map(draw)}
      {folded.length > 0 && (
        <Fold key="fold" icon="settings" title={t.importing.settings}>
          {folded.map(draw)}
        </Fold>
      )}
    </>
  );
}
