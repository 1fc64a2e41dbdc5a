import { expect, test } from "vitest";
import { addressAt, codeIn, placeAt } from "../../../client/browser/address.ts";

test.each([
  "bcdf",
  " b c-d f ",
  "http://192.168.1.5:4100/r/BCDF",
  " HTTP://SNAKES.LOCAL:4100/R/BCDF/ ",
  "snakes.local:4100/bcdf",
  "http://snakes.local/BCDF/",
  "http://snakes.local/r/BCDF#big",
  "http://snakes.local/r/BCDF?from=chat",
  "https://r/r/BCDF",
  "(http://snakes.local/r/BCDF).",
  "snakes.local/bcdf!",
  "BCDF۔",
])("%j is the code BCDF", (typed) => {
  expect(codeIn(typed)).toBe("BCDF");
});

test.each([
  "/r/BCDF",
  "/r/BCDF/",
  "/R/bcdf",
  "/BCDF",
  "/bcdf/",
  "/r/BC%20DF",
  "/r/BCDF.",
  "/r/BCDF),",
  "/r/BCDF%E0%A5%A4",
])("%s opens the room", (path) => {
  expect(addressAt(placeAt(path, ""), true)).toBe("/r/BCDF");
});

test.each([
  { screen: "home" },
  { screen: "tv" },
  { screen: "boards" },
  { screen: "room", code: "BCDF" },
  { screen: "room", code: "BCDF", layout: "display" },
  { screen: "room", code: "BCDF", page: "change" },
  { screen: "room", code: "BCDF", page: "boards" },
  { screen: "teach", code: "BCDF" },
])("%j is found again by its address, on a server and on disk", (place) => {
  const hosted = new URL(addressAt(place, true), "http://game.local");
  expect(placeAt(hosted.pathname, hosted.hash)).toEqual(place);
  expect(placeAt("", new URL(addressAt(place, false), "file:///game.html").hash)).toEqual(place);
});
