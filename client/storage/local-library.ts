import * as z from "zod/mini";
import { type Entry, type Kind, type LibraryItem, listed, type Summary, VALUES } from "../../shared/library/kinds.ts";
import type { LibraryStore } from "../../shared/library/store.ts";
import { type KeyValueStorage, keysUnder, readStored } from "./key-value.ts";

export function libraryKey(kind: Kind, id = ""): string {
  return `snakes:${kind}:${id}`;
}

/** Each item has a key of its own, so that two tabs never undo each other's work. A browser has only one owner. */
export class LocalLibrary implements LibraryStore {
  constructor(
    private readonly storage: KeyValueStorage,
    private readonly onDamaged: () => void,
  ) {}

  items(kind: Kind): LibraryItem[] {
    const prefix = libraryKey(kind);
    const keys = keysUnder(this.storage, prefix).sort();
    return keys.flatMap((key) => this.get("", kind, key.slice(prefix.length)) ?? []);
  }

  list(_owner: string, kind: Kind): Entry<Summary>[] {
    return this.items(kind).map(listed);
  }

  count(_owner: string, kind: Kind): number {
    return keysUnder(this.storage, libraryKey(kind)).length;
  }

  get(_owner: string, kind: Kind, id: string): LibraryItem | undefined {
    const Stored = z.object({ format: z.literal(1), changedAt: z.number(), [kind]: VALUES[kind] });
    const stored = readStored(this.storage, libraryKey(kind, id), Stored, this.onDamaged);
    return stored && ({ kind, id, changedAt: stored.changedAt, value: stored[kind] } as LibraryItem);
  }

  changedAt(owner: string, kind: Kind, id: string): number | undefined {
    return this.get(owner, kind, id)?.changedAt;
  }

  async put(_owner: string, { kind, id, changedAt, value }: LibraryItem): Promise<void> {
    this.storage.setItem(libraryKey(kind, id), JSON.stringify({ format: 1, changedAt, [kind]: value }));
  }

  async delete(_owner: string, kind: Kind, id: string): Promise<void> {
    this.storage.removeItem(libraryKey(kind, id));
  }
}
