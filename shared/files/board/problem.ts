import type { Jump } from "../../game/board.ts";
import type { FaultKind } from "../../game/faults.ts";
import { plainText } from "../../game/text.ts";

/** Mistakes in the writing. `unclear` is anything that has no more exact name. */
export type SlipKind =
  "bad-json" | "unclear" | "not-whole" | "date" | "unpaired" | "miscounted" | "repeated" | "bad-size" | "long-name";

/** Something that a file says, in short. Lines count from 1. */
export type Quote = { line: number; text: string };

/** Why a board was refused, as data: each screen and the command line word it themselves. */
export type Problem =
  | { kind: "too-big" | "not-text" | "no-jumps" | "too-slow" | "old-browser" }
  | { kind: "which-way"; line: number }
  | ({ kind: SlipKind } & Quote)
  | { kind: Exclude<FaultKind, "dead-end">; line: number; square: number; jump: Jump; size: number }
  | { kind: "dead-end"; square: number }
  | { kind: "too-long"; rolls: number };

/** Carries a problem out of the depths of a reader. It never leaves `readBoard`. */
export class Rejection {
  constructor(readonly problem: Problem) {}
}

export function attempt<T>(read: () => T): T | Rejection {
  try {
    return read();
  } catch (error) {
    if (error instanceof Rejection) return error;
    throw error;
  }
}

const LONGEST_QUOTE = 40;

export function quote(written: string): string {
  const text = plainText(written);
  return text.length > LONGEST_QUOTE ? `${plainText(text.slice(0, LONGEST_QUOTE))}…` : text;
}

export function refuse(kind: SlipKind, line: number, written: string): never {
  throw new Rejection({ kind, line, text: quote(written) });
}
