import { thinkingMs } from "../game/beats.ts";
import { policyOf } from "../room/policy.ts";
import { hasPlayerHere, type PresenceState } from "../room/presence.ts";
import { accept, type Result } from "../room/result.ts";
import { MOST_ROLLS, type Room } from "../room/room.ts";
import type { CommandContext, Outcome } from "./actions/context.ts";
import { rematch } from "./actions/phases.ts";
import { awaitsMarking } from "./actions/quiz.ts";
import { playFor } from "./actions/turns.ts";

/** A crash gives back at most this much of a time limit. */
export const SAVE_TIME_EVERY_MS = 10_000;

interface Deadline {
  at: number;
  /** A countdown is shown to everyone; a pause is only a computer's moment of thought. */
  kind: "pause" | "countdown" | "rematch" | "time";
}

/** When the Referee next acts without being asked. Being a pure function, it survives restarts. */
export function nextDeadline(room: Room, presence: PresenceState): Deadline | null {
  const turn = turnDeadline(room, presence);
  if (presence.runningSince === null) return turn;
  const left = Math.max(0, room.settings.timeLimit * 1000 - room.playedMs);
  const at = presence.runningSince + Math.min(SAVE_TIME_EVERY_MS, left);
  return turn && turn.at < at ? turn : { kind: "time", at };
}

export function turnDeadline(room: Room, presence: PresenceState): Deadline | null {
  const { since, here, timedOut, idle, waitingForAll, autoPick } = presence;
  if (!hasPlayerHere(room, presence)) return null;
  const { awayMs, idleMs, rematchMs } = policyOf(room);
  if (room.phase === "over" && rematchMs !== null) return { kind: "rematch", at: since + rematchMs };
  if (room.phase !== "playing" || room.game.rollNo >= MOST_ROLLS || awaitsMarking(room)) return null;

  const { pace, autoRoll, turnTimer } = room.settings;
  const { device, pupil = "" } = room.seats[room.game.turn] ?? {};
  const pause: Deadline = { kind: "pause", at: since + thinkingMs(pace) };
  const countdown = (ms: number): Deadline => ({ kind: "countdown", at: since + ms });
  if (device === undefined || autoPick) return pause;
  if (waitingForAll) return null;
  if (here.includes(device)) {
    if (turnTimer === 0) return null;
    return countdown(Math.min(turnTimer * 1000, idleMs !== null && idle.includes(pupil) ? idleMs : Infinity));
  }
  if (!autoRoll) return null;
  return timedOut.includes(device) ? pause : countdown(awayMs);
}

/** What happens when that deadline passes. */
export function onDeadline(context: CommandContext, { kind }: Deadline): Result<Outcome> {
  const { room, presence, now } = context;
  if (kind === "rematch") return rematch(context);
  if (kind === "time") return accept({ room: { lastRound: msLeft(room, presence, now) <= 0 } });
  const outcome = playFor(context);
  const device = room.seats[room.game.turn]?.device;
  if (device === undefined || presence.here.includes(device) || presence.timedOut.includes(device))
    return accept(outcome);
  return accept({ ...outcome, presence: { ...outcome.presence, timedOut: [...presence.timedOut, device] } });
}

/** After the machine has slept, every wait begins again, and the time asleep was not played. */
export function onWaking({ now }: CommandContext): Result<Outcome> {
  return accept({ presence: { since: now, timedOut: [], runningSince: null } });
}

/** The clock stands while the game waits for people who are away, whoever else is watching. */
export function isTimeRunning(room: Room, { here, waitingForAll }: PresenceState): boolean {
  const { settings, phase, lastRound, seats, game } = room;
  if (settings.timeLimit === 0 || phase !== "playing" || lastRound || waitingForAll) return false;
  const mover = seats[game.turn]?.device;
  return settings.autoRoll || mover === undefined || here.includes(mover);
}

/** Time is saved at least this often while it runs, so a longer stretch means that the machine slept. */
export function playedMs(room: Room, { runningSince }: PresenceState, now: number): number {
  return room.playedMs + Math.min(now - (runningSince ?? now), 2 * SAVE_TIME_EVERY_MS);
}

export function msLeft(room: Room, presence: PresenceState, now: number): number {
  return room.settings.timeLimit * 1000 - playedMs(room, presence, now);
}
