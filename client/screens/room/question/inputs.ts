import type { ComponentType } from "preact";
import type { Asked } from "../../../../shared/questions/question.ts";
import { NumberPad } from "./number-pad.tsx";
import { Options } from "./options.tsx";

export interface InputProps {
  question: Asked;
  /** What has been typed so far. The panel keeps it, since the prompt may show it too. */
  typed: string;
  onType(change: (typed: string) => string): void;
  /** What has been sent, while it waits to be marked. */
  given: string | null;
  onAnswer(text: string): void;
  focusPrompt(): void;
}

/** How each `input` of a question is answered. */
export const INPUTS: Record<Asked["input"], ComponentType<InputProps>> = { choice: Options, number: NumberPad };
