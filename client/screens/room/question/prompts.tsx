import type { ComponentType, JSX } from "preact";
import type { Asked } from "../../../../shared/questions/question.ts";
import type { Topic } from "../../../../shared/questions/sources.ts";
import { Prompt } from "../../choices/question-text.tsx";
import { Dots, Sum } from "./sum.tsx";

const LONG_PROMPT = 90;

export interface PromptProps {
  question: Asked;
  typed: string;
}

function Words({ question: { prompt } }: PromptProps): JSX.Element {
  return (
    <p class={prompt.length > LONG_PROMPT ? "question-passage" : "question-prompt"}>
      <Prompt text={prompt} />
    </p>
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
};
