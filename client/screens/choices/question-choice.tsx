import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { QuestionSource, SourceSummary, Sums } from "../../../shared/questions/sources.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Choice } from "../../ui/choice.tsx";
import { SetChoice } from "./set-choice.tsx";
import { FIRST_SUMS, SumsChoice } from "./sums-choice.tsx";
import "./question-choice.css";

const t = phrases("questions");

interface QuestionChoiceProps {
  /** A room's view knows only the summary of its set. */
  value: QuestionSource | SourceSummary | null;
  /** Under a heading that already says what it is. */
  quiet?: boolean;
  /** None is not offered. */
  required?: boolean;
  onChange(source: QuestionSource | null): void;
}

/** What a room asks: nothing, sums, or one of this device's sets. */
export function QuestionChoice({ value, quiet, required, onChange }: QuestionChoiceProps): JSX.Element {
  // The sets are shown before one has been chosen, when there may be none to choose.
  const [wantsSet, setWantsSet] = useState(false);
  const kind = value?.kind ?? (wantsSet ? "set" : "none");
  function choose(next: typeof kind): void {
    setWantsSet(next === "set");
    onChange(next === "sums" ? FIRST_SUMS : null);
  }
  return (
    <div class="stack question-choice">
      <Choice<typeof kind>
        label={t.setup.questions}
        quiet={quiet}
        options={required ? ["sums", "set"] : ["none", "sums", "set"]}
        value={kind}
        onChange={choose}
      >
        {(each) => t.questionChoice.kinds[each]}
      </Choice>
      <p class="soft">{t.questionChoice.hint}</p>
      {value?.kind === "sums" && <SumsChoice value={value} onChange={onChange} />}
      {kind === "set" && <SetChoice value={value?.kind === "set" ? value : null} onChange={onChange} />}
    </div>
  );
}

const SEAT_TOPICS = { room: undefined, none: null, sums: FIRST_SUMS };

interface TopicChoiceProps {
  /** Undefined follows the room, and null is no questions. */
  value: Sums | null | undefined;
  onChange(topic: Sums | null | undefined): void;
}

/** What one seat is asked. */
export function TopicChoice({ value, onChange }: TopicChoiceProps): JSX.Element {
  return (
    <div class="stack question-choice">
      <Choice<keyof typeof SEAT_TOPICS>
        label={t.setup.questions}
        options={["room", "none", "sums"]}
        value={value ? "sums" : value === null ? "none" : "room"}
        onChange={(kind) => onChange(SEAT_TOPICS[kind])}
      >
        {(kind) => t.questionChoice.seatKinds[kind]}
      </Choice>
      {value && <SumsChoice value={value} onChange={onChange} />}
    </div>
  );
}
