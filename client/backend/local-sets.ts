import { VALUES } from "../../shared/library/kinds.ts";
import type { QuestionSet } from "../../shared/questions/sources.ts";
import { setId } from "../../shared/referee/stored-sets.ts";
import { migrateRoom } from "../../shared/room/migrate.ts";
import { type KeyValueStorage, keysUnder, readStored } from "../storage/key-value.ts";
import { libraryKey, type SetStore } from "../storage/local-library.ts";

export const GAME_KEY = "snakes:game:";
const SET_KEY = "snakes:game-set:";

/** Each set once, under its id. It is written before whatever names it, and dropped after. */
export class LocalSets implements SetStore {
  constructor(
    private readonly storage: KeyValueStorage,
    private readonly onDamaged: () => void,
  ) {}

  put(set: QuestionSet): string {
    this.storage.setItem(SET_KEY + setId(set), JSON.stringify(set));
    return setId(set);
  }

  get(id: string): QuestionSet | undefined {
    return readStored(this.storage, SET_KEY + id, VALUES.set, this.onDamaged);
  }

  /** Any room or library item that names a set keeps it, even one that is damaged or from a newer version. */
  dropUnused(): void {
    const users = keysUnder(this.storage, "snakes:").filter((key) => /:(game|set):/.test(key));
    const texts = users.map((key) => this.storage.getItem(key) ?? "");
    for (const key of keysUnder(this.storage, SET_KEY)) {
      const name = `"${key.slice(SET_KEY.length)}"`;
      if (!texts.some((text) => text.includes(name))) this.storage.removeItem(key);
    }
  }
}

/**
 * Makes one of the copies of a set that rooms and the library each had. The old forms still open, so a copy that is
 * damaged, or that a full `storage` has no room to move, stays as it is.
 */
export function migrateSets(storage: KeyValueStorage): void {
  const sets = new LocalSets(storage, () => {});
  const read = (key: string) => JSON.parse(storage.getItem(key) ?? "");

  function moveFromRoom(key: string): void {
    const code = key.slice(SET_KEY.length);
    if (storage.getItem(GAME_KEY + code) === null) return;
    const stored = read(GAME_KEY + code);
    const room = migrateRoom(stored.room);
    const settings = room.settings as { questions: unknown };
    if (settings.questions === code) {
      settings.questions = sets.put(VALUES.set.parse(read(key)));
      storage.setItem(GAME_KEY + code, JSON.stringify({ ...stored, room }));
    } else if (stored.room.format !== room.format) return;
    storage.removeItem(key);
  }

  function moveFromLibrary(key: string): void {
    const { format, changedAt, set } = read(key);
    if (format !== 1) return;
    storage.setItem(key, JSON.stringify({ format: 2, changedAt, set: sets.put(VALUES.set.parse(set)) }));
  }

  for (const key of [SET_KEY, libraryKey("set")].flatMap((prefix) => keysUnder(storage, prefix))) {
    try {
      (key.startsWith(SET_KEY) ? moveFromRoom : moveFromLibrary)(key);
    } catch {
      // It is tried again at the next visit.
    }
  }
}
