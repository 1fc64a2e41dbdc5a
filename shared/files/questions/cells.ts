import { numberOf } from "./headings.ts";
import type { Options } from "./keys.ts";
import type { Layout, Role, TableRow } from "./reading.ts";

/** The cells of a row that have one role, by their numbers. */
export type CellReader = (row: TableRow, role: Role) => Options;

/** "Answer 2" is the second wherever its column stands. Without such headings, columns count from the left. */
export function cellReader({ columns, headings }: Omit<Layout, "samples">): CellReader {
  const places = new Map<Role | null, [number: number, column: number][]>();
  for (const role of new Set(columns)) {
    const own = columns.flatMap((each, column) => (each === role ? column : []));
    const numbers = own.map((column) => numberOf(headings?.cells[column] ?? ""));
    const areNumbered = !numbers.includes(undefined) && new Set(numbers).size === own.length;
    const numbered = own.map((column, index): [number, number] => [
      areNumbered ? (numbers[index] as number) : index + 1,
      column,
    ]);
    places.set(
      role,
      numbered.sort(([one], [other]) => one - other),
    );
  }
  return ({ cells }, role) =>
    new Map(places.get(role)?.flatMap(([number, column]) => (cells[column] ? [[number, cells[column]] as const] : [])));
}

export function filledCount({ cells }: TableRow): number {
  return cells.filter(Boolean).length;
}

/** Whether more than half of the items pass. */
export function most<Item>(items: readonly Item[], passes: (item: Item) => unknown): boolean {
  return items.filter(passes).length > items.length / 2;
}
