import type { JSX } from "preact";
import type { Question } from "../../../../shared/room/view.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { Prompt } from "../../choices/question-text.tsx";
import { inWords } from "./spoken.ts";

const t = phrases("questions");

/** A sum or some dots, with a box in which the answer appears as it is typed. */
export function Sum({ question, typed }: { question: Question; typed: string }): JSX.Element {
  const { prompt, topic } = question;
  const box = <span class="sum-box">{typed || <span class="sum-blank">?</span>}</span>;
  if (topic === "dots") {
    return (
      <>
        <p class="sum-words">{t.question.howMany}</p>
        <p class={`sum sum-dots ${prompt.length > 10 ? "sum-long" : ""}`} dir="ltr">
          <Prompt text={prompt} />
          <span aria-hidden="true">{box}</span>
        </p>
      </>
    );
  }
  const [before, after] = (topic === "bonds" ? prompt : `${prompt} = ?`).split("?");
  return (
    <>
      <p class="spoken">{inWords(question)}</p>
      <p class="sum" dir="ltr" aria-hidden="true">
        {before}
        {box}
        {after}
      </p>
    </>
  );
}
