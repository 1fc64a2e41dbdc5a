import { expect, test } from "vitest";
import { between, distance, sample, spanOf, spineAt } from "../../../client/art/geometry.ts";
import { keyframes, motionOf, RIDER } from "../../../client/board/motion.ts";
import { placeInTray, placeOn } from "../../../client/board/places.ts";
import { JUMP_SHARES } from "../../../shared/game/beats.ts";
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

const { setsOff, arrives } = JUMP_SHARES;
const ride = (pose) => sample(200, (share) => pose(setsOff + share * (arrives - setsOff - 0.001)));
const feetOf = ({ x, y }) => ({ x, y: y + RIDER.lift });

test.each(CLASSIC_BOARD.snakes)("the slide from %i to %i shows the snake's face, then rides its back", (from, to) => {
  const span = spanOf(10, from, to);
  const spine = sample(1000, (share) => spineAt(span, share));
  const pose = motion("slide", from, to);
  expect(distance(pose(setsOff / 2), span.from)).toBeGreaterThan(0.8);
  for (const point of ride(pose)) expect(gap(feetOf(point), spine)).toBeLessThan(0.01);
});

test("a piece that starts back from a snake at the edge stays on the board", () => {
  expect(motion("slide", 90, 68)(setsOff / 2).x).toBeLessThan(10);
  expect(motion("slide", 81, 63)(setsOff / 2).x).toBeGreaterThan(0);
});

test.each(CLASSIC_BOARD.ladders)(
  "the climb from %i to %i crouches, keeps to the ladder and rests on the way",
  (from, to) => {
    const span = spanOf(10, from, to);
    const ladder = sample(1000, (share) => between(span.from, span.to, share));
    expect(motion("climb", from, to)(setsOff * 0.55).squash).toBeGreaterThan(0.2);
    const poses = ride(motion("climb", from, to));
    for (const pose of poses) expect(gap(feetOf(pose), ladder)).toBeLessThan(0.01);
    const rests = poses.filter((pose, index) => index && pose.y === poses[index - 1].y);
    expect(new Set(rests.map(({ y }) => y)).size).toBeGreaterThanOrEqual(2);
  },
);

test.each([
  ["climb", 28, 84],
  ["slide", 87, 24],
])("the three parts of a %s join with no jolt", (kind, from, to) => {
  const pose = motion(kind, from, to);
  for (const join of [setsOff, arrives]) expect(distance(pose(join - 1e-6), pose(join))).toBeCloseTo(0);
});
