import type { Item } from "../../questions/sources.ts";

export const MOST_MEGABYTES = 5;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
export const MOST_UNPACKED_MEGABYTES = 20;
export const MOST_LINES = 50_000;

/** `right` holds an answer's text, and `key` the number or letter of an `option`. */
export const ROLES = ["question", "right", "wrong", "option", "key", "unused"] as const;
export type Role = (typeof ROLES)[number];

/** A null column should be empty, so a row that fills it has probably been split in the wrong place. */
export type Columns = (Role | null)[];

/** What the user has said about a file. Whatever is left out is found from the file, or asked for. */
export interface Choices {
  encoding?: string;
  separator?: string;
  /** From 1. */
  sheet?: number;
  /** The number of the row with the headings, where the reader does not know their words. */
  headingRow?: number;
  columns?: Columns;
  /** Whether a 2 among sums is the answer itself or the second option. */
  answers?: "text" | "position";
}

export type Refusal = "too-big" | "unpacks-too-big" | "too-many" | "unsupported" | "empty";
/** Each is settled by the field of `Choices` with its name. */
export type Doubt = "encoding" | "separator" | "sheet" | "columns" | "answers";

export type SkipReason =
  | "no-question"
  | "no-answer"
  | "no-such-option"
  | "no-options"
  | "too-long"
  | "too-many-answers"
  | "extra-cells"
  | "bad-quotes"
  | "garbled"
  | "formatted"
  | "not-text"
  | "heading";

/** A row of a sheet, or a line of text. `fault` makes it unusable, and so does a cell that is `formatted`. */
export interface TableRow {
  row: number;
  cells: string[];
  fault?: SkipReason;
  formatted?: number[];
}

export interface Found {
  row: number;
  item: Item;
}

export interface Skipped {
  row: number;
  reason: SkipReason;
  text: string;
}

/** How a table's columns were read or, while they are in doubt, how they might be. */
export interface Layout {
  columns: Columns;
  headings: TableRow | undefined;
  /** The first few rows under the headings. */
  samples: TableRow[];
}

/** While there is a `problem` there are no questions, since the reader does not guess. */
export interface Reading {
  problem?: Refusal | Doubt;
  /** The row that raised a doubt. */
  example?: TableRow;
  questions: Found[];
  skipped: Skipped[];
  /** The one that was used or, while in doubt, the likeliest. */
  separator?: string;
  sheets?: string[];
  layout?: Layout;
}

export function stopped(problem: Refusal | Doubt, details: Partial<Reading> = {}): Reading {
  return { ...details, problem, questions: [], skipped: [] };
}

export function collect(outcomes: (Found | Skipped)[]): Reading {
  return {
    questions: outcomes.filter((each): each is Found => "item" in each),
    skipped: outcomes.filter((each): each is Skipped => "reason" in each),
  };
}
