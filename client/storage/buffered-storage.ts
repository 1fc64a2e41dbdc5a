import type { KeyValueStorage } from "./key-value.ts";

/**
 * Storage that keeps in memory whatever `real` cannot take, so that the game plays on.
 * Changes reach `real` in the order they were made: nothing is removed before its copy is safe.
 */
export function bufferedStorage(real: KeyValueStorage | null, onFull: (isFull: boolean) => void): KeyValueStorage {
  /** Null is a removal. */
  const pending = new Map<string, string | null>();
  const extraKeys = (): string[] =>
    [...pending].flatMap(([key, text]) => (text !== null && (real?.getItem(key) ?? null) === null ? [key] : []));

  function change(key: string, text: string | null): void {
    // It waits for its copy to be set aside, and for any text that names it to be replaced.
    const name = `"${key.split(":").pop()}"`;
    const needs = (other: string) =>
      other !== key && (other.endsWith(`:${key}`) || real?.getItem(other)?.includes(name));
    const isNeeded = text === null && [...pending.keys()].some(needs);
    pending.delete(key);
    pending.set(key, text);
    if (!real) return;
    try {
      // Deleting a game is how a player makes room.
      if (text === null && !isNeeded) real.removeItem(key);
      for (const [each, value] of pending) {
        if (value === null) real.removeItem(each);
        else real.setItem(each, value);
        pending.delete(each);
      }
    } catch {
      // Still full: the rest is tried again with the next change.
    }
    onFull(pending.size > 0);
  }

  return {
    get length() {
      return (real?.length ?? 0) + extraKeys().length;
    },
    key: (index) => real?.key(index) ?? extraKeys()[index - (real?.length ?? 0)] ?? null,
    getItem: (key) => (pending.has(key) ? pending.get(key) : real?.getItem(key)) ?? null,
    setItem: change,
    removeItem: (key) => change(key, null),
  };
}
