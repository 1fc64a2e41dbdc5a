import type { JSX } from "preact";
import { phrases } from "../../../i18n/i18n.ts";
import { Prompt } from "../../choices/question-text.tsx";
import type { PromptProps } from "./prompts.tsx";
import { inWords } from "./spoken.ts";

const t = phrases("questions");

/** The answer appears in it as it is typed. */
const box = (typed: string): JSX.Element => <span class="sum-box">{typed || <span class="sum-blank">?</span>}</span>;

export function Dots({ question: { prompt }, typed }: PromptProps): JSX.Element {
  return (
    <>
      <p class="sum-words">{t.question.howMany}</p>
      <p class={`sum sum-dots ${prompt.length > 10 ? "sum-long" : ""}`} dir="ltr">
        <Prompt text={prompt} />
        <span aria-hidden="true">{box(typed)}</span>
      </p>
    </>
  );
}

export function Sum({ question, typed }: PromptProps): JSX.Element {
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
