import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { difference, type Parts } from "../../../../shared/questions/spelling.ts";
import type { Receipt } from "../../../../shared/room/commands.ts";
import { Icon } from "../../../art/icon.tsx";
import { phrases } from "../../../i18n/i18n.ts";
import { Prompt } from "../../choices/question-text.tsx";
import { LetteredOptions } from "./inputs.tsx";
import type { Answering } from "./question-panel.tsx";
import { useAnswerKeys } from "./use-answer-keys.ts";
import "./feedback.css";

const t = phrases("questions");

const spelt = ([before, differing, after]: Parts): JSX.Element => (
  <bdi>
    {before}
    <mark>{differing}</mark>
    {after}
  </bdi>
);

/** A typed miss above the right answer, each marked where it differs. A screen reader is told the letters. */
function Misspelling({ given, answer }: { given: string; answer: string }): JSX.Element {
  const [wrote, meant] = difference(given, answer);
  const isNear = meant[0] + meant[2] !== "";
  // A long miss would push it out of sight.
  const correction = useRef<HTMLElement>(null);
  useLayoutEffect(() => void correction.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <p>
      <span class="spoken">{t.question.yourAnswer}: </span>
      <span class="feedback-spelling">{spelt(wrote)} </span>
      {t.question.answerIs}{" "}
      <strong ref={correction} class="feedback-spelling">
        {spelt(meant)}
      </strong>
      {isNear && <span class="spoken">: {[...answer].join(" ")}</span>}
    </p>
  );
}

/** Stays until its player goes on or rolls. Its button takes the focus, and is described by it. */
export function Feedback({ question, given = "", marking, goOn }: Answering & { marking: Receipt }): JSX.Element {
  const { right, answer = "", extra } = marking;
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  useAnswerKeys({ onEnter: goOn });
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
        {!right && question.input === "text" && <Misspelling given={given} answer={answer} />}
        {!right && question.input !== "text" && (
          <p>
            {t.question.answerIs}{" "}
            <strong class="feedback-answer">
              <Prompt text={answer} />
            </strong>
          </p>
        )}
        {!right && <LetteredOptions {...question} />}
        {!extra && (
          <p class="feedback-dice centred-line">
            <Icon name="die" />
            {right && <Icon name="die" />}
            <span>{right ? t.question.twoDice : t.question.oneDie}</span>
          </p>
        )}
      </div>
      <button ref={button} type="button" class="button button-main" aria-describedby={id} data-focus onClick={goOn}>
        <span>{t.question.goOn}</span>
        <Icon name="forward" />
      </button>
    </div>
  );
}
