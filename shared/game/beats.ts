import * as z from "zod/mini";
import { type Board, lastSquare } from "./board.ts";
import type { Card } from "./cards.ts";
import { type Effect, effectsOf, type Move } from "./game.ts";
import type { Rules } from "./rules.ts";

export const PACES = ["calm", "normal", "fast", "instant"] as const;
export const Pace = z.enum(PACES);
export type Pace = z.infer<typeof Pace>;

/** One thing that a player sees happen. `seat` is the piece that it happens to. */
export type Beat = { seat: number; ms: number } & (
  | { kind: "tumble" }
  | { kind: "reveal"; die: number }
  | { kind: "hop"; from: number; to: number; count: number }
  | { kind: "card"; card: Card }
  | { kind: Effect["kind"] | "bump"; from: number; to: number }
  | { kind: "unlock" | "locked" | "overshoot" | "third-six" | "settle" }
);

export interface Playing {
  board: Board;
  rules: Rules;
  pace: Pace;
}

/** A climb or a slide builds up until `setsOff` of its beat, and lands from `arrives`. Motion and sound share these. */
export const JUMP_SHARES = { setsOff: 0.26, arrives: 0.78 };

const EFFECT_MS = { climb: 1600, slide: 1600, nudge: 800, slip: 1500, block: 1100, draw: 450 };

const STRETCH: Record<Pace, number> = { calm: 1.6, normal: 1, fast: 0.45, instant: 0 };

/** `ms` is a length at the normal pace. */
export function paced(ms: number, pace: Pace): number {
  return Math.round(ms * STRETCH[pace]);
}

export function tumbleMs(pace: Pace): number {
  return paced(620, pace);
}

/** How long a computer waits before it rolls or picks. */
export function thinkingMs(pace: Pace): number {
  return paced(700, pace);
}

/** The squares that a piece steps on, in order, before any jump. */
export function walk({ board, rules }: Omit<Playing, "pace">, { from, die, landed, thirdSix }: Move): number[] {
  if (from === null || landed === null || thirdSix) return [];
  const last = lastSquare(board);
  const turnedBack = rules.finish === "bounce" && landed < from + die;
  return turnedBack ? [...squaresBetween(from, last), ...squaresBetween(last, landed)] : squaresBetween(from, landed);
}

function squaresBetween(from: number, to: number): number[] {
  const squares: number[] = [];
  for (let square = from; square !== to; ) {
    square += Math.sign(to - from);
    squares.push(square);
  }
  return squares;
}

/** A move as it is shown. The screen plays these and the Referee waits for them, so neither outruns the other. */
export function beats(playing: Playing, move: Move): Beat[] {
  const { seat, die, from, to, card } = move;
  const ms = (normal: number): number => paced(normal, playing.pace);
  const steps = walk(playing, move);
  const all: Beat[] = [];

  if (card) all.push({ kind: "card", seat, card, ms: ms(1500) });
  else {
    // Two different dice were tumbled before the pick.
    if (move.other === undefined || move.other === die) all.push({ kind: "tumble", seat, ms: tumbleMs(playing.pace) });
    all.push({ kind: "reveal", seat, die, ms: ms(die === 6 ? 520 : 320) });
  }
  steps.forEach((square, index) => {
    all.push({
      kind: "hop",
      seat,
      from: (index > 0 ? steps[index - 1] : from) ?? 0,
      to: square,
      count: index + 1,
      ms: ms(240),
    });
  });
  if (steps.length === 0 && die > 0) all.push({ kind: standstill(move), seat, ms: ms(to === null ? 360 : 700) });
  for (const { kind, seat, from, to } of effectsOf(move)) {
    const rows = Math.abs(to - from) / playing.board.size;
    all.push({ kind, seat, from, to, ms: ms(EFFECT_MS[kind] + 140 * rows) });
  }
  for (const other of move.bumped ?? []) all.push({ kind: "bump", seat: other, from: to ?? 0, to: 0, ms: ms(750) });
  all.push({ kind: "settle", seat, ms: ms(160) });
  return all;
}

function standstill(move: Move): "third-six" | "locked" | "unlock" | "overshoot" {
  if (move.thirdSix) return "third-six";
  if (move.from !== null) return "overshoot";
  return move.to === null ? "locked" : "unlock";
}

export function duration(playing: Playing, move: Move): number {
  if (playing.pace === "instant") return 0;
  return beats(playing, move).reduce((total, beat) => total + beat.ms, 0);
}
