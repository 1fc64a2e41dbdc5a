import type { ComponentType, JSX } from "preact";
import type { Asked } from "../../../../shared/questions/question.ts";
import { Icon } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { Prompt } from "../../choices/question-text.tsx";
import { TextBox } from "./text-box.tsx";
import { useAnswerKeys } from "./use-answer-keys.ts";

const t = phrases("questions");

const SHORT_OPTION = 12;

function Options({ question, given, onAnswer }: InputProps): JSX.Element {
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

const MOST_DIGITS = 3;

/** Twelve keys: a telephone's four rows, or two rows where there is little height. */
function NumberPad({ typed, given, onType, onAnswer, focusPrompt }: InputProps): JSX.Element {
  const type: InputProps["onType"] = (change) => given === undefined && onType(change);
  const onDigit = (digit: string): void => type((old) => (old === "0" ? digit : old + digit).slice(0, MOST_DIGITS));
  const onErase = (): void => type((old) => old.slice(0, -1));
  const onEnter = (): unknown => typed && onAnswer(typed);
  useAnswerKeys({
    onErase,
    onEnter,
    // Otherwise Enter would press whichever key of the pad was last clicked.
    onDigit(digit) {
      focusPrompt();
      onDigit(digit);
    },
  });
  return (
    <div class="number-pad" dir="ltr">
      {[..."1234567890"].map((digit) => (
        <button key={digit} type="button" class="button" onClick={() => onDigit(digit)}>
          {digit}
        </button>
      ))}
      <button type="button" class="button number-pad-erase" aria-label={t.question.erase} onClick={onErase}>
        <Icon name="back" />
      </button>
      <button
        type="button"
        class="button button-main"
        aria-label={t.question.check}
        aria-disabled={!typed}
        onClick={onEnter}
      >
        <Icon name="check" />
      </button>
      <p class="spoken" aria-live="polite">
        {typed && `${t.question.yourAnswer}: ${typed}`}
      </p>
    </div>
  );
}

export interface InputProps {
  question: Asked;
  /** What has been typed so far. The panel keeps it, since the prompt may show it too. */
  typed: string;
  onType(change: (typed: string) => string): void;
  /** What has been sent, while it waits to be marked. */
  given?: string;
  onAnswer(text: string): void;
  focusPrompt(): void;
}

/** How each `input` of a question is answered. */
export const INPUTS: Record<Asked["input"], ComponentType<InputProps>> = {
  choice: Options,
  number: NumberPad,
  text: TextBox,
};
