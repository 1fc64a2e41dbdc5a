import { observable } from "../browser/observable.ts";
import { bufferedStorage } from "./buffered-storage.ts";
import type { KeyValueStorage } from "./key-value.ts";

function browserStorage(): Storage | null {
  try {
    localStorage.getItem("snakes");
    return localStorage;
  } catch {
    return null;
  }
}

const real = browserStorage();

/** Why nothing is being kept, if nothing is. */
export const storageProblem = observable<"blocked" | "full" | null>(real ? null : "blocked");
export const foundDamage = observable(false);

export function reportDamage(): void {
  if (!foundDamage.get()) foundDamage.set(true);
}

export const storage: KeyValueStorage = bufferedStorage(real, (isFull) => {
  if (isFull !== (storageProblem.get() === "full")) storageProblem.set(isFull ? "full" : null);
});
