// A set can be far larger than whatever uses it. So a store holds each once, and settings are stored with its id.
import * as z from "zod/mini";
import { contentId } from "../game/content-id.ts";
import type { QuestionSet } from "../questions/sources.ts";
import { migrateRoom, StoredSettings } from "../room/migrate.ts";
import { Room } from "../room/room.ts";
import type { Settings } from "../room/settings.ts";

const ids = new WeakMap<QuestionSet, string>();

/** The hash of a set's content, or the id that it was read by. */
export function setId(set: QuestionSet): string {
  const id = ids.get(set) ?? contentId(JSON.stringify(set));
  ids.set(set, id);
  return id;
}

export function setOf(settings?: Settings): QuestionSet | null {
  return settings?.questions?.kind === "set" ? settings.questions : null;
}

export function withSetId(settings: Settings): unknown {
  const set = setOf(settings);
  return set ? { ...settings, questions: setId(set) } : settings;
}

/** Undefined if the set is missing or damaged. */
export type SetReader = (id: string) => QuestionSet | undefined;

/** Undefined if they are damaged. The set is not copied, so those who read one object share it. */
export function parseSettings(stored: unknown, readSet: SetReader): Settings | undefined {
  const id = (stored as { questions?: unknown } | undefined)?.questions;
  if (typeof id !== "string") return StoredSettings.safeParse(stored).data;
  const settings = StoredSettings.safeParse({ ...(stored as object), questions: null }).data;
  const questions = readSet(id);
  if (questions) ids.set(questions, id);
  return settings && questions && { ...settings, questions };
}

const BareRoom = z.omit(Room, { settings: true });

/** A room in any format that was ever released. Undefined if it is damaged. */
export function parseRoom(stored: unknown, readSet: SetReader): Room | undefined {
  const migrated = migrateRoom(stored);
  const room = BareRoom.safeParse(migrated).data;
  const settings = parseSettings(migrated.settings, readSet);
  return room && settings && { ...room, settings };
}
