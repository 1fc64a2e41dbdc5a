import type { ComponentType, JSX } from "preact";
import type { Asked } from "../../../../shared/questions/question.ts";
import { isDrawn, type Topic } from "../../../../shared/questions/sources.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { QuestionPicture } from "../../choices/question-picture.tsx";
import { Prompt } from "../../choices/question-text.tsx";
import { inWords } from "./spoken.ts";

const t = phrases("questions");

/** The answer appears in it as it is typed. */
const box = (typed: string): JSX.Element => <span class="sum-box">{typed || <span class="sum-blank">?</span>}</span>;

function Dots({ question: { prompt }, typed }: PromptProps): JSX.Element {
  return (
    <>
      <p class="sum-words">{t.question.howMany}</p>
      <p class={`sum sum-dots centred-line ${prompt.length > 10 ? "sum-long" : ""}`} dir="ltr">
        <Prompt text={prompt} />
        <span aria-hidden="true">{box(typed)}</span>
      </p>
    </>
  );
}

function Sum({ question, typed }: PromptProps): JSX.Element {
  const { prompt, topic } = question;
  const [before, after] = (topic === "bonds" ? prompt : `${prompt} = ?`).split("?");
  return (
    <>
      <p class="spoken">{inWords(question)}</p>
      <p class="sum" dir="ltr" aria-hidden="true">
        {before}
        {box(typed)}
        {after}
      </p>
    </>
  );
}

function Drawing({ question: { prompt, topic } }: PromptProps): JSX.Element {
  return (
    <>
      <p class="sum-words drawn-words">{isDrawn(topic) && t.drawn[topic]}</p>
      <Prompt text={prompt} />
    </>
  );
}

const LONG_PROMPT = 90;

interface PromptProps {
  question: Asked;
  typed: string;
}

function Words({ question: { prompt, picture } }: PromptProps): JSX.Element {
  return (
    <>
      <p class={prompt.length > LONG_PROMPT ? "question-passage" : "question-prompt"}>
        <Prompt text={prompt} />
      </p>
      {picture && <QuestionPicture picture={picture} />}
    </>
  );
}

/** How each topic's question is drawn, whatever its input. */
export const PROMPTS: Record<Topic | "set", ComponentType<PromptProps>> = {
  set: Words,
  dots: Dots,
  bonds: Sum,
  add: Sum,
  subtract: Sum,
  times: Sum,
  divide: Sum,
  time: Drawing,
  fractions: Drawing,
};
