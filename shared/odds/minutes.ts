import { duration, type Playing, thinkingMs } from "../game/beats.ts";
import { newGame } from "../game/game.ts";
import { moveOf, type Transition } from "./chain.ts";
import { gameLength } from "./game-length.ts";

/** The allowance for a human to see that it is their turn and tap, or to pick a die. It is assumed, not measured. */
export const HUMAN_TAP_MS = 2000;

/** Also assumed: how long a child takes to count a move out, and to answer a question. */
const COUNTING_MS = 4000;
export const ANSWER_MS = 5000;

export interface Players {
  humans: number;
  computers: number;
}

/** Playing, and what slows people down. With questions, every answer is taken to be right. */
export interface Pacing extends Playing {
  counting?: boolean;
  questions?: unknown;
}

/** A whole game's mean length, unrounded: every move as it is shown, and the wait before it. */
export function expectedMinutes(playing: Pacing, { humans, computers }: Players): number {
  const { board, pace, counting, questions } = playing;
  const rules = questions ? { ...playing.rules, pick: true } : playing.rules;
  const players = humans + computers;
  const extraMs = (humans / players) * ((counting ? COUNTING_MS : 0) + (questions ? ANSWER_MS : 0));
  const waitMs = (humans * HUMAN_TAP_MS + computers * thinkingMs(pace)) / players;
  // Five times in six the two dice differ, and there is a second wait for the pick.
  const waits = rules.pick ? 1 + 5 / 6 : 1;
  const known = new Map<Transition, number>();
  const ms = (step: Transition): number => {
    if (!known.has(step)) known.set(step, waits * waitMs + extraMs + duration(playing, moveOf(step)));
    return known.get(step) as number;
  };
  // A rough fit to simulated games: cards save turns but take time, and each rival brings more setbacks.
  const stretch = rules.cards ? 0.8 + 0.2 * players : 1;
  return (stretch * gameLength(board, rules, newGame(rules, players), ms).mean) / 60_000;
}
