import type { Board, Jump } from "../../game/board.ts";

/** A board file, laid out to be read and edited by hand. */
export function writeBoard({ name, size, world, snakes, ladders }: Board): string {
  const list = (jumps: Jump[]): string => `[${jumps.map(([from, to]) => `[${from}, ${to}]`).join(", ")}]`;
  return `{
  "name": ${JSON.stringify(name)},
  "size": ${size},${world ? `\n  "world": ${JSON.stringify(world)},` : ""}
  "snakes": ${list(snakes)},
  "ladders": ${list(ladders)}
}
`;
}
