import { expect, test, vi } from "vitest";
import { COMPUTER, human, must, refereeFixture, refused, SPRINT } from "./fixture.ts";

const ANN = { device: "ann", isOperator: false };
const failing = (fixture) => vi.spyOn(fixture.store, "save").mockRejectedValue(new Error("disk full"));

test("a repeated request makes one room, even while the first is being saved", async () => {
  const { referee } = refereeFixture();
  const plan = { requestId: "once", seats: [human(), COMPUTER] };
  const [first, second] = await Promise.all([referee.create(ANN, plan), referee.create(ANN, plan)]);
  expect(second).toEqual(first);
  expect(await referee.create(ANN, plan)).toEqual(first);
  expect(must(await referee.create({ ...ANN, device: "ben" }, plan))).not.toEqual(must(first));
});

test.each([
  ["a move", {}, { rollNo: 1, squares: [2, 0] }],
  ["a pair of dice", { pick: true }, { dice: [2, 3] }],
])("%s is in the store before anyone is told, and told before it is acknowledged", async (_, rules, expected) => {
  const fixture = refereeFixture();
  const room = await fixture.game([human(), human()], { rules });
  const stored = [];
  await fixture.referee.watch(
    { device: "tv", send: (name) => name === "room:diff" && stored.push(room.view()) },
    room.code,
  );
  await room.roll("ann", 2, 3);
  expect(stored).toMatchObject([expected]);
});

test("a roll that cannot be saved is refused and never shown, and everyone is told why", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human(), human()], { board: SPRINT });
  await room.arrive("tv");
  const disk = failing(fixture);
  fixture.die.load(1);
  expect(await room.send("ann", { type: "roll", ...room.thisRoll() })).toEqual(refused("not-saved"));
  expect(room.heard("tv", "room:diff")).toEqual([]);
  expect(room.presence("tv").cannotSave).toBe(true);
  expect((await room.arrive("ben")).view).toMatchObject({ rollNo: 0, winner: null });

  disk.mockRestore();
  await room.roll("ann", 2);
  expect(room.presence("tv").cannotSave).toBe(false);
  expect(room.saved().moves).toMatchObject([{ die: 2 }]);
  expect(fixture.store.standings()).toEqual([]);
});

test("a computer whose roll cannot be saved tries every two seconds, and the fault is reported once", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([COMPUTER, human()], { pace: "instant" });
  fixture.die.load(2, 2, 2, 2, 2, 2, 2);
  const disk = failing(fixture);
  await fixture.clock.advance(10_000);
  expect(disk).toHaveBeenCalledTimes(6);
  expect(fixture.errors).toHaveLength(1);
  disk.mockRestore();
  await fixture.clock.advance(2000);
  expect(room.view().squares).toEqual([2, 0]);
});

test("a room that could not be saved is refused, and the same request makes it later", async () => {
  const fixture = refereeFixture();
  const plan = { requestId: "once", seats: [human(), COMPUTER] };
  const disk = failing(fixture);
  expect(await fixture.referee.create(ANN, plan)).toEqual(refused("not-saved"));
  disk.mockRestore();
  expect(fixture.store.has(must(await fixture.referee.create(ANN, plan)).code)).toBe(true);
});

test("a page that throws stops neither the other pages nor the computer", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human(), COMPUTER]);
  await fixture.referee.watch({ device: "broken", send: () => expect.fail("a fault in a screen") }, room.code);
  await room.arrive("tv");
  await room.roll("ann", 2, 3);
  await fixture.clock.advance(60_000);
  expect(room.heard("tv", "room:diff").map(({ move }) => move.die)).toEqual([2, 3]);
  expect(fixture.errors).toHaveLength(2);
});

test("settings that could not be loaded again are never saved", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human(), COMPUTER], { pace: undefined, rules: { pick: undefined } });
  await room.must("ann", { type: "adjust", options: { dieStyle: undefined } });
  expect(room.view()).toMatchObject({ pace: "normal", dieStyle: "pips", rules: { pick: false } });
  expect(await room.send("ann", { type: "adjust", options: { turnTimer: Number.NaN } })).toEqual(
    refused("bad-request"),
  );
  const board = { ...SPRINT, name: "x".repeat(61) };
  expect(await fixture.create("ann", [human(), COMPUTER], { board })).toEqual(refused("bad-request"));
});

test("a deleted room tells its watchers, and refuses what was queued behind", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human(), COMPUTER]);
  const roll = { type: "roll", ...room.thisRoll() };
  const [, rolled] = await Promise.all([room.must("ann", { type: "delete" }), room.send("ann", roll)]);
  expect(rolled).toEqual(refused("no-such-room"));
  expect(room.heard("ann", "room:gone")).toEqual([{ code: room.code, reason: "no-such-room" }]);
  expect(fixture.referee.liveRooms()).toEqual([]);
});
