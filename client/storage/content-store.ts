import { type IDBPDatabase, openDB } from "idb";
import { sleep } from "../browser/sleep.ts";

/** Some versions of Safari leave an attempt to open unanswered. A busy device can take several seconds. */
const OPENING_MS = 15_000;
/** Another tab may have just written something, and be about to name it. */
export const GRACE_MS = 10 * 60_000;

/** Large things, each under the id of its content. Every call rejects where the browser blocks IndexedDB. */
export interface ContentStore<Value> {
  get(id: string): Promise<Value | undefined>;
  /** Resolves once it is on disk. Only then may anything name it. */
  put(id: string, value: Value): Promise<void>;
  dropUnused(isUsed: (id: string) => boolean): Promise<void>;
}

/** Each kind has a database of its own, opened when first used. Other sites may share this origin, hence the prefix. */
export function contentStore<Value>(kind: string): ContentStore<Value> {
  let opening: Promise<IDBPDatabase> | undefined;

  async function use<Answer>(work: (database: IDBPDatabase) => Promise<Answer>): Promise<Answer> {
    opening ??= Promise.race([
      openDB(`snakes:${kind}`, 1, {
        upgrade: (database) => void database.createObjectStore(kind).createIndex("putAt", "putAt"),
      }),
      sleep(OPENING_MS).then(() => Promise.reject(new Error("IndexedDB did not answer."))),
    ]);
    const database = await opening.catch((cause: unknown) => {
      opening = undefined;
      throw cause;
    });
    return work(database);
  }

  /** iOS closes the connection of a page that has been in the background, and then a new one works. */
  function retrying<Answer>(work: (database: IDBPDatabase) => Promise<Answer>): Promise<Answer> {
    return use((database) =>
      work(database).catch(() => {
        opening = undefined;
        return use(work);
      }),
    );
  }

  return {
    get: (id) => retrying(async (database) => (await database.get(kind, id))?.value),
    put: (id, value) =>
      retrying(async (database) => {
        const { store, done } = database.transaction(kind, "readwrite", { durability: "strict" });
        await Promise.all([store.put({ value, putAt: Date.now() }, id), done]);
      }),
    dropUnused: (isUsed) =>
      retrying(async (database) => {
        const { store, done } = database.transaction(kind, "readwrite");
        const old = store.index("putAt").getAllKeys(IDBKeyRange.upperBound(Date.now() - GRACE_MS));
        const drop = (ids: IDBValidKey[]) => Promise.all(ids.map((id) => isUsed(String(id)) || store.delete(id)));
        await Promise.all([old.then(drop), done]);
      }),
  };
}
