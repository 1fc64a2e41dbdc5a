/** Stable codes: programs match on them, and screens word them. */
export const REASONS = [
  "bad-request",
  "unknown-board",
  "bad-board",
  "board-too-long",
  "name-too-long",
  "no-such-room",
  "no-such-seat",
  "no-such-player",
  "damaged",
  "room-full",
  "game-under-way",
  "not-playing",
  "not-over",
  "paused",
  "needs-a-human",
  "character-taken",
  "stale",
  "not-your-turn",
  "not-your-seat",
  "not-host",
  "not-operator",
  "nothing-to-pick",
  "bad-card",
  "unanswered",
  "removed",
  "closed",
  "is-a-lesson",
  "no-such-lesson",
  "no-such-pupil",
  "no-such-class",
  "name-taken",
  "device-full",
  "lesson-full",
  "lesson-over",
  "seat-in-use",
  "expired",
  "not-saved",
  "open-elsewhere",
  "too-fast",
  "too-many",
  "too-big",
  "offline",
  "server-error",
] as const;
export type Reason = (typeof REASONS)[number];

/** Refusals after which the same request is worth sending again. */
export const TEMPORARY: readonly Reason[] = ["offline", "too-fast", "not-saved", "server-error"];

export interface Refusal {
  ok: false;
  reason: Reason;
}
export type Result<Value> = { ok: true; value: Value } | Refusal;

export function accept<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(reason: Reason): Refusal {
  return { ok: false, reason };
}
