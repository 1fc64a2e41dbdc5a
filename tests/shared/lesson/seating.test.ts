import { expect, test } from "vitest";
import { MOST_PUPILS } from "../../../shared/lesson/commands.ts";
import { pupilsAt, seatEveryone, tableForLatecomer, tablesOf } from "../../../shared/lesson/seating.ts";
import { TABLE_ANIMALS } from "../../../shared/lesson/table-animals.ts";

const foxes = (count: number) => Array.from({ length: count }, (_, id) => ({ id, character: "fox", table: null }));

test("any class sits at the fewest tables, as evenly as can be, with no character twice at a table", () => {
  for (let count = 1; count <= MOST_PUPILS; count++) {
    const seated = seatEveryone(foxes(count));
    const tables = tablesOf(seated).map((table) => pupilsAt(seated, table));
    const sizes = tables.map(({ length }) => length);
    expect(tables).toHaveLength(Math.ceil(count / 4));
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    expect(tables.map((table) => new Set(table.map(({ character }) => character)).size)).toEqual(sizes);
  }
  expect(new Set(TABLE_ANIMALS).size).toBe(MOST_PUPILS / 4);
});

test("a latecomer's new table takes the name of one that was emptied", () => {
  expect(tableForLatecomer(seatEveryone(foxes(12)).filter(({ table }) => table !== 1))).toBe(1);
  expect(tableForLatecomer([])).toBe(0);
});
