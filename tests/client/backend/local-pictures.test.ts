import "fake-indexeddb/auto";
import { expect, onTestFinished, test, vi } from "vitest";
import { LocalLibrary } from "../../../client/backend/local-library.ts";
import { dropUnusedPictures } from "../../../client/backend/local-pictures.ts";
import { GAME_KEY, LocalSets } from "../../../client/backend/local-sets.ts";
import { contentStore } from "../../../client/storage/content-store.ts";
import { UNUSED_PICTURE_MS } from "../../../shared/protocol/pictures.ts";
import { BLOCKED, localMedium } from "../../server/db/stores.ts";
import { jpeg, setWith } from "../../support/pictures.ts";

test("a browser drops a picture only a week after finding that no set or game names it", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { storage } = localMedium();
  const pictures = contentStore("pictures");
  const [listed, played, unused] = [1, 2, 3].map((number) => jpeg(number));
  for (const { id, data } of [listed, played, unused]) await pictures.put(id, data);
  const setsIn = (content = contentStore("sets")) => new LocalSets(storage, content, () => {});
  const item = { kind: "set", id: "animals", changedAt: 1, value: setWith([listed]) };
  await new LocalLibrary(storage, () => {}, setsIn()).put("", item);
  storage.setItem(`${GAME_KEY}BBBB`, JSON.stringify({ questions: await setsIn().put(setWith([played])) }));

  async function keptAWeekOn(sets = setsIn()) {
    vi.setSystemTime(Date.now() + UNUSED_PICTURE_MS);
    await dropUnusedPictures(pictures, sets, storage).catch(() => {});
    return Promise.all([listed, played, unused].map(async ({ id }) => Boolean(await pictures.get(id))));
  }
  expect(await keptAWeekOn()).toEqual([true, true, true]);
  for (const _ of "ab") expect(await keptAWeekOn(setsIn(BLOCKED))).toEqual([true, true, true]);
  expect(await keptAWeekOn()).toEqual([true, true, false]);
});
