import { thinkingMs } from "../game/beats.ts";
import { type Attendance, hasAudience } from "../room/presence.ts";
import { MOST_ROLLS, type Room } from "../room/room.ts";
import type { Outcome, Situation } from "./actions/context.ts";
import { playFor } from "./actions/turns.ts";

export const AWAY_COUNTDOWN_MS = 20_000;

export interface Deadline {
  at: number;
  /** A countdown is shown to everyone; a pause is only a computer's moment of thought. */
  kind: "pause" | "countdown";
}

/** When the Referee next plays without being asked. Being a pure function, it survives restarts. */
export function nextDeadline(room: Room, attendance: Attendance): Deadline | null {
  if (room.phase !== "playing" || room.game.rollNo >= MOST_ROLLS || !hasAudience(room, attendance)) return null;
  const { pace, autoRoll, turnTimer } = room.settings;
  const { since, here, covered, held, helping } = attendance;
  const device = room.seats[room.game.turn]?.device;
  const pause: Deadline = { kind: "pause", at: since + thinkingMs(pace) };

  if (device === undefined || helping) return pause;
  if (held) return null;
  if (here.includes(device)) return turnTimer > 0 ? { kind: "countdown", at: since + turnTimer * 1000 } : null;
  if (!autoRoll) return null;
  return covered.includes(device) ? pause : { kind: "countdown", at: since + AWAY_COUNTDOWN_MS };
}

/** What happens when that deadline passes. */
export function onDeadline(situation: Situation): Outcome {
  const { room, attendance } = situation;
  const outcome = playFor(situation);
  const device = room.seats[room.game.turn]?.device;
  if (device === undefined || attendance.here.includes(device) || attendance.covered.includes(device)) return outcome;
  return { ...outcome, attendance: { ...outcome.attendance, covered: [...attendance.covered, device] } };
}
