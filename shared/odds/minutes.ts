import { duration, type Playing, thinkingMs } from "../game/beats.ts";
import { newGame } from "../game/game.ts";
import { moveOf, type Transition } from "./chain.ts";
import { gameLength } from "./game-length.ts";

/** The allowance for a human to see that it is their turn and tap, or to pick a die. It is assumed, not measured. */
export const HUMAN_TAP_MS = 2000;

export interface Players {
  humans: number;
  computers: number;
}

/** A whole game's mean length, unrounded: every move as it is shown, and the wait before it. */
export function expectedMinutes(playing: Playing, { humans, computers }: Players): number {
  const { board, rules, pace } = playing;
  const players = humans + computers;
  const waitMs = (humans * HUMAN_TAP_MS + computers * thinkingMs(pace)) / players;
  // Five times in six the two dice differ, and there is a second wait for the pick.
  const waits = rules.pick ? 1 + 5 / 6 : 1;
  const known = new Map<Transition, number>();
  const ms = (step: Transition): number => {
    if (!known.has(step)) known.set(step, waits * waitMs + duration(playing, moveOf(step)));
    return known.get(step) as number;
  };
  return gameLength(board, rules, newGame(rules, players), ms).mean / 60_000;
}
