import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { localBackend } from "../../../client/backend/local.ts";
import { LocalLibrary } from "../../../client/backend/local-library.ts";
import { LocalSets, renameSets } from "../../../client/backend/local-sets.ts";
import { LocalStore } from "../../../client/backend/local-store.ts";
import { contentStore, GRACE_MS } from "../../../client/storage/content-store.ts";
import { keysUnder } from "../../../client/storage/key-value.ts";
import { storage as pageStorage, setsNotKept } from "../../../client/storage/storage.ts";
import { SYSTEM_CLOCK } from "../../../shared/referee/clock.ts";
import { setId } from "../../../shared/referee/stored-sets.ts";
import { BLOCKED, localMedium } from "../../server/db/stores.ts";

const OLD = JSON.parse(readFileSync("tests/fixtures/local-2.json", "utf8"));
const { set: SET } = JSON.parse(OLD["snakes:set:mixed"]);
const ITEM = { kind: "set", id: "mixed", changedAt: 1, value: SET };

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  setsNotKept.set(false);
});
afterEach(() => void vi.useRealTimers());

/** A new page, which knows only what was stored. */
function tab({ storage, warnings }, content = contentStore("sets")) {
  const onDamaged = () => warnings.push("damaged");
  const sets = new LocalSets(storage, content, onDamaged);
  const library = new LocalLibrary(storage, onDamaged, sets);
  const store = new LocalStore(storage, onDamaged, sets);
  const peek = () => [
    ...store.unfinished("ann").flatMap(({ settings }) => settings.questions ?? []),
    ...library.items("set").map(({ value }) => value),
  ];
  return { sets, library, store, peek, read: () => sets.load(keysUnder(storage, "snakes:").filter(isUser)).then(peek) };
}
const isUser = (key) => /^snakes:(game|set):/.test(key);

async function visit(medium, content?) {
  renameSets(medium.storage);
  await tab(medium, content).sets.moveIn();
}

function released() {
  const medium = localMedium();
  for (const [key, text] of Object.entries(OLD)) medium.storage.setItem(key, text);
  return medium;
}

test.each([0, 1, 2, 3].flatMap((writes) => [0, 1, 2].map((puts) => [writes, puts])))(
  "a released localStorage moves in whole, though a visit stops after %i writes and %i to IndexedDB",
  async (writes, puts) => {
    const medium = released();
    const real = contentStore("sets");
    let left = puts;
    medium.allowWrites(writes)();
    await visit(medium, { ...real, put: (id, set) => (left-- > 0 ? real.put(id, set) : BLOCKED.put()) });
    expect(await tab(medium).read()).toEqual([SET, SET]);
    medium.acceptResults();
    await visit(medium);
    expect([await tab(medium).read(), medium.setCount(), medium.warnings]).toEqual([[SET, SET], 0, []]);
  },
);

test("what names a set is left alone while IndexedDB is out of reach, and is damaged only if the set is gone", async () => {
  const medium = released();
  await visit(medium);
  expect([await tab(medium, BLOCKED).read(), setsNotKept.get()]).toEqual([[], true]);
  const next = tab(medium);
  expect([next.peek(), await next.read(), medium.warnings]).toEqual([[], [SET, SET], []]);

  vi.stubGlobal("indexedDB", new IDBFactory());
  expect([await tab(medium).read(), medium.warnings]).toEqual([[], ["damaged", "damaged"]]);
  expect(keysUnder(medium.storage, "snakes:damaged:")).toHaveLength(2);
});

test("while IndexedDB is out of reach, Load cannot overwrite a set, and Save is told of the game", async () => {
  const medium = released();
  await visit(medium);
  const [blocked, working] = [tab(medium, BLOCKED), tab(medium)];
  await expect(blocked.library.put("", { ...ITEM, value: { ...SET, name: "Older" } })).rejects.toThrow("out of reach");
  expect(await working.read()).toEqual([SET, SET]);
  const { code } = working.store.unfinished("ann").find(({ settings }) => settings.questions?.kind === "set");
  expect(blocked.store.soloGames("ann")).toContain(code);
});

test("a set that is only out of reach cannot be deleted as a damaged one", async () => {
  const medium = localMedium();
  await tab(medium).library.put("", ITEM);
  await expect(tab(medium, BLOCKED).library.delete("", "set", ITEM.id)).rejects.toThrow("out of reach");
  expect(await tab(medium).read()).toEqual([SET]);
});

test("a set that IndexedDB refuses waits in localStorage, and moves in at a later visit", async () => {
  const medium = localMedium();
  await tab(medium, BLOCKED).library.put("", ITEM);
  expect([setsNotKept.get(), await tab(medium, BLOCKED).read()]).toEqual([true, [SET]]);
  await visit(medium);
  expect([await tab(medium).read(), medium.setCount()]).toEqual([[SET], 0]);
});

test("nothing names a set until it is written, and another tab drops it only when it is old and unused", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const medium = localMedium();
  const real = contentStore("sets");
  async function put(id, set) {
    await real.put(id, set);
    await tab(medium).sets.dropUnused();
    expect(medium.storage.length).toBe(0);
  }
  const { library, sets } = tab(medium, { ...real, put });
  await library.put("", ITEM);
  vi.setSystemTime(Date.now() + GRACE_MS + 1);
  await sets.dropUnused();
  expect([await real.get(setId(SET)), setsNotKept.get()]).toEqual([SET, false]);
  await library.delete("", "set", "mixed");
  await expect.poll(() => real.get(setId(SET))).toBeUndefined();
});

test("a plain game starts and is listed while IndexedDB never answers, though an older game has a set", async () => {
  vi.stubGlobal("addEventListener", () => {});
  const open = () => localBackend({ rollDie: () => 1, clock: { ...SYSTEM_CLOCK, date: () => ++now } });
  let now = 1;
  async function start(backend, requestId, questions) {
    const plan = { requestId, settings: { questions }, seats: [{ kind: "human" }, { kind: "human" }] };
    const { code } = (await backend.request("room:create", plan)).value;
    await backend.request("room:command", { code, command: { type: "start" } });
    return code;
  }
  const listed = async (backend) => (await backend.request("games:list", {})).value.map(({ code }) => code);
  const withSet = await start(open(), "a", SET);
  await open().request("room:create", { requestId: "never started", seats: [{ kind: "human" }, { kind: "human" }] });
  expect([await listed(open()), keysUnder(pageStorage, "snakes:game-set:")]).toEqual([[withSet], []]);

  const working = indexedDB;
  vi.stubGlobal("indexedDB", { open: () => new IDBOpenDBRequest() });
  const plain = await start(open(), "b", null);
  expect([await listed(open()), setsNotKept.get()]).toEqual([[plain], false]);

  vi.stubGlobal("indexedDB", working);
  const backend = open();
  const changed = new Promise((resolve) => backend.on("games:changed", resolve));
  await listed(backend);
  await changed;
  expect(await listed(backend)).toEqual([plain, withSet]);
});
