import type * as z from "zod/mini";

/** As much of localStorage as the game uses. */
export type KeyValueStorage = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export function keysUnder(shelf: KeyValueStorage, prefix: string): string[] {
  const keys = Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? "");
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

/** Undefined if nothing sound is there. Damaged text is moved to a key that nothing ever writes again. */
export function readStored<Value>(
  shelf: KeyValueStorage,
  key: string,
  schema: z.ZodMiniType<Value>,
  onDamaged: () => void,
): Value | undefined {
  const text = shelf.getItem(key);
  if (text === null) return undefined;
  const value = parseStored(text, schema);
  if (value !== undefined) return value;
  onDamaged();
  // What a newer version wrote stays where that version will look for it.
  if (!/^{(?:"room":{)?"format":(?!1\D)\d/.test(text)) setAside(shelf, key, text);
  return undefined;
}

function setAside(shelf: KeyValueStorage, key: string, text: string): void {
  let copy = 1;
  while (shelf.getItem(asideKey(key, copy)) !== null) copy++;
  shelf.setItem(asideKey(key, copy), text);
  shelf.removeItem(key);
}
