import { expect, test } from "vitest";
import { followRoom } from "../../../shared/protocol/follower.ts";
import { createEmitter } from "../../../shared/protocol/link.ts";
import { fakeClock } from "../../support/clock.ts";
import { human, refereeFixture, refused } from "../referee/fixture.ts";

/** A follower on a line that the test works by hand, with what a real room said over three rolls and a reset. */
async function following(typed = (code: string) => code) {
  const room = await refereeFixture().game([human(), human()]);
  const snapshots = [await room.arrive("tv")];
  for (const die of [2, 3, 4, 0]) {
    await (die ? room.roll("ann", die) : room.must("ann", { type: "reset" }));
    snapshots.push(await room.arrive(`after ${die}`));
  }
  const { on, emit } = createEmitter();
  const clock = fakeClock();
  const asked = [];
  const shown = [];
  const request = (name) => new Promise((answer) => name === "room:watch" && asked.push(answer));
  const page = {
    code: room.code,
    diffs: room.heard("tv", "room:diff"),
    snapshots,
    emit,
    clock,
    asked,
    shown,
    onShown: () => {},
    rolls: () => shown.map(({ value }) => value.moves.length),
    async answer(result, which = asked.length - 1) {
      asked[which](typeof result === "number" ? { ok: true, value: snapshots[result] } : result);
      await clock.advance(0);
    },
    follower: followRoom({ on, request }, clock, typed(room.code), (result) => {
      shown.push(result);
      page.onShown();
    }),
  };
  return page;
}

test("diffs in order lead to the server's own snapshots, into a new game too", async () => {
  const page = await following();
  await page.answer(0);
  for (const diff of page.diffs) page.emit("room:diff", diff);
  expect(page.shown.map(({ value }) => value)).toEqual(page.snapshots);
  expect(page.asked).toHaveLength(1);
});

test("a code typed in small letters follows the same room", async () => {
  const page = await following((code) => ` ${code.toLowerCase()}`);
  await page.answer(0);
  page.emit("room:diff", page.diffs[0]);
  expect(page.rolls()).toEqual([0, 1]);
});

test("a repeated diff, and another room's, change nothing", async () => {
  const page = await following();
  await page.answer(0);
  for (const diff of [page.diffs[0], page.diffs[0], { ...page.diffs[1], code: "ELSE" }]) page.emit("room:diff", diff);
  expect(page.rolls()).toEqual([0, 1]);
  expect(page.asked).toHaveLength(1);
});

test.each([
  ["a gap", ({ diffs }) => ["room:diff", diffs[1]]],
  ["a gap of one change that was no move", ({ diffs }) => ["room:diff", { ...diffs[0], from: diffs[0].to, to: 99 }]],
  ["a diff without its move", ({ diffs }) => ["room:diff", { ...diffs[0], move: undefined }]],
  [
    "a diff that makes no sense once merged",
    ({ diffs }) => ["room:diff", { ...diffs[0], changed: { rollNo: 1, squares: [1, 2, 3] } }],
  ],
  ["word that the copy may be stale", () => ["stale", undefined]],
  ["a reconnection", () => ["connection", "online"]],
])("%s brings a new snapshot", async (_, event) => {
  const page = await following();
  await page.answer(0);
  page.emit(...event(page));
  expect(page.asked).toHaveLength(2);
  await page.answer(2);
  expect(page.rolls()).toEqual([0, 2]);
});

test("diffs that overtake a snapshot are applied after it, unless it holds them already", async () => {
  const page = await following();
  for (const diff of page.diffs.slice(0, 3)) page.emit("room:diff", diff);
  await page.answer(1);
  expect(page.rolls()).toEqual([1, 2, 3]);
});

test("a late answer to an earlier request does not turn the game back", async () => {
  const page = await following();
  page.follower.resync();
  await page.answer(2, 1);
  await page.answer(0, 0);
  expect(page.rolls()).toEqual([2]);
});

test("a passing refusal is tried again, and a lasting one is shown", async () => {
  const page = await following();
  await page.answer(refused("offline"));
  await page.clock.advance(1000);
  expect(page.asked).toHaveLength(2);
  await page.answer(refused("damaged"));
  expect(page.shown).toEqual([refused("damaged")]);
  expect(page.clock.pending()).toBe(0);
});

test("a room that has gone to another tab is not taken back by a retry", async () => {
  const page = await following();
  await page.answer(refused("too-fast"));
  page.emit("room:gone", { code: page.code, reason: "open-elsewhere" });
  await page.clock.advance(5000);
  expect(page.asked).toHaveLength(1);
  expect(page.shown).toEqual([refused("open-elsewhere")]);
});

test("a follower that is stopped while catching up shows and asks nothing more", async () => {
  const page = await following();
  page.onShown = page.follower.stop;
  for (const diff of [page.diffs[0], page.diffs[2]]) page.emit("room:diff", diff);
  await page.answer(0);
  expect(page.rolls()).toEqual([0]);
  expect(page.asked).toHaveLength(1);
});
