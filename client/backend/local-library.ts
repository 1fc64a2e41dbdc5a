import * as z from "zod/mini";
import { History } from "../../shared/library/history.ts";
import { type Entry, type Kind, type LibraryItem, listed, type Summary, VALUES } from "../../shared/library/kinds.ts";
import type { LibraryStore } from "../../shared/library/store.ts";
import { asideKey, type KeyValueStorage, keysUnder, readStored } from "../storage/key-value.ts";
import type { LocalSets } from "./local-sets.ts";

export function libraryKey(kind: Kind, id = ""): string {
  return `snakes:${kind}:${id}`;
}

/** Each item has a key of its own, so that two tabs never undo each other's work. A browser has only one owner. */
export class LocalLibrary implements LibraryStore {
  constructor(
    private readonly storage: KeyValueStorage,
    private readonly onDamaged: () => void,
    private readonly sets: LocalSets,
  ) {}

  items(kind: Kind): LibraryItem[] {
    const prefix = libraryKey(kind);
    const keys = keysUnder(this.storage, prefix).sort();
    return keys.flatMap((key) => this.get("", kind, key.slice(prefix.length)) ?? []);
  }

  list(_owner: string, kind: Kind): Entry<Summary>[] {
    return this.items(kind).map(listed);
  }

  texts(_owner: string, kind: Kind): { id: string; text: string }[] {
    return [libraryKey(kind), asideKey(libraryKey(kind))].flatMap((prefix) =>
      keysUnder(this.storage, prefix).map((key) => ({
        id: key.slice(prefix.length),
        text: `${this.storage.getItem(key)}`,
      })),
    );
  }

  count(_owner: string, kind: Kind): number {
    return keysUnder(this.storage, libraryKey(kind)).length;
  }

  get(_owner: string, kind: Kind, id: string): LibraryItem | undefined {
    if (kind === "set" && this.sets.isWaiting(libraryKey(kind, id))) return undefined;
    const newest = kind === "set" ? 2 : 1;
    const value = z.transform((held) => (typeof held === "string" ? this.sets.get(held) : held));
    const format = z.literal([1, newest]);
    const Stored = z.object({
      format,
      changedAt: z.number(),
      history: z.optional(History),
      [kind]: z.pipe(value, VALUES[kind] as z.ZodMiniType),
    });
    const stored = readStored(this.storage, libraryKey(kind, id), Stored, this.onDamaged, newest);
    return (
      stored && ({ kind, id, changedAt: stored.changedAt, history: stored.history, value: stored[kind] } as LibraryItem)
    );
  }

  async put(_owner: string, { kind, id, changedAt, history, value }: LibraryItem): Promise<void> {
    this.checkInReach(kind, id);
    const setId = kind === "set" ? await this.sets.put(value) : undefined;
    const stored = { format: setId ? 2 : 1, changedAt, history, [kind]: setId ?? value };
    this.storage.setItem(libraryKey(kind, id), JSON.stringify(stored));
    if (setId) void this.sets.dropUnused();
  }

  async delete(_owner: string, kind: Kind, id: string): Promise<void> {
    this.checkInReach(kind, id);
    for (const key of [libraryKey(kind, id), asideKey(libraryKey(kind, id))]) this.storage.removeItem(key);
    if (kind === "set") void this.sets.dropUnused();
  }

  /** A set that IndexedDB will not give just now may be sound, and nobody has seen what would be lost with it. */
  private checkInReach(kind: Kind, id: string): void {
    if (kind === "set" && this.sets.isWaiting(libraryKey(kind, id))) throw new Error("The set is out of reach.");
  }
}
