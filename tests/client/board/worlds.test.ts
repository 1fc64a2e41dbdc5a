import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { PLAIN_WORLD } from "../../../client/art/world.ts";
import { coloursOf, loadWorld, worldIdOf } from "../../../client/board/worlds.ts";
import { BOARDS } from "../../../shared/game/boards.ts";

/** The dimmest of the colours in which the page writes on its backdrop. */
const CHALK_SOFT = "#cfe5da";

function luminance(hex) {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const [r, g, b] = digits.match(/\w\w/g).map((pair) => ((Number.parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}

const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
const worlds = await Promise.all(BOARDS.map(async ({ id }) => ({ id, ...(await loadWorld(id)) })));

test("every built-in board has a world, and every world a board", () => {
  const files = readdirSync(new URL("../../../client/art/worlds", import.meta.url));
  expect(files.sort()).toEqual(BOARDS.map(({ id }) => `${id}.ts`).sort());
  expect(BOARDS.map(worldIdOf)).toEqual(BOARDS.map(({ id }) => id));
});

test.each(["scene", "goal", "snake", "ladder"])("no two worlds share a %s", (part) => {
  const drawn = worlds.map((world) => JSON.stringify(world[part]) + (world[part].draw ?? ""));
  expect(new Set(drawn).size).toBe(BOARDS.length);
});

test.each([...worlds, { id: "plain", ...PLAIN_WORLD }])("numbers and the page's text stand out in $id", (world) => {
  const colours = coloursOf(world);
  expect(contrast(colours["--number"], colours["--halo"])).toBeGreaterThan(7);
  expect(contrast(CHALK_SOFT, world.dusk)).toBeGreaterThan(4.5);
});

test.each(worlds)("the scene of $id fits in a CSS url, and its snakes can be bent", ({ scene, snake }) => {
  expect(scene).not.toMatch(/["%\n]|NaN|undefined/);
  const { patterns, fins = [], wings = [], collar = [] } = snake;
  for (const [path] of [...patterns.flat(), ...fins, ...wings, ...collar]) {
    expect(path).toMatch(/^([MLQCz ]|-?[\d.]+,-?[\d.]+)+$/);
  }
});

test("an own board wears the world that it names", () => {
  expect(worldIdOf({ name: "Our street", world: "toybox" })).toBe("toybox");
});

test("an own board that names no known world keeps the one of its initial", () => {
  expect(["O", "Our street", "My board", ""].map((name) => worldIdOf({ name }))).toEqual([
    "volcano",
    "volcano",
    "classic",
    "classic",
  ]);
  expect(worldIdOf({ name: "Our street", world: "../world" })).toBe("volcano");
});
