import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";

const FORMAT_1 = readFileSync(new URL("../../../fixtures/own-board-1.txt", import.meta.url), "utf8").trim();
const ATTIC = { name: "Attic", size: 6, snakes: [[30, 4]], ladders: [[4, 20]] };
const SOUND = { name: "Sound", size: 5, snakes: [[17, 8]], ladders: [] };

/** Loads the modules afresh over `stored`, as a new tab does. */
async function openTab(stored: Map<string, string>) {
  vi.resetModules();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", {
    get length() {
      return stored.size;
    },
    key: (index) => [...stored.keys()][index] ?? null,
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  });
  const own = await import("../../../../client/storage/own-boards.ts");
  const desk = await import("../../../../client/screens/editor/editor-state.ts");
  return { ...own, ...desk, boards: () => own.ownBoards.get().map(({ board }) => board) };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a draft stored in format 1 opens, is not offered for play, and is written back in the same form", async () => {
  const stored = new Map([["snakes:board:a", FORMAT_1]]);
  const tab = await openTab(stored);
  expect(tab.openBoard()).toEqual(ATTIC);
  expect(tab.playableBoards(tab.ownBoards.get())).toEqual([]);

  vi.setSystemTime(JSON.parse(FORMAT_1).changedAt);
  stored.clear();
  tab.change(tab.openBoard());
  expect([...stored]).toEqual([["snakes:board:a", FORMAT_1]]);
});

test("a damaged board is set aside, a newer one is left alone, and the rest open", async () => {
  const newer = '{"format":2,"shape":"round"}';
  const stored = new Map(
    Object.entries({ "snakes:board:a": '{"form', "snakes:board:b": newer, "snakes:board:c": FORMAT_1 }),
  );
  expect((await openTab(stored)).boards()).toEqual([ATTIC]);
  expect(Object.fromEntries(stored)).toEqual({
    "snakes:damaged:1:snakes:board:a": '{"form',
    "snakes:board:b": newer,
    "snakes:board:c": FORMAT_1,
  });
});

test("two tabs that have not heard from each other both keep their boards", async () => {
  const stored = new Map();
  const one = await openTab(stored);
  const other = await openTab(stored);
  one.change(ATTIC);
  other.change(SOUND);
  expect(new Set((await openTab(stored)).boards())).toEqual(new Set([ATTIC, SOUND]));
});

test("a board that is brought in replaces an empty one, but never a drawn one", async () => {
  const tab = await openTab(new Map());
  tab.rename("Mine");
  tab.addBoard({ ...ATTIC, name: "" });
  expect(tab.boards()).toEqual([{ ...ATTIC, name: "Mine" }]);
  tab.addBoard(SOUND);
  expect(tab.boards()).toHaveLength(2);
  expect(tab.openBoard()).toEqual(SOUND);
});

test("undo takes back a deletion, an import, a whole typed name and an edit, in that order", async () => {
  const stored = new Map();
  const tab = await openTab(stored);
  tab.change(ATTIC);
  for (const name of ["L", "Lo", "Loft"]) tab.rename(name);
  tab.addBoard(SOUND);
  tab.deleteOpen();
  const names = [];
  while (tab.undo()) names.push(tab.openBoard().name);
  expect(names).toEqual(["Sound", "Loft", "Attic", ""]);
  expect(stored.size).toBe(0);
});
