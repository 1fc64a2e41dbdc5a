import * as z from "zod/mini";
import { DEFAULT_SETTINGS, forLesson, Settings } from "./settings.ts";

type Stored = Record<string, unknown>;

/** What was stored before a rule or a setting existed gets its default, which must therefore play as the game did. */
function migrateSettings(stored: unknown): unknown {
  const { board, rules } = (stored ?? {}) as Partial<Settings>;
  return { ...DEFAULT_SETTINGS, ...(stored as Stored), board, rules: rules && { ...DEFAULT_SETTINGS.rules, ...rules } };
}

/** Settings of any age, whether a room's or a lesson's, in a store or a file. */
export const StoredSettings = z.pipe(z.transform(migrateSettings), Settings);

/** The step from each older format to the next, by the number of the older one. */
const STEPS: Record<number, (room: Stored) => Stored> = {
  1: (room) => ({ ...room, formerPlayers: [], lastRound: false, playedMs: 0, twoDice: null, removed: [] }),
  // Each room had a copy of its set, stored under its code.
  2: (room) => {
    const settings = room.settings as Stored | undefined;
    return settings?.questions === "kept-apart" ? { ...room, settings: { ...settings, questions: room.code } } : room;
  },
};

/** Brings a stored room up to date before it is parsed. What is no room at all is left for parsing to refuse. */
export function migrateRoom(stored: unknown): Stored {
  const room = (stored ?? {}) as Stored;
  const format = Number(room.format);
  const step = STEPS[format];
  if (step) return migrateRoom({ ...step(room), format: format + 1 });
  return { ...room, settings: migrateSettings(room.lesson ? forLesson(room.settings) : room.settings) };
}
