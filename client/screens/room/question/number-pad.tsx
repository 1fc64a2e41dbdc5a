import type { JSX } from "preact";
import { Icon } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import type { InputProps } from "./inputs.ts";
import { useAnswerKeys } from "./use-answer-keys.ts";

const t = phrases("questions");

const MOST_DIGITS = 3;

/** Twelve keys: a telephone's four rows, or two rows where there is little height. */
export function NumberPad({ typed, given, onType, onAnswer, focusPrompt }: InputProps): JSX.Element {
  const type: InputProps["onType"] = (change) => given === null && onType(change);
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
    </div>
  );
}
