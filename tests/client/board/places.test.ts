import { expect, test } from "vitest";
import { centreOf, distance } from "../../../client/art/geometry.ts";
import { placeOf } from "../../../client/board/places.ts";

/** A piece's counter, as a share of its box. */
const COUNTER = 0.92;

function placesOf(size, squares) {
  const pieces = squares.map((at, seat) => ({ seat, at }));
  return pieces.map((piece) => placeOf(size, piece, pieces));
}

function expectApart(places) {
  for (const [index, a] of places.entries())
    for (const b of places.slice(index + 1))
      expect(distance(a, b)).toBeGreaterThan((COUNTER * (a.scale + b.scale)) / 2);
}

test.each([2, 3, 4])("%i pieces on one square do not overlap", (crowd) => {
  expectApart(placesOf(10, Array(crowd).fill(33)));
});

test.each([1, 2, 3, 4])("%i on a square stand inside it and off its number", (crowd) => {
  const centre = centreOf(10, 33);
  const number = { x: centre.x - 0.28, y: centre.y - 0.33 };
  for (const place of placesOf(10, Array(crowd).fill(33))) {
    expect(Math.max(Math.abs(place.x - centre.x), Math.abs(place.y - centre.y))).toBeLessThan(0.5);
    expect(distance(place, number)).toBeGreaterThan((COUNTER * place.scale) / 2 + 0.1);
  }
});

test("a piece alone on its square keeps its full size, whoever crowds elsewhere", () => {
  expect(placesOf(10, [5, 9, 9, 9])[0]).toEqual(placesOf(10, [5])[0]);
});

test.each([5, 12])("locked and waiting pieces stand apart below a board %i across", (size) => {
  const places = placesOf(size, [null, 0, null, 0]);
  expectApart(places);
  for (const { y, scale } of places) expect(y - scale / 2).toBeGreaterThan(size);
});
