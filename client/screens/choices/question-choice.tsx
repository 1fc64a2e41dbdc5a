import type { JSX } from "preact";
import type { QuestionSource, SourceSummary, Sums } from "../../../shared/questions/sources.ts";
import { Choice } from "../../ui/choice.tsx";
import { t } from "./question-phrases.ts";
import { FIRST_SUMS, SumsChoice } from "./question-sums.tsx";
import "./question-choice.css";

interface QuestionChoiceProps {
  /** A room's view knows only the summary of its set. */
  value: QuestionSource | SourceSummary | null;
  onChange(source: QuestionSource | null): void;
}

/** What a room asks: nothing, sums, or one of this device's sets. */
export function QuestionChoice({ value, onChange }: QuestionChoiceProps): JSX.Element {
  return (
    <div class="stack question-choice">
      <Choice<"none" | "sums">
        label={t.questionChoice.title}
        look="segments"
        options={["none", "sums"]}
        value={value ? "sums" : "none"}
        onChange={(kind) => onChange(kind === "sums" ? FIRST_SUMS : null)}
      >
        {(kind) => t.questionChoice.kinds[kind]}
      </Choice>
      <p class="soft">{t.questionChoice.hint}</p>
      {value?.kind === "sums" && <SumsChoice value={value} onChange={onChange} />}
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
        label={t.questionChoice.title}
        look="segments"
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
