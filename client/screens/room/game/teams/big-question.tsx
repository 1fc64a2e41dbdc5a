import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { QuizQuestion } from "../../../../../shared/questions/question.ts";
import { Icon } from "../../../../art/icon.tsx";
import { language, phrases } from "../../../../i18n/i18n.ts";
import { playCue } from "../../../../sound/sounds.ts";
import { speak } from "../../../../sound/speech.ts";
import { voice } from "../../../../storage/preferences.ts";
import { announce } from "../../../../ui/announcer.tsx";
import { directionOf } from "../../../choices/maths.ts";
import { Prompt } from "../../../choices/question-text.tsx";
import { useAudible } from "../../../common/sound-button.tsx";
import { PROMPTS } from "../../question/prompts.tsx";
import { readingOf } from "../../question/spoken.ts";
import "../../question/question-panel.css";

const t = phrases("questions");

const LETTERS = [..."ABCDEFGHIJKLMNOP"];

/** The largest text that fits. It stops shrinking at 24 px on a projector, and then the card scrolls. */
function fit(card: HTMLElement): void {
  const { style } = card.firstElementChild as HTMLElement;
  const boxes = [card, ...card.querySelectorAll(".prompt, .sum")];
  const least = Math.round(Math.max(16, Math.min(innerWidth / 40, Math.max(24, innerHeight / 30))));
  function largest(breaksWords: boolean): number {
    card.toggleAttribute("data-breaks", breaksWords);
    let [fits, overflows] = [least, Math.round(Math.min(innerHeight, innerWidth) / 9)];
    while (overflows - fits > 1) {
      const size = (fits + overflows) >> 1;
      style.fontSize = `${size}px`;
      const isTooWide = boxes.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
      if (isTooWide || card.scrollHeight > card.clientHeight) overflows = size;
      else fits = size;
    }
    return fits;
  }
  // A word is broken only where keeping it whole would make everything small.
  const whole = largest(false);
  style.fontSize = `${whole < (least * 4) / 3 ? largest(true) : whole}px`;
}

/** Turns a page of a question that does not fit. False if there is no more that way. */
export function scrollQuestion(pages: 1 | -1): boolean {
  const card = document.querySelector(".quiz-card") as HTMLElement;
  const before = card.scrollTop;
  card.scrollTop += pages * card.clientHeight * 0.8;
  return Math.abs(card.scrollTop - before) > 1;
}

/** One question, as large as the screen allows. */
export function BigQuestion({ question }: { question: QuizQuestion }): JSX.Element {
  const { options, letters = LETTERS, answer, alsoRight = [], topic } = question;
  const rights = answer === undefined ? [] : [answer, ...alsoRight];
  const Shown = PROMPTS[topic ?? "set"];
  const card = useRef<HTMLElement>(null);
  const refit = (): void => fit(card.current as HTMLElement);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(refit);
    observer.observe(card.current as HTMLElement);
    refit();
    card.current?.querySelector(".quiz-right")?.scrollIntoView({ block: "nearest" });
    return () => observer.disconnect();
  }, [answer, language.get()]);

  const audible = useAudible();
  useEffect(() => {
    const words = answer ? `${t.question.answerIs} ${answer}` : readingOf({ ...question, letters });
    announce(words);
    if (audible && answer) playCue("found");
    if (audible && voice.get()) speak(words, language.get());
  }, [answer]);

  return (
    <section
      ref={card}
      class={`quiz-card question-card paper ${answer ? "question-right" : ""}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long passage makes it scroll
      tabIndex={0}
      aria-label={t.setup.questions}
      data-question={question.id}
      onLoadCapture={refit}
    >
      <div>
        <Shown question={question} typed={answer ?? ""} />
        {options && (
          <ol class="quiz-options" dir={directionOf(question.prompt)}>
            {options.map((option, place) => (
              <li key={option} class={rights.includes(option) ? "with-start quiz-right" : "with-start"}>
                <span class="quiz-letter">
                  {letters[place]}
                  {rights.includes(option) && <Icon name="check" />}
                </span>
                <Prompt text={option} />
              </li>
            ))}
          </ol>
        )}
        {question.input === "text" && !answer && (
          <p class="quiz-answer" aria-hidden="true">
            <Icon name="pencil" /> …
          </p>
        )}
        {!options && !topic && answer && (
          <p class="quiz-answer quiz-right">
            <Prompt text={rights.join(" / ")} />
          </p>
        )}
      </div>
    </section>
  );
}
