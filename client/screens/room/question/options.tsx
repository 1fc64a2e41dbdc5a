import type { JSX } from "preact";
import type { Asked } from "../../../../shared/questions/question.ts";
import { Prompt } from "../../choices/question-text.tsx";
import type { InputProps } from "./inputs.ts";
import { useAnswerKeys } from "./use-answer-keys.ts";

const SHORT_OPTION = 12;

export function Options({ question, given, onAnswer }: InputProps): JSX.Element {
  const { letters } = question;
  const options = question.options ?? [];
  const areShort = options.every(({ length }) => length <= SHORT_OPTION);
  useAnswerKeys({});
  return (
    <div class={`question-options ${areShort ? "question-options-short" : ""}`}>
      {options.map((option, place) => (
        <button
          key={option}
          type="button"
          class={`button ${option === given ? "button-main" : ""} ${letters ? "question-lettered" : ""}`}
          onClick={() => onAnswer(option)}
        >
          {letters && <span class="question-letter">{letters[place]} </span>}
          <Prompt text={option} />
        </button>
      ))}
    </div>
  );
}

/** Goes with a correction, since "Both A and B" says nothing once the options have gone. */
export function LetteredOptions({ options, letters }: Partial<Asked>): JSX.Element | null {
  if (!options || !letters) return null;
  return <Prompt text={options.map((option, place) => `${letters[place]}) ${option}`).join("\n")} />;
}
