import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { LocalLibrary } from "../../../client/backend/local-library.ts";
import { keysUnder } from "../../../client/storage/key-value.ts";
import { localMedium } from "../../server/db/stores.ts";

const FORMAT_1 = readFileSync("tests/fixtures/own-board-1.txt", "utf8").trim();

test("a board of format 1 opens, and is written back as it was", async () => {
  const { storage } = localMedium();
  storage.setItem("snakes:board:a", FORMAT_1);
  const library = new LocalLibrary(storage, () => expect.fail("It was taken for damaged."));
  const [item] = library.items("board");
  expect(item).toMatchObject({ id: "a", changedAt: 1798194600000, value: { name: "Attic", ladders: [[4, 20]] } });
  await library.put("", { ...item, id: "b" });
  expect(storage.getItem("snakes:board:b")).toBe(FORMAT_1);
});

test("a damaged board is set aside, and a newer one is left where it is", () => {
  const { storage } = localMedium();
  storage.setItem("snakes:board:a", FORMAT_1.slice(0, -5));
  storage.setItem("snakes:board:b", FORMAT_1.replace('"format":1', '"format":2'));
  const onDamaged = vi.fn();
  expect(new LocalLibrary(storage, onDamaged).items("board")).toEqual([]);
  expect(keysUnder(storage, "")).toEqual(["snakes:board:b", "snakes:damaged:1:snakes:board:a"]);
  expect(onDamaged).toHaveBeenCalled();
});

test("two tabs that have not heard from each other both keep their boards", async () => {
  const { storage } = localMedium();
  const [one, other] = [new LocalLibrary(storage, () => {}), new LocalLibrary(storage, () => {})];
  const item = { kind: "board", changedAt: 1, value: JSON.parse(FORMAT_1).board };
  await one.put("", { ...item, id: "a" });
  await other.put("", { ...item, id: "b" });
  expect(one.items("board").map(({ id }) => id)).toEqual(["a", "b"]);
});
