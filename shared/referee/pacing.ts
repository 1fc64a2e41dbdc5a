import { thinkingMs } from "../game/beats.ts";
import { hasPlayerHere, type PresenceState } from "../room/presence.ts";
import { MOST_ROLLS, type Room } from "../room/room.ts";
import type { CommandContext, Outcome } from "./actions/context.ts";
import { playFor } from "./actions/turns.ts";

export const AWAY_COUNTDOWN_MS = 20_000;

export interface Deadline {
  at: number;
  /** A countdown is shown to everyone; a pause is only a computer's moment of thought. */
  kind: "pause" | "countdown";
}

/** When the Referee next plays without being asked. Being a pure function, it survives restarts. */
export function nextDeadline(room: Room, presence: PresenceState): Deadline | null {
  if (room.phase !== "playing" || room.game.rollNo >= MOST_ROLLS || !hasPlayerHere(room, presence)) return null;
  const { pace, autoRoll, turnTimer } = room.settings;
  const { since, here, covered, held, helping } = presence;
  const device = room.seats[room.game.turn]?.device;
  const pause: Deadline = { kind: "pause", at: since + thinkingMs(pace) };

  if (device === undefined || helping) return pause;
  if (held) return null;
  if (here.includes(device)) return turnTimer > 0 ? { kind: "countdown", at: since + turnTimer * 1000 } : null;
  if (!autoRoll) return null;
  return covered.includes(device) ? pause : { kind: "countdown", at: since + AWAY_COUNTDOWN_MS };
}

/** What happens when that deadline passes. */
export function onDeadline(context: CommandContext): Outcome {
  const { room, presence } = context;
  const outcome = playFor(context);
  const device = room.seats[room.game.turn]?.device;
  if (device === undefined || presence.here.includes(device) || presence.covered.includes(device)) return outcome;
  return { ...outcome, presence: { ...outcome.presence, covered: [...presence.covered, device] } };
}
