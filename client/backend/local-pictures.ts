import * as z from "zod/mini";
import { UNUSED_PICTURE_MS } from "../../shared/protocol/pictures.ts";
import type { ContentStore } from "../storage/content-store.ts";
import { type KeyValueStorage, readStored } from "../storage/key-value.ts";
import type { LocalSets } from "./local-sets.ts";

/** When each picture was first found to be in no set. */
const UNUSED_KEY = "snakes:unused-pictures";

/** It rejects, having dropped nothing, if the sets cannot be read. */
export async function dropUnusedPictures(
  pictures: ContentStore<string>,
  sets: LocalSets,
  storage: KeyValueStorage,
): Promise<void> {
  const named = await sets.idsWithin();
  const earlier = readStored(storage, UNUSED_KEY, z.record(z.string(), z.number()), () => {});
  const unused: Record<string, number> = {};
  await pictures.dropUnused((id) => {
    if (named.has(id)) return true;
    unused[id] = earlier?.[id] ?? Date.now();
    return Date.now() - unused[id] < UNUSED_PICTURE_MS;
  });
  if (Object.keys(unused).length > 0) storage.setItem(UNUSED_KEY, JSON.stringify(unused));
  else storage.removeItem(UNUSED_KEY);
}
