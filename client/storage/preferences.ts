import * as z from "zod/mini";
import { Person } from "../../shared/room/seats.ts";
import { type Observable, observable } from "../browser/observable.ts";
import { readStored } from "./key-value.ts";
import { reportDamage, storage } from "./storage.ts";

/** Each has a key of its own, so that two tabs never undo each other's choices. */
export function preference<Value>(name: string, schema: z.ZodMiniType<Value>, fallback: Value): Observable<Value> {
  const key = `snakes:${name}`;
  const read = (): Value => readStored(storage, key, schema, reportDamage) ?? fallback;
  const value = observable(read());
  addEventListener("storage", (event) => event.key === key && value.set(read()));
  return {
    ...value,
    set(next) {
      storage.setItem(key, JSON.stringify(next));
      value.set(next);
    },
  };
}

export const sound = preference("sound", z.boolean(), true);
export const voice = preference("voice", z.boolean(), false);
export const showOdds = preference("odds", z.boolean(), false);
export const letterKeys = preference("letter-keys", z.boolean(), true);

/** Who last played on this device. */
export const myself = preference<Person>("myself", Person, {});

/** Ids of other people's games that this device has taken off its list. */
export const hiddenGames = preference<string[]>("hidden-games", z.array(z.string()), []);

/** The code of the lesson that this device was last in. */
export const myLesson = preference<string | null>("my-lesson", z.nullable(z.string()), null);
