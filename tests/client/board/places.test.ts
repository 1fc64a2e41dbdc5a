import { expect, test } from "vitest";
import { centreOf, distance } from "../../../client/art/geometry.ts";
import { placeOf } from "../../../client/board/places.ts";

/** The part of a piece that tells who it is. */
const faceOf = ({ x, y, scale }) => ({ x, y: y - 0.12 * scale, radius: 0.27 * scale });

function placesOf(size, squares) {
  const pieces = squares.map((at, seat) => ({ seat, at }));
  return pieces.map((piece) => placeOf(size, piece, pieces));
}

function expectApart(places) {
  const faces = places.map(faceOf);
  for (const [index, a] of faces.entries())
    for (const b of faces.slice(index + 1)) expect(distance(a, b)).toBeGreaterThan(a.radius + b.radius);
}

test.each([2, 3, 4])("%i pieces on one square each show a whole face", (crowd) => {
  for (const size of [5, 12]) expectApart(placesOf(size, Array(crowd).fill(13)));
});

test.each([1, 2, 3, 4])("%i on a square stand inside it, with their faces off its number", (crowd) => {
  const centre = centreOf(10, 33);
  const number = { x: centre.x - 0.28, y: centre.y - 0.33 };
  for (const place of placesOf(10, Array(crowd).fill(33))) {
    expect(Math.max(Math.abs(place.x - centre.x), Math.abs(place.y - centre.y))).toBeLessThan(0.5);
    expect(distance(faceOf(place), number)).toBeGreaterThan(faceOf(place).radius + 0.1);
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
