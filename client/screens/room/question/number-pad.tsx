import type { JSX } from "preact";
import { Icon } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import type { AnswerKeys } from "./use-answer-keys.ts";

const t = phrases("questions");

/** Twelve keys: a telephone's four rows, or two rows where there is little height. */
export function NumberPad({ isEmpty, onDigit, onErase, onEnter }: AnswerKeys & { isEmpty: boolean }): JSX.Element {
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
        aria-disabled={isEmpty}
        onClick={onEnter}
      >
        <Icon name="check" />
      </button>
    </div>
  );
}
