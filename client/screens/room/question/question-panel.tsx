import type { JSX, RefObject } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isDrawn } from "../../../../shared/questions/sources.ts";
import type { Receipt } from "../../../../shared/room/commands.ts";
import type { Question, SeatView } from "../../../../shared/room/view.ts";
import { useValue } from "../../../browser/observable.ts";
import { language, phrases } from "../../../i18n/i18n.ts";
import { nameOf } from "../../../i18n/names.ts";
import { playCue } from "../../../sound/sounds.ts";
import { speak, voiceFor, voices } from "../../../sound/speech.ts";
import { voice } from "../../../storage/preferences.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Face } from "../../../ui/face.tsx";
import { Fitted } from "../../../ui/fitted.tsx";
import { useAudible } from "../../common/sound-button.tsx";
import { Feedback } from "./feedback.tsx";
import { INPUTS } from "./inputs.tsx";
import { PROMPTS } from "./prompts.tsx";
import { readingOf, spokenFeedback } from "./spoken.ts";
import "./question-panel.css";

const t = phrases("questions");

type Shape = "tall" | "squat" | "wide";

function shapeOf(box: HTMLElement, tallFrom: number): Shape {
  const em = Number.parseFloat(getComputedStyle(box).fontSize);
  const [width, height] = [box.offsetWidth / em, box.offsetHeight / em];
  if (width >= 30 && width > 1.4 * height && height >= 13) return "wide";
  return height < tallFrom ? "squat" : "tall";
}

/** The shape of the room that the panel was given. Safari 14 has no container queries. */
function useShape(box: RefObject<HTMLElement | null>, tallFrom: number): Shape {
  const [shape, setShape] = useState<Shape>("tall");
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void => setShape(shapeOf(element, tallFrom));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return shape;
}

/** The height, in em, that leaves room for a pad of four rows. */
const TALL = 20;
const TALL_WITH_DRAWING = 26;

/** The answer in the making. It outlives the panel, which steps aside for its player's turn and between games. */
let draft = { id: "", text: "" };

export interface Answering {
  question: Question;
  /** What has been sent, unless it was refused. */
  given?: string;
  marking?: Receipt;
  answer(text: string): void;
  /** Puts the marking away. */
  goOn(): void;
}

/** One question, from asking to feedback. It fills the box that it is put in. */
export function QuestionPanel({ seat, ...answering }: Answering & { seat?: SeatView }): JSX.Element {
  const { question, given, marking, answer } = answering;
  const id = useId();
  const panel = useRef<HTMLElement>(null);
  const asked = useRef<HTMLElement>(null);
  const shape = useShape(panel, question.topic === "dots" || isDrawn(question.topic) ? TALL_WITH_DRAWING : TALL);
  const [typed, setTyped] = useState(draft.id === question.id ? draft.text : "");
  draft = { id: question.id, text: typed };

  const Shown = PROMPTS[question.topic ?? "set"];
  const Input = INPUTS[question.input];
  const focusPrompt = (): void => asked.current?.focus();

  useLayoutEffect(() => {
    if (!document.querySelector("[role=dialog]")) focusPrompt();
  }, []);

  const audible = useAudible();
  useValue(voices);
  const say = (text: string): void => speak(text, language.get());
  useEffect(() => {
    if (!audible) return;
    if (marking) playCue(marking.right ? "found" : "miss");
    if (voice.get()) say(marking ? spokenFeedback(marking) : readingOf(question));
  }, [marking]);

  const classes = [
    `question question-card paper question-${shape}`,
    `question-with-${question.input}`,
    question.picture && "question-pictured",
    isDrawn(question.topic) && "question-pictured question-drawn",
    marking && (marking.right ? "question-right" : "question-wrong"),
  ];
  return (
    <section ref={panel} class={classes.filter(Boolean).join(" ")} data-question={question.id}>
      <header class="question-top with-ends">
        {seat && <Face character={seat.character} mood={marking?.right ? "happy" : undefined} />}
        <h2 id={id}>
          <Fitted text={t.question.title(nameOf(seat))} />
        </h2>
        {audible && voiceFor(language.get()) && (
          <IconButton icon="voice" look="plain" label={t.question.readAloud} onClick={() => say(readingOf(question))} />
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long passage makes it scroll */}
      <section ref={asked} class="question-asked" tabIndex={0} data-focus aria-labelledby={`${id} ${id}-asked`}>
        <div id={`${id}-asked`}>
          <Shown question={question} typed={typed} />
        </div>
      </section>
      {marking ? (
        <Feedback {...answering} marking={marking} />
      ) : (
        <Input {...{ question, typed, given, focusPrompt }} onType={setTyped} onAnswer={answer} />
      )}
    </section>
  );
}
