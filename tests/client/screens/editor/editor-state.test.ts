import { expect, test, vi } from "vitest";
import { observable } from "../../../../client/browser/observable.ts";
import { EditorState } from "../../../../client/screens/editor/editor-state.ts";
import { accept, refuse } from "../../../../shared/room/result.ts";

const ATTIC = { name: "Attic", size: 6, snakes: [[30, 4]], ladders: [[4, 20]] };
const SOUND = { name: "Sound", size: 5, snakes: [[17, 8]], ladders: [] };

function library() {
  const items = observable([]);
  const without = (id) => items.get().filter((item) => item.id !== id);
  let changedAt = 0;
  return {
    items,
    values: () => items.get().map(({ value }) => value),
    delete: (id) => items.set(without(id)),
    put(id, value) {
      items.set([...without(id), { id, changedAt: ++changedAt, value: structuredClone(value) }]);
      return accept(null);
    },
  };
}

function namesOnTheWay(tab, way) {
  const names = [];
  while (tab.step(way) === "done") names.push(tab.board.name);
  return names;
}

test("a board that is brought in replaces an empty one, but never a drawn one", () => {
  const boards = library();
  const tab = new EditorState(boards);
  tab.set("name", "Mine");
  tab.set("world", "space");
  tab.add({ ...ATTIC, name: "" });
  expect(boards.values()).toEqual([{ ...ATTIC, name: "Mine", world: "space" }]);
  tab.add(SOUND);
  expect(boards.values()).toHaveLength(2);
  expect(tab.board).toEqual(SOUND);
});

test("undo takes back a deletion, an import, a whole typed name and an edit, and redo makes them again", () => {
  const boards = library();
  const tab = new EditorState(boards);
  tab.change(ATTIC);
  for (const name of ["L", "Lo", "Loft"]) tab.set("name", name);
  tab.add(SOUND);
  tab.deleteOpen();
  expect(namesOnTheWay(tab, "undo")).toEqual(["Sound", "Loft", "Attic", ""]);
  expect(boards.values()).toEqual([]);
  expect(namesOnTheWay(tab, "redo")).toEqual(["Attic", "Loft", "Sound", "Loft"]);
  expect(boards.values()).toEqual([{ ...ATTIC, name: "Loft" }]);
});

test("undo after New board brings the previous board back whole, and a change then ends redo", () => {
  const tab = new EditorState(library());
  tab.change(ATTIC);
  tab.open();
  expect(tab.isEmpty).toBe(true);
  tab.step("undo");
  expect(tab.board).toEqual(ATTIC);
  tab.change(SOUND);
  expect(tab.step("redo")).toBe("nothing");
});

test.each(["undo", "redo"])("%s leaves alone what another tab has done since", (way) => {
  const boards = library();
  const one = new EditorState(boards);
  one.change(ATTIC);
  one.change(SOUND);
  if (way === "redo") one.step("undo");
  const other = new EditorState(boards);
  other.set("name", "Theirs");
  const theirs = other.board;
  expect([one.step(way), one.step(way)]).toEqual(["overtaken", "nothing"]);
  expect(boards.values()).toEqual([theirs]);
});

test("a change that the library refuses is told, and is no step", () => {
  const onRefusal = vi.fn();
  const tab = new EditorState({ ...library(), put: () => refuse("too-many") }, onRefusal);
  tab.change(ATTIC);
  expect(onRefusal).toHaveBeenCalledWith("too-many");
  expect(tab.step("undo")).toBe("nothing");
});
