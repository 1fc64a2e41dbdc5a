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

/** Its writes throw when it is full. */
export const unbuffered = browserStorage();

/** Why nothing is being kept, if nothing is. */
export const storageProblem = observable<"blocked" | "full" | null>(unbuffered ? null : "blocked");
export const setsNotKept = observable(false);
export const foundDamage = observable(false);

export function reportDamage(): void {
  if (!foundDamage.get()) foundDamage.set(true);
}

export const storage: KeyValueStorage = bufferedStorage(unbuffered, (isFull) => {
  if (isFull !== (storageProblem.get() === "full")) storageProblem.set(isFull ? "full" : null);
});
