import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Asked } from "../../../../shared/questions/question.ts";
import { Icon } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { Prompt } from "../../choices/question-text.tsx";
import { LetteredOptions } from "./inputs.tsx";
import { useAnswerKeys } from "./use-answer-keys.ts";
import type { Marking } from "./use-answering.ts";
import "./feedback.css";

const t = phrases("questions");

interface FeedbackProps {
  question: Asked;
  marking: Marking;
  onDone(): void;
}

/** Stays until it has been read. Its button takes the focus, and is described by it. */
export function Feedback({ question, marking, onDone }: FeedbackProps): JSX.Element {
  const { right, answer } = marking;
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  useAnswerKeys({ onEnter: onDone });
  useLayoutEffect(() => {
    if (!document.querySelector("[role=dialog]")) button.current?.focus();
  }, []);
  return (
    <div class={`feedback ${right ? "feedback-right" : "feedback-wrong"}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer makes it scroll */}
      <div id={id} class="feedback-words flex-column" tabIndex={0}>
        <p class="feedback-verdict centred-line">
          {right && <Icon name="check" />}
          <strong>{right ? t.question.right : t.question.wrong}</strong>
        </p>
        {!right && (
          <p>
            {t.question.answerIs}{" "}
            <strong class="feedback-answer">
              <Prompt text={answer} />
            </strong>
          </p>
        )}
        {!right && <LetteredOptions {...question} />}
        <p class="feedback-dice centred-line">
          <Icon name="die" />
          {right && <Icon name="die" />}
          <span>{right ? t.question.twoDice : t.question.oneDie}</span>
        </p>
      </div>
      <button ref={button} type="button" class="button button-main" aria-describedby={id} data-focus onClick={onDone}>
        <span>{t.question.goOn}</span>
        <Icon name="forward" />
      </button>
    </div>
  );
}
