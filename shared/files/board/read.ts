import { type Board, type Jump, LARGEST_SIZE, LONGEST_BOARD_NAME } from "../../game/board.ts";
import { BOARDS } from "../../game/boards.ts";
import { boardFaults } from "../../game/faults.ts";
import { CLASSIC_RULES } from "../../game/rules.ts";
import { plainText } from "../../game/text.ts";
import { expectedRolls, MOST_EXPECTED_ROLLS } from "../../odds/length.ts";
import type { Input } from "../source.ts";
import { decodeText, UNREADABLE } from "../text.ts";
import { type Draft, type Entry, kindOf } from "./draft.ts";
import { readJson } from "./json.ts";
import { readLines } from "./lines.ts";
import { attempt, type Problem, type Quote, Rejection } from "./problem.ts";
import type { JumpKind } from "./spelling.ts";

export const MOST_BYTES = 64 * 1024;
const USUAL_SIZE = 10;
const CONTROL = /(\d[ \ufffd]{0,2})?[^\P{Cc}\t\n\r]/gu;
const UNOPENED: Record<string, "old-browser" | "not-text"> = { "old-browser": "old-browser", unsupported: "not-text" };
const NOT_TEXT = /^(%PDF|\{\\rtf)|\0{3}/;

export interface ReadBoard {
  board: Board;
  /** The file gave no size, so whoever shows the board must say which was taken. */
  sizeAssumed: boolean;
  /** Whatever the file says that is no part of the board. It must be shown too. */
  setAside: Quote[];
}

export type BoardReading = { ok: true; value: ReadBoard } | { ok: false; problem: Problem; offers?: ReadBoard[] };

/** Reads a board file, a typed list or a spreadsheet. A board that comes out, or is offered, can be played. */
export function readBoard(input: Input, fallbackName: string): BoardReading {
  const draft = attempt(() => {
    const text = textOf(input);
    return /^\s*\{\s*[^\s\d]/.test(text.replace(/^[ \t]*(\/\/|#).*/gm, "")) ? readJson(text) : readLines(text);
  });
  if (draft instanceof Rejection) return { ok: false, problem: draft.problem };
  const reading = checked(draft, fallbackName);
  const jumps = `${draft.entries.map(({ jump }) => jump).sort()}`;
  const isBuiltIn = BOARDS.some(({ snakes, ladders }) => `${[...snakes, ...ladders].sort()}` === jumps);
  if (!draft.unknownHeadings || isBuiltIn) return reading;
  const entries = draft.entries.map(({ jump: [from, to], line }): Entry => ({ jump: [to, from], line }));
  const reversed = checked({ ...draft, entries }, fallbackName);
  if (!reversed.ok) return reading;
  const offers = [...(reading.ok ? [reading.value] : []), reversed.value];
  return { ok: false, problem: { kind: "which-way", line: draft.unknownHeadings.line }, offers };
}

function checked(draft: Draft, fallbackName: string): BoardReading {
  const board = boardFrom(draft, fallbackName);
  const problem = problemWith(board, draft.entries);
  const setAside = [...draft.setAside.values()].sort((a, b) => a.line - b.line);
  return problem ? { ok: false, problem } : { ok: true, value: { board, sizeAssumed: !draft.size, setAside } };
}

function textOf(input: Input): string {
  const lines = Array.isArray(input) ? input.flatMap(({ rows }) => rows.map(({ text }) => text.trimEnd())) : [];
  if (Array.isArray(input)) return textOf(lines.join("\n").trimEnd());
  if (typeof input === "object" && "problem" in input)
    throw new Rejection({ kind: UNOPENED[input.problem] ?? "too-slow" });
  const bytes = typeof input === "string" ? new TextEncoder().encode(input.slice(0, MOST_BYTES + 1)) : input;
  if (bytes.length > MOST_BYTES) throw new Rejection({ kind: "too-big" });
  const text = decodeText(bytes);
  if (NOT_TEXT.test(text)) throw new Rejection({ kind: "not-text" });
  // Without its zero bytes, UTF-16 that has no byte-order mark is plain text. Other controls must not join two numbers.
  const printable = text.replace(/[\0\ufeff]/g, "").replace(CONTROL, (_, digit) => (digit ? digit + UNREADABLE : ""));
  // Text copied from a chat often comes inside a code fence.
  return printable.replace(/\r\n?/g, "\n").replace(/^```[a-z]*$/gim, "");
}

function boardFrom({ name, size, world, entries }: Draft, fallbackName: string): Board {
  const highest = entries.reduce((most, { jump }) => Math.max(most, ...jump), 0);
  const all = (kind: JumpKind): Jump[] => entries.filter((entry) => kindOf(entry) === kind).map(({ jump }) => jump);
  return {
    name: name || plainText(fallbackName.slice(0, LONGEST_BOARD_NAME)),
    size: size ?? Math.min(Math.max(USUAL_SIZE, Math.ceil(Math.sqrt(highest))), LARGEST_SIZE),
    snakes: all("snakes"),
    ladders: all("ladders"),
    ...(world && { world }),
  };
}

function problemWith(board: Board, entries: Entry[]): Problem | undefined {
  const faults = boardFaults(board);
  for (const { jump, line } of entries) {
    const { kind, square = 0 } = faults.filter((fault) => fault.jump === jump).pop() ?? {};
    if (kind && kind !== "dead-end") return { kind, line, square, jump, size: board.size };
  }
  // The last dead end is the one beside whatever blocks the way.
  const deadEnd = faults.pop();
  if (deadEnd) return { kind: "dead-end", square: deadEnd.square };
  const rolls = expectedRolls(board, CLASSIC_RULES);
  return rolls > 0 && rolls <= MOST_EXPECTED_ROLLS ? undefined : { kind: "too-long", rolls: Math.ceil(rolls) };
}
