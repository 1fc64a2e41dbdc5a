import type * as z from "zod/mini";

/** As much of localStorage as the game uses. */
export type KeyValueStorage = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export function keysUnder(storage: KeyValueStorage, prefix: string): string[] {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
  return keys.filter((key) => key.startsWith(prefix));
}

function parseStored<Value>(text: string, schema: z.ZodMiniType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function asideKey(key: string, copy = 1): string {
  return `snakes:damaged:${copy}:${key}`;
}

/** Undefined if nothing valid is there. Damaged text is moved to a key that nothing ever writes again. */
export function readStored<Value>(
  storage: KeyValueStorage,
  key: string,
  schema: z.ZodMiniType<Value>,
  onDamaged: () => void,
  newestFormat = 1,
): Value | undefined {
  const text = storage.getItem(key);
  if (text === null) return undefined;
  const value = parseStored(text, schema);
  if (value !== undefined) return value;
  onDamaged();
  // What a newer version wrote stays where that version will look for it.
  const [, format] = /^{(?:"room":{)?"format":(\d+)/.exec(text) ?? [];
  if (!(Number(format) > newestFormat)) setAside(storage, key);
  return undefined;
}

export function setAside(storage: KeyValueStorage, key: string): void {
  let copy = 1;
  while (storage.getItem(asideKey(key, copy)) !== null) copy++;
  storage.setItem(asideKey(key, copy), storage.getItem(key) ?? "");
  storage.removeItem(key);
}
