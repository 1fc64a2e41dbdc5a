import { VALUES } from "../../shared/library/kinds.ts";
import type { QuestionSet } from "../../shared/questions/sources.ts";
import { setId } from "../../shared/referee/stored-sets.ts";
import { migrateRoom } from "../../shared/room/migrate.ts";
import type { ContentStore } from "../storage/content-store.ts";
import { type KeyValueStorage, keysUnder, readStored, setAside } from "../storage/key-value.ts";
import { setsNotKept } from "../storage/storage.ts";
import { libraryKey } from "./local-library.ts";

export const GAME_KEY = "snakes:game:";
/** Where earlier versions kept a set, and where one still waits if IndexedDB will not take it. */
const SET_KEY = "snakes:game-set:";

/**
 * Each set once, under its id, in IndexedDB. It is written before whatever names it, and dropped after.
 * Rooms and the library are read without waiting, so `load` first brings the sets that they name into memory.
 */
export class LocalSets {
  private readonly loaded = new Map<string, QuestionSet>();

  constructor(
    private readonly storage: KeyValueStorage,
    private readonly content: ContentStore<QuestionSet>,
    private readonly onDamaged: () => void,
    /** What `storage` has really written, which is behind it while the browser's storage is full. */
    private readonly written = storage,
  ) {}

  /** Returns its id. */
  async put(set: QuestionSet): Promise<string> {
    const id = setId(set);
    try {
      await this.content.put(id, set);
    } catch {
      setsNotKept.set(true);
      this.storage.setItem(SET_KEY + id, JSON.stringify(set));
    }
    this.loaded.set(id, set);
    return id;
  }

  get(id: string): QuestionSet | undefined {
    const set = this.loaded.get(id) ?? readStored(this.storage, SET_KEY + id, VALUES.set, this.onDamaged);
    if (set) this.loaded.set(id, set);
    return set;
  }

  /** Whether the text under this key names a set that has not been loaded. It is not damaged, but cannot be read. */
  isWaiting(key: string): boolean {
    const id = this.namedBy(key);
    return id !== undefined && !this.get(id);
  }

  /** Loads the sets that these keys name. A key is damaged only if IndexedDB itself says that it has no such set. */
  async load(keys: string[]): Promise<void> {
    for (const key of keys) {
      const id = this.namedBy(key);
      if (id === undefined || this.get(id)) continue;
      try {
        const set = VALUES.set.safeParse(await this.content.get(id)).data;
        if (set) this.loaded.set(id, set);
      } catch {
        return setsNotKept.set(true);
      }
      if (this.namedBy(key) !== id || this.get(id)) continue;
      setAside(this.storage, key);
      this.onDamaged();
    }
  }

  /** Any room or library item that names a set keeps it, even one that is damaged or from a newer version. */
  async dropUnused(): Promise<void> {
    const isUsed = this.usesNow();
    for (const key of keysUnder(this.storage, SET_KEY)) {
      if (!isUsed(key.slice(SET_KEY.length))) this.storage.removeItem(key);
    }
    for (const id of this.loaded.keys()) if (!isUsed(id)) this.loaded.delete(id);
    await this.content.dropUnused(isUsed).catch(() => {});
  }

  /** Moves what localStorage holds into IndexedDB. The old forms still open, so it may stop anywhere. */
  async moveIn(): Promise<void> {
    const { storage, written, content } = this;
    for (const key of [SET_KEY, libraryKey("set")].flatMap((prefix) => keysUnder(written, prefix))) {
      try {
        const text = written.getItem(key);
        const stored = JSON.parse(text ?? "");
        const isItem = !key.startsWith(SET_KEY);
        if (isItem && stored.format !== 1) continue;
        const set = VALUES.set.parse(isItem ? stored.set : stored);
        const id = isItem ? setId(set) : key.slice(SET_KEY.length);
        await content.put(id, set);
        this.loaded.set(id, set);
        if (storage.getItem(key) !== text) continue;
        if (isItem) written.setItem(key, JSON.stringify({ ...stored, format: 2, set: id }));
        else written.removeItem(key);
      } catch {
        // It is tried again at the next visit.
      }
    }
  }

  private namedBy(key: string): string | undefined {
    const [, id] = /"(?:questions|set)":"([^"]+)"/.exec(this.storage.getItem(key) ?? "") ?? [];
    // A room that `renameSets` has not reached.
    return id === "kept-apart" ? key.slice(GAME_KEY.length) : id;
  }

  /** Each id in a set that anything names, and so those of its pictures, whatever the set's version. */
  async idsWithin(): Promise<Set<string>> {
    const ids = new Set<string>();
    const note = (text = ""): void => text.match(/[\da-f]{64}/g)?.forEach(ids.add, ids);
    for (const text of this.users()) note(text);
    for (const id of [...ids]) note(JSON.stringify(this.get(id) ?? (await this.content.get(id))));
    return ids;
  }

  private users(): string[] {
    return [...new Set([this.storage, this.written])].flatMap((storage) =>
      keysUnder(storage, "snakes:").flatMap((key) => (/:(game|set):/.test(key) ? (storage.getItem(key) ?? []) : [])),
    );
  }

  private usesNow(): (id: string) => boolean {
    const texts = this.users();
    return (id) => texts.some((text) => text.includes(`:"${id}"`));
  }
}

/** Rooms once had a copy each of their set, under their code. This renames it by its content, before any room is read. */
export function renameSets(storage: KeyValueStorage): void {
  const read = (key: string) => JSON.parse(storage.getItem(key) ?? "");
  for (const key of keysUnder(storage, SET_KEY)) {
    const code = key.slice(SET_KEY.length);
    try {
      const stored = read(GAME_KEY + code);
      const room = migrateRoom(stored.room);
      const settings = room.settings as { questions: unknown };
      if (settings.questions === code) {
        const set = VALUES.set.parse(read(key));
        settings.questions = setId(set);
        storage.setItem(SET_KEY + setId(set), JSON.stringify(set));
        storage.setItem(GAME_KEY + code, JSON.stringify({ ...stored, room }));
      } else if (stored.room.format !== room.format) continue;
      storage.removeItem(key);
    } catch {
      // It is no room's copy, or is damaged, or there is no room to rename it. It opens as it is.
    }
  }
}
