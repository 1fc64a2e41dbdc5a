import { BOARDS } from "../../shared/game/boards.ts";
import { CLASSIC_RULES } from "../../shared/game/rules.ts";
import { expectedRolls } from "../../shared/odds/length.ts";
import type { Flags } from "./flags.ts";

export const USAGE = `
snakes boards [--json]
  Lists the built-in boards, with the rolls that one piece expects under Classic rules.
`;
export const FLAGS = { json: {} };

export function run({ json }: Flags<typeof FLAGS>): void {
  if (json) {
    console.log(
      JSON.stringify(BOARDS.map(({ id, name, size, snakes, ladders }) => ({ id, name, size, snakes, ladders }))),
    );
    return;
  }
  const header = ["ID", "Name", "Size", "Snakes", "Ladders", "Rolls"];
  const rows = BOARDS.map((board) => [
    board.id,
    board.name,
    `${board.size}x${board.size}`,
    `${board.snakes.length}`,
    `${board.ladders.length}`,
    expectedRolls(board, CLASSIC_RULES).toFixed(1),
  ]);
  const table = [header, ...rows];
  const widths = header.map((_, at) => Math.max(...table.map((row) => row[at]?.length ?? 0)));
  const padded = (cell: string, at: number): string => cell[at < 2 ? "padEnd" : "padStart"](widths[at] ?? 0);
  for (const row of table) console.log(row.map(padded).join("  "));
}
