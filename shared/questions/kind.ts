import type { Random } from "../game/random.ts";
import type { Asked, Given } from "./question.ts";
import type { Item, QuestionSource } from "./sources.ts";

/** All that differs between kinds of question. A source numbers its items from 0, and `item` is such a number. */
export interface Kind<Source extends QuestionSource> {
  /** Whether this item is of this kind. */
  fits(source: QuestionSource, item: number): boolean;
  count(source: Source): number;
  itemAt(source: Source, item: number): Item;
  /** Made once, when the question is dealt. A kind whose answers are typed has none. */
  options?(source: Source, item: number, random: Random): string[];
  /** What the player is sent beside the prompt and options. It must not give the answer away. */
  show(source: Source, item: number): Omit<Asked, "id" | "prompt" | "options">;
  mark(source: Source, item: number, text: string): { given: Given; right: boolean };
  /** The right answer to show after this wrong one, if not simply the first. */
  correction?(source: Source, item: number, text: string): string;
  /** For a kind that keeps what was given as a number: the text that it stands for. */
  textOf?(source: Source, item: number, given: number): string | undefined;
}
