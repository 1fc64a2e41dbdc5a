import { expect, test } from "vitest";
import { between, distance, sample, spanOf, spineAt } from "../../../client/art/geometry.ts";
import { keyframes, motionOf } from "../../../client/board/motion.ts";
import { placeInTray, placeOn } from "../../../client/board/places.ts";
import { CLASSIC_BOARD } from "../../../shared/game/boards.ts";

const place = (square) => (square ? placeOn(10, square) : placeInTray(10, 0));
const motion = (kind, from, to) => motionOf(10, { kind, seat: 0, ms: 1000, from, to }, place(from), place(to));
const gap = (point, line) => Math.min(...line.map((other) => distance(point, other)));

test.each([
  ["hop", 0, 1],
  ["hop", 10, 11],
  ["climb", 28, 84],
  ["slide", 87, 24],
  ["bump", 99, 0],
  ["unlock", 0, 0],
  ["locked", 0, 0],
  ["overshoot", 98, 98],
  ["third-six", 40, 40],
])("%s from %i to %i moves the piece, with no jolt at either end", (kind, from, to) => {
  const pose = motion(kind, from, to);
  for (const [share, square] of [
    [0, from],
    [1, to],
  ]) {
    expect(distance(pose(share), place(square))).toBeCloseTo(0);
    expect(pose(share).scale).toBeCloseTo(place(square).scale);
    expect(pose(share).turn % 360).toBeCloseTo(0);
  }
  const frames = keyframes(pose, 1000).map(({ transform }) => transform);
  expect(new Set(frames).size).toBeGreaterThan(20);
  expect(frames.join()).not.toMatch(/NaN|Infinity/);
});

test("a hop rises above both of its squares", () => {
  expect(motion("hop", 4, 5)(0.4).y).toBeLessThan(place(4).y - 0.3);
});

test.each(CLASSIC_BOARD.snakes)("the slide from %i to %i is swallowed, then stays on the spine", (from, to) => {
  const spine = sample(1000, (share) => spineAt(spanOf(10, from, to), share));
  const pose = motion("slide", from, to);
  expect(pose(0.3).scale).toBeCloseTo(0);
  for (const point of sample(40, (share) => pose(0.3 + share * 0.54))) expect(gap(point, spine)).toBeLessThan(0.01);
});

test.each(CLASSIC_BOARD.ladders)("the climb from %i to %i keeps to the ladder and rests on the way", (from, to) => {
  const span = spanOf(10, from, to);
  const ladder = sample(1000, (share) => between(span.from, span.to, share));
  const poses = sample(200, (share) => motion("climb", from, to)(0.1 + share * 0.74));
  for (const pose of poses) expect(gap(pose, ladder)).toBeLessThan(0.01);
  const rests = poses.filter((pose, index) => index && pose.y === poses[index - 1].y);
  expect(new Set(rests.map(({ y }) => y)).size).toBeGreaterThanOrEqual(2);
});
