import { afterEach, expect, test, vi } from "vitest";
import { libraryOf } from "../../../client/backend/library.ts";
import { localBackend } from "../../../client/backend/local.ts";
import { LocalLibrary } from "../../../client/backend/local-library.ts";
import { storage } from "../../../client/storage/storage.ts";
import { SYSTEM_CLOCK } from "../../../shared/referee/clock.ts";

afterEach(() => void vi.unstubAllGlobals());

test("a page that Back brings out of the cache shows what other tabs saved meanwhile", async () => {
  const listeners = {};
  vi.stubGlobal("addEventListener", (name, listener) => Object.assign(listeners, { [name]: listener }));
  const library = libraryOf(localBackend({ rollDie: () => 1, clock: SYSTEM_CLOCK }), "board");
  await vi.waitUntil(() => library.isLoaded.get());

  const entry = { id: "a", changedAt: 1, value: { name: "Attic", size: 5, snakes: [], ladders: [] } };
  await new LocalLibrary(storage, () => {}).put("", { kind: "board", ...entry });
  listeners.pageshow({ persisted: true });
  await expect.poll(() => library.items.get()).toEqual([entry]);
});
