import { expect, test } from "vitest";
import { duration, thinkingMs } from "../../../shared/game/beats.ts";
import { COMPUTER, human, OPEN, refereeFixture, SPRINT } from "./fixture.ts";

const HOUR = 3_600_000;

/** Passes `ms`, and checks that the next roll comes at its very end. */
async function expectRollAfter(fixture, room, ms: number) {
  const { rollNo } = room.view();
  await fixture.clock.advance(ms - 1);
  expect(room.view().rollNo).toBe(rollNo);
  await fixture.clock.advance(1);
  expect(room.view().rollNo).toBe(rollNo + 1);
}

async function expectWaiting(fixture, room) {
  const { version } = room.saved().room;
  await fixture.clock.advance(HOUR);
  expect(room.saved().room.version).toBe(version);
  expect(fixture.clock.pending()).toBe(0);
}

const shown = (room) => duration(room.view(), room.saved().moves.at(-1));

/** Ben is first, then Ann, who hosts. */
async function twoDevices(settings = {}) {
  const fixture = refereeFixture();
  fixture.die.load(2, 2, 3, 3, 2, 2);
  return { fixture, room: await fixture.game([OPEN, human()], settings, ["ben"]) };
}

test.each(["calm", "normal", "fast"])(
  "at a %s pace each computer's pause begins after the move before",
  async (pace) => {
    const fixture = refereeFixture();
    const room = await fixture.game([human(), COMPUTER, COMPUTER, COMPUTER], { pace });
    await room.roll("ann", 1, 4, 2, 5);
    for (let seat = 1; seat <= 3; seat++) await expectRollAfter(fixture, room, shown(room) + thinkingMs(pace));
    await expectWaiting(fixture, room);
  },
);

test("a pause, a change of options or a removal does not let a computer outrun the screen", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human(), OPEN], {}, ["ben"]);
  await room.roll("ann", 1);
  await room.must("ann", { type: "remove", seat: 1 });
  await room.must("ann", { type: "pause" });
  await room.must("ann", { type: "resume" });
  await room.must("ann", { type: "adjust", options: { dieStyle: "gems" } });
  await expectRollAfter(fixture, room, shown(room) + thinkingMs("normal"));
});

test.each(["reset", "pause", "delete"])("%s leaves no timer behind", async (type) => {
  const fixture = refereeFixture();
  const room = await fixture.game([COMPUTER, human()]);
  expect(fixture.clock.pending()).toBe(1);
  await room.must("ann", { type });
  expect(fixture.clock.pending()).toBe(0);
});

test("a timer that fires while New game is being saved does not touch the new game", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([COMPUTER, human()]);
  const { save } = fixture.store;
  let finishSaving = () => {};
  fixture.store.save = async (change) => {
    fixture.store.save = save;
    await new Promise((resolve) => {
      finishSaving = resolve;
    });
    await fixture.store.save(change);
  };
  const reset = room.must("ann", { type: "reset" });
  await fixture.clock.advance(thinkingMs("normal"));
  finishSaving();
  await reset;
  await expectWaiting(fixture, room);
  expect(room.view()).toMatchObject({ phase: "lobby", rollNo: 0 });
});

test("a won game has no timer, and a room that nobody watches leaves memory", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human(), COMPUTER], { board: SPRINT, turnTimer: 10 });
  await room.roll("ann", 1);
  expect(fixture.clock.pending()).toBe(0);
  await room.depart("ann");
  expect(fixture.referee.liveRooms()).toEqual([]);
});

test("a game that no seated human is watching waits, and goes on when one is back", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([COMPUTER, human()]);
  await room.arrive("tv");
  await room.depart("ann");
  await expectWaiting(fixture, room);
  await room.arrive("ann");
  await expectRollAfter(fixture, room, thinkingMs("normal"));
});

test("an away player gets one countdown for each absence, and then a computer's pace", async () => {
  const { fixture, room } = await twoDevices();
  await fixture.clock.advance(HOUR);
  await room.depart("ben");
  expect(room.presence("ann")).toMatchObject({ away: [0], countdown: { seat: 0, ms: 20_000 } });
  await expectRollAfter(fixture, room, 20_000);
  await room.roll("ann");
  expect(room.presence("ann").countdown).toBeNull();
  await expectRollAfter(fixture, room, shown(room) + thinkingMs("normal"));

  expect((await room.arrive("ben")).me.seats).toEqual([0]);
  await room.roll("ann");
  await expectWaiting(fixture, room);
  await room.depart("ben");
  await expectRollAfter(fixture, room, 20_000);
});

test("others coming and going do not restart a countdown, and its player's return ends it", async () => {
  const { fixture, room } = await twoDevices();
  await room.depart("ben");
  await fixture.clock.advance(15_000);
  expect((await room.arrive("tv")).presence.countdown).toEqual({ seat: 0, ms: 5000 });
  await room.arrive("ben");
  expect(room.presence("ann")).toMatchObject({ away: [], countdown: null });
  await expectWaiting(fixture, room);
});

test("the host can turn off rolling for away players, even during the countdown", async () => {
  const { fixture, room } = await twoDevices();
  await room.depart("ben");
  await room.must("ann", { type: "adjust", options: { autoRoll: false } });
  expect(room.presence("ann")).toMatchObject({ away: [0], countdown: null });
  await expectWaiting(fixture, room);
});

test("yesterday's game waits for the other child, until the host goes on without them", async () => {
  const { fixture, room } = await twoDevices({ turnTimer: 30 });
  await Promise.all([room.depart("ann"), room.depart("ben")]);
  expect((await room.arrive("ann")).presence).toMatchObject({ held: true, away: [0], countdown: null });
  await expectWaiting(fixture, room);
  await room.must("ann", { type: "go-on" });
  expect(room.presence("ann").held).toBe(false);
  await expectRollAfter(fixture, room, thinkingMs("normal"));
});

test("dice that were rolled for a player before everyone left are not picked for them", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([OPEN, human()], { rules: { pick: true } }, ["ben"]);
  fixture.die.load(2, 3);
  await room.arrive("tv");
  await room.depart("ben");
  await fixture.clock.advance(20_000);
  await room.depart("ann");
  await room.arrive("ann");
  await expectWaiting(fixture, room);
});

test("the turn timer rolls for an idle player, and starts afresh for each turn", async () => {
  const { fixture, room } = await twoDevices({ turnTimer: 30 });
  expect(room.presence("ann").countdown).toEqual({ seat: 0, ms: 30_000 });
  await expectRollAfter(fixture, room, 30_000);
  await expectRollAfter(fixture, room, shown(room) + 30_000);
  await expectRollAfter(fixture, room, shown(room) + 30_000);
});

test("time spent waiting for the others to come back is not taken from the turn timer", async () => {
  const { fixture, room } = await twoDevices({ turnTimer: 30 });
  await Promise.all([room.depart("ann"), room.depart("ben")]);
  await room.arrive("ben");
  await fixture.clock.advance(HOUR);
  await room.arrive("ann");
  await expectRollAfter(fixture, room, 30_000);
});
