import type { JSX } from "preact";
import type { Sums } from "../../../shared/questions/sources.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Choice } from "../../ui/choice.tsx";
import { NO_SET, type PlanProps, withSettings } from "./plan.ts";
import { SetChoice } from "./set-choice.tsx";
import { FIRST_SUMS, SumsChoice } from "./sums-choice.tsx";
import "./question-choice.css";

const t = phrases("questions");

const FIRST_QUESTIONS = { none: null, sums: FIRST_SUMS, set: NO_SET };

interface QuestionChoiceProps extends PlanProps {
  /** Under a heading that already says what it is. */
  quiet?: boolean;
  /** None is not offered. */
  required?: boolean;
  onSetGone?(): void;
}

/** What a room asks: nothing, sums, or one of this device's sets. */
export function QuestionChoice({ plan, onChange, quiet, required, onSetGone }: QuestionChoiceProps): JSX.Element {
  const value = plan.settings.questions;
  const choose = (questions: typeof value): void => onChange(withSettings(plan, { questions }));
  return (
    <div class="stack question-choice">
      <Choice<keyof typeof FIRST_QUESTIONS>
        label={t.setup.questions}
        quiet={quiet}
        options={required ? ["sums", "set"] : ["none", "sums", "set"]}
        value={value?.kind ?? "none"}
        onChange={(kind) => choose(FIRST_QUESTIONS[kind])}
      >
        {(each) => t.questionChoice.kinds[each]}
      </Choice>
      <p class="soft">{t.questionChoice.hint}</p>
      {value?.kind === "sums" && <SumsChoice value={value} onChange={choose} />}
      {value?.kind === "set" && <SetChoice value={value} onChange={choose} onGone={onSetGone} />}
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
