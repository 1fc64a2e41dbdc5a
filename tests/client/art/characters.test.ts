import { expect, test } from "vitest";
import { LIKENESSES } from "../../../client/art/characters.ts";
import { pair } from "../../../client/art/drawing.tsx";
import { Character } from "../../../shared/room/looks.ts";

test("every character has an outline and a colour of its own", () => {
  const likenesses = Character.options.map((character) => LIKENESSES[character]);
  const outlines = likenesses.map(({ shape }) => shape.map(([path]) => path).join());
  expect(new Set(outlines).size).toBe(Character.options.length);
  expect(new Set(likenesses.map(({ colour }) => colour)).size).toBe(Character.options.length);
});

test("half a face is mirrored left to right, never top to bottom", () => {
  expect(pair("M2,-3L-4.5,6")).toBe("M2,-3L-4.5,6M -2,-3L 4.5,6");
});
