import type { Item } from "../../questions/sources.ts";
import type { Unopened } from "../source.ts";
import type { Row, TableChoice } from "../table.ts";

/** `right` holds an answer's text, and `key` the number or letter of an `option`. */
export const ROLES = ["question", "right", "wrong", "option", "key", "unused"] as const;
export type Role = (typeof ROLES)[number];
/** A null column should be empty, so a row that fills it has probably been split in the wrong place. */
export type Columns = (Role | null)[];
/** A 2 is the answer itself, the second option, or the third. */
export const KEY_STYLES = ["text", "position", "from-zero"] as const;

/** What the user has said about a file. Whatever is left out is found from the file, or asked for. */
export interface Choices extends TableChoice {
  encoding?: string;
  /** The line with the headings, or 0 for none. */
  headingRow?: number;
  columns?: Columns;
  /** What stands between several options in one cell. */
  split?: string;
  answers?: (typeof KEY_STYLES)[number];
  /** How much of what stands above Aiken's options is the question. */
  prompts?: "whole" | "last-line";
}

export type Refusal = Exclude<Unopened["problem"], "encoding"> | "empty" | "options-down";
export type Doubt = "encoding" | "separator" | "sheet" | "columns" | "answers" | "prompts" | "markup";
// biome-ignore format: a list of words
export type SkipReason =
  | "no-question" | "no-answer" | "no-such-option" | "no-options" | "one-option" | "too-long" | "too-many-answers"
  | "extra-cells" | "bad-quotes" | "garbled" | "not-text" | "heading" | "note";

export type Found = { row: number; item: Item };
export type Skipped = { row: number; reason: SkipReason; text: string };
/** It `isEvident` if the file itself says what its columns hold. */
export type Layout = { columns: Columns; headings?: Row; split?: string; samples: Row[]; isEvident: boolean };

/** One way to read the whole file. Reading it again with `choices` gives just this. */
export interface Candidate {
  choices: Choices;
  questions: Found[];
  skipped: Skipped[];
  /** Why it must be confirmed, even if it has no rival. */
  doubt?: Doubt;
  layout?: Layout;
  separator?: string;
}

/** While there is a `problem` there are no questions, and `offers` has the likely readings, likeliest first. */
export interface Reading extends Omit<Candidate, "choices" | "doubt">, Omit<Unopened, "problem"> {
  problem?: Refusal | Doubt;
  offers?: Candidate[];
  sheets?: string[];
}

export function skip({ line, cells }: Row, reason: SkipReason): Skipped {
  return { row: line, reason, text: cells.filter(Boolean).join(" · ") };
}

export function candidate(outcomes: (Found | Skipped)[], choices: Choices, doubt?: Doubt): Candidate {
  const questions = outcomes.filter((each) => "item" in each);
  return { choices, doubt, questions, skipped: outcomes.filter((each) => "reason" in each) };
}

/** Whether more than half of them pass. */
export const most = <Each>(all: Each[], passes: (each: Each, at: number) => unknown): boolean =>
  all.filter(passes).length > all.length / 2;
