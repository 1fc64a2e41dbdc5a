import type { JSX } from "preact";
import {
  CLOCK_STEPS,
  isDrawn,
  LARGEST_TABLE,
  type Sums,
  TOPICS,
  type Topic,
} from "../../../shared/questions/sources.ts";
import { phrases } from "../../i18n/i18n.ts";
import { Choice } from "../../ui/choice.tsx";
import { Prompt } from "./question-text.tsx";

const t = phrases("questions");
const SAMPLES: Record<Topic, string> = {
  dots: "●●●",
  bonds: "7+?=10",
  add: "4 + 3",
  subtract: "9 − 5",
  times: "7 × 8",
  divide: "12 ÷ 4",
  time: "◷ 90° 0°",
  fractions: "◔ ■■■□",
};
const RANGES = {
  dots: [3, 5, 10, 20],
  bonds: [5, 10, 20, 100],
  add: [5, 10, 20, 50, 100],
  subtract: [5, 10, 20, 50, 100],
  fractions: [4, 6, 8, 12],
};
const TABLES = Array.from({ length: LARGEST_TABLE }, (_, index) => index + 1);

export const FIRST_SUMS: Sums = { kind: "sums", topic: "add", upTo: 10 };

/** Keeps the range, where the new topic offers it too. */
function withTopic(sums: Sums, topic: Topic): Sums {
  if (topic === "times" || topic === "divide") {
    return { kind: "sums", topic, tables: "tables" in sums ? sums.tables : [2, 5, 10] };
  }
  if (topic === "time") return { kind: "sums", topic, step: 30 };
  const usual = topic === "fractions" ? 4 : 10;
  return { kind: "sums", topic, upTo: "upTo" in sums && RANGES[topic].includes(sums.upTo) ? sums.upTo : usual };
}

export function SumsChoice({ value, onChange }: { value: Sums; onChange(sums: Sums): void }): JSX.Element {
  return (
    <>
      <Choice
        label={t.questionChoice.topic}
        quiet
        look="pictures"
        options={TOPICS}
        value={value.topic}
        onChange={(topic) => onChange(withTopic(value, topic))}
      >
        {(topic) => (
          <>
            <span class="topic-sample middle" dir="ltr" aria-hidden="true">
              {isDrawn(topic) ? <Prompt text={SAMPLES[topic]} /> : SAMPLES[topic]}
            </span>
            {t.topics[topic]}
          </>
        )}
      </Choice>
      {"tables" in value ? (
        <Tables
          label={value.topic === "times" ? t.questionChoice.tables : t.questionChoice.divisors}
          chosen={value.tables}
          onChange={(tables) => onChange({ kind: "sums", topic: value.topic, tables })}
        />
      ) : "step" in value ? (
        <Choice
          label={t.drawn.step}
          options={CLOCK_STEPS}
          value={value.step}
          onChange={(step) => onChange({ kind: "sums", topic: "time", step })}
        >
          {(step) => t.drawn.steps[step]}
        </Choice>
      ) : (
        <Choice
          label={
            value.topic === "fractions" ? t.drawn.upTo : t.questionChoice[value.topic === "bonds" ? "total" : "upTo"]
          }
          options={RANGES[value.topic]}
          value={value.upTo}
          onChange={(upTo) => onChange({ kind: "sums", topic: value.topic, upTo })}
        />
      )}
    </>
  );
}

interface TablesProps {
  label: string;
  chosen: number[];
  onChange(tables: number[]): void;
}

/** The last table that is ticked stays ticked. */
function Tables({ label, chosen, onChange }: TablesProps): JSX.Element {
  function toggle(table: number, box: HTMLInputElement): void {
    const next = TABLES.filter((each) => (each === table ? box.checked : chosen.includes(each)));
    if (next.length > 0) onChange(next);
    else box.checked = true;
  }
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="table-choice">
        {TABLES.map((table) => (
          <label key={table} class="option">
            <input
              type="checkbox"
              checked={chosen.includes(table)}
              onChange={(event) => toggle(table, event.currentTarget)}
            />
            <span class="option-face column middle">{table}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
