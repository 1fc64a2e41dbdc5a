import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TILES, themeOf } from "../../../client/board/themes.ts";
import { BOARDS } from "../../../shared/game/boards.ts";

const CSS = readFileSync(new URL("../../../client/art/themes.css", import.meta.url), "utf8");

function luminance(hex) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const [r, g, b] = digits.match(/\w\w/g).map((pair) => ((Number.parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}

test.each(BOARDS)("$name has a theme of its own, with numbers that stand out from every tile", (board) => {
  expect(themeOf(board)).toBe(board.id);
  const block = CSS.split(`.theme-${board.id} {`)[1].split("}")[0];
  const ink = luminance(block.match(/--number: (#\w+)/)?.[1] ?? "#33263b");
  const tiles = [...block.matchAll(/--(?:square|tint-\d): (#\w+)/g)].map(([, hex]) => luminance(hex));
  expect(tiles).toHaveLength(4);
  for (const tile of tiles) expect(Math.max(tile / ink, ink / tile)).toBeGreaterThan(7);
});

test("a home-made board keeps its look while its name is typed", () => {
  expect(themeOf({ name: "Our street" })).toBe(themeOf({ name: "O" }));
  expect(themeOf({ name: "" })).toBe("classic");
});

test("a tile's grain has no absolute step, which would streak across the board", () => {
  for (const [, grain] of Object.values(TILES)) expect(grain).not.toMatch(/[A-Z]/);
});
