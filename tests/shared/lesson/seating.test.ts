import { expect, test } from "vitest";
import { MOST_PUPILS } from "../../../shared/lesson/commands.ts";
import { pupilsAt, seatEveryone, tableForLatecomers, tablesOf } from "../../../shared/lesson/seating.ts";
import { TABLE_ANIMALS } from "../../../shared/lesson/table-animals.ts";

const foxes = (count: number, sharing = 1) =>
  Array.from({ length: count }, (_, id) => ({ id, device: Math.floor(id / sharing), character: "fox", table: null }));

test("any class sits at the fewest tables, as evenly as can be, with no character twice at a table", () => {
  for (let count = 1; count <= MOST_PUPILS; count++) {
    const seated = seatEveryone(foxes(count));
    const tables = tablesOf(seated).map((table) => pupilsAt(seated, table));
    const sizes = tables.map(({ length }) => length);
    expect(tables).toHaveLength(Math.ceil(count / 4));
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    expect(tables.map((table) => new Set(table.map(({ character }) => character)).size)).toEqual(sizes);
  }
});

test.each([2, 3, 4])("%i to a device sit together, and there are tables enough", (sharing) => {
  for (let count = 1; count <= MOST_PUPILS; count++) {
    const seated = seatEveryone(foxes(count, sharing));
    expect(new Set(seated.map(({ device, table }) => `${device} ${table}`)).size).toBe(Math.ceil(count / sharing));
    for (const table of tablesOf(seated)) expect(pupilsAt(seated, table).length).toBeLessThanOrEqual(4);
    expect(tablesOf(seated).length).toBeLessThanOrEqual(Math.ceil(count / (sharing === 3 ? 3 : 4)));
  }
  expect(new Set(TABLE_ANIMALS).size).toBe(MOST_PUPILS / 3);
});

test("a latecomer's new table takes the name of one that was emptied", () => {
  expect(
    tableForLatecomers(
      seatEveryone(foxes(12)).filter(({ table }) => table !== 1),
      1,
    ),
  ).toBe(1);
  expect(tableForLatecomers([], 1)).toBe(0);
});
