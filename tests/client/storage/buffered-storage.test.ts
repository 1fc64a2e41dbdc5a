import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { bufferedStorage } from "../../../client/storage/buffered-storage.ts";
import { asideKey, keysUnder, readStored } from "../../../client/storage/key-value.ts";

/** A browser's storage with room for `room` characters of values. */
function cramped(room: number, contents = {}) {
  const kept = new Map(Object.entries(contents));
  const real = {
    room,
    get length() {
      return kept.size;
    },
    key: (index) => [...kept.keys()][index] ?? null,
    getItem: (key) => kept.get(key) ?? null,
    removeItem: (key) => void kept.delete(key),
    setItem(key, text) {
      if ([...new Map(kept).set(key, text).values()].join("").length > real.room) throw new Error("Quota exceeded");
      kept.set(key, text);
    },
  };
  const onFull = vi.fn();
  return { real, onFull, shelf: bufferedStorage(real, onFull), kept: () => Object.fromEntries(kept) };
}

test("with no storage at all, it keeps everything in memory", () => {
  const shelf = bufferedStorage(null, () => {});
  shelf.setItem("game:a", "1");
  shelf.setItem("game:b", "2");
  shelf.removeItem("game:a");
  expect(keysUnder(shelf, "game:")).toEqual(["game:b"]);
  expect([shelf.getItem("game:a"), shelf.getItem("game:b")]).toEqual([null, "2"]);
});

test("what does not fit is read and listed as if it had, and the older copy stays", () => {
  const { shelf, kept, onFull } = cramped(4, { "game:a": "old" });
  shelf.setItem("game:a", "newer");
  shelf.setItem("game:b", "other");
  expect(onFull).toHaveBeenLastCalledWith(true);
  expect(keysUnder(shelf, "game:").map((key) => shelf.getItem(key))).toEqual(["newer", "other"]);
  expect(kept()).toEqual({ "game:a": "old" });
});

test("deleting something makes room for what was waiting", () => {
  const { shelf, kept, onFull } = cramped(5, { old: "12345" });
  shelf.setItem("new", "abc");
  shelf.removeItem("old");
  expect(kept()).toEqual({ new: "abc" });
  expect(onFull).toHaveBeenLastCalledWith(false);
});

test("a finished game is never kept ahead of its result", () => {
  const { shelf, real, kept } = cramped(0);
  shelf.setItem("game", "playing");
  shelf.setItem("result", "Ada won");
  real.room = 5;
  shelf.setItem("game", "over");
  expect(kept()).toEqual({});
  real.room = 20;
  shelf.setItem("sound", "on");
  expect(kept()).toEqual({ result: "Ada won", game: "over", sound: "on" });
});

test("damaged text is neither removed nor replaced until its copy is safe", () => {
  const { shelf, real, kept } = cramped(6, { game: "{torn" });
  expect(readStored(shelf, "game", z.number(), () => {})).toBeUndefined();
  shelf.setItem("game", "1");
  expect(kept()).toEqual({ game: "{torn" });
  real.room = 20;
  shelf.setItem("game", "2");
  expect(kept()).toEqual({ [asideKey("game")]: "{torn", game: "2" });
});

test("damage in the same place twice keeps both copies, and is reported each time", () => {
  const { shelf, kept } = cramped(100);
  const onDamaged = vi.fn();
  for (const text of ["{torn", '"not a number"']) {
    shelf.setItem("game", text);
    readStored(shelf, "game", z.number(), onDamaged);
  }
  expect(Object.values(kept())).toEqual(["{torn", '"not a number"']);
  expect(shelf.getItem("game")).toBeNull();
  expect(onDamaged).toHaveBeenCalledTimes(2);
});
