import { type Board, type Jump, LARGEST_SIZE, LONGEST_BOARD_NAME } from "../../game/board.ts";
import { boardFaults } from "../../game/faults.ts";
import { CLASSIC_RULES } from "../../game/rules.ts";
import { plainText } from "../../game/text.ts";
import { expectedRolls, MOST_EXPECTED_ROLLS } from "../../odds/length.ts";
import { decode } from "./decode.ts";
import type { Draft, Entry } from "./draft.ts";
import { type Problem, Rejection } from "./problem.ts";
import { readJson } from "./read-json.ts";
import { readLines } from "./read-lines.ts";
import type { JumpKind } from "./spelling.ts";

const USUAL_SIZE = 10;

export interface ReadBoard {
  board: Board;
  /** The file gave no size, so whoever shows the board must say which was taken. */
  sizeAssumed: boolean;
}

export type BoardReading = { ok: true; value: ReadBoard } | { ok: false; problem: Problem };

/** Reads a board file, a typed list or a spreadsheet. A board that comes out can be played. */
export function readBoard(input: Uint8Array | string, fallbackName: string): BoardReading {
  try {
    // Text copied from a chat often comes inside a code fence.
    const text = decode(input).replace(/^```[a-z]*$/gim, "");
    const isJson = /^\s*\{\s*[^\s\d]/.test(text.replace(/^[ \t]*(\/\/|#).*/gm, ""));
    const draft = isJson ? readJson(text) : readLines(text);
    const board = boardFrom(draft, fallbackName);
    const problem = problemWith(board, draft.entries);
    return problem ? { ok: false, problem } : { ok: true, value: { board, sizeAssumed: !draft.size } };
  } catch (error) {
    if (error instanceof Rejection) return { ok: false, problem: error.problem };
    throw error;
  }
}

function boardFrom({ name, size, entries }: Draft, fallbackName: string): Board {
  const highest = entries.reduce((most, { jump }) => Math.max(most, ...jump), 0);
  const all = (wanted: JumpKind): Jump[] =>
    entries
      .filter(({ jump, kind }) => (kind ?? (jump[1] < jump[0] ? "snakes" : "ladders")) === wanted)
      .map(({ jump }) => jump);
  return {
    name: name || plainText(fallbackName.slice(0, LONGEST_BOARD_NAME)),
    size: size ?? Math.min(Math.max(USUAL_SIZE, Math.ceil(Math.sqrt(highest))), LARGEST_SIZE),
    snakes: all("snakes"),
    ladders: all("ladders"),
  };
}

function problemWith(board: Board, entries: Entry[]): Problem | undefined {
  const faults = boardFaults(board);
  const blamed = new Map(faults.map((fault) => [fault.jump, fault]));
  for (const { jump, line } of entries) {
    const fault = blamed.get(jump);
    if (fault && fault.kind !== "dead-end")
      return { kind: fault.kind, line, square: fault.square, jump, size: board.size };
  }
  // The last dead end is the one beside whatever blocks the way.
  const deadEnd = faults.pop();
  if (deadEnd) return { kind: "dead-end", square: deadEnd.square };
  const rolls = expectedRolls(board, CLASSIC_RULES);
  return rolls > 0 && rolls <= MOST_EXPECTED_ROLLS ? undefined : { kind: "too-long", rolls: Math.ceil(rolls) };
}
