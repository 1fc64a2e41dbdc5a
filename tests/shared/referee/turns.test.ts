import { expect, test } from "vitest";
import { COMPUTER, human, OPEN, refereeFixture, refused, SPRINT } from "./fixture.ts";

const PICK = { rules: { pick: true } };

test("a double tap rolls once, even when it is a six", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human(), COMPUTER]);
  fixture.die.load(6);
  const tap = { type: "roll", ...room.thisRoll() };
  const answers = await Promise.all([room.send("ann", tap), room.send("ann", tap)]);
  expect(answers.map(({ ok }) => ok)).toEqual([true, false]);
  expect(answers[1]).toEqual(refused("stale"));
  expect(room.view()).toMatchObject({ rollNo: 1, turn: 0, squares: [6, 0] });
});

test("nobody rolls out of turn, or in the lobby", async () => {
  const room = await refereeFixture().room([human(), OPEN]);
  await room.join("ben");
  expect(await room.send("ann", { type: "roll", ...room.thisRoll() })).toEqual(refused("not-playing"));
  await room.must("ann", { type: "start" });
  expect(await room.send("ben", { type: "roll", ...room.thisRoll() })).toEqual(refused("not-your-turn"));
});

test("a roll meant for the last game does not count in the next", async () => {
  const room = await refereeFixture().game([human(), COMPUTER]);
  const late = { type: "roll", ...room.thisRoll() };
  await room.must("ann", { type: "reset" });
  await room.must("ann", { type: "start" });
  expect(await room.send("ann", late)).toEqual(refused("stale"));
});

test("New game goes back to the lobby with the same seats, and nothing of the old game", async () => {
  const room = await refereeFixture().game([human("Ann"), OPEN], {}, ["ben"]);
  await room.roll("ann", 4);
  expect(await room.send("ben", { type: "reset" })).toEqual(refused("not-host"));
  await room.must("ann", { type: "reset" });
  expect(room.view()).toMatchObject({ phase: "lobby", squares: [0, 0], rollNo: 0, turn: 0 });
  expect(room.names()).toEqual(["Ann", "ben"]);
  expect((await room.arrive("tv")).moves).toEqual([]);
});

test("each rematch goes straight into play with the next seat, and the room counts the wins", async () => {
  const room = await refereeFixture().game([human(), human()], { board: SPRINT });
  expect(await room.send("ann", { type: "rematch" })).toEqual(refused("not-over"));
  for (const seat of [0, 1, 0]) {
    expect(room.view()).toMatchObject({ phase: "playing", turn: seat, rollNo: 0, winner: null });
    await room.roll("ann", 1);
    expect(room.view()).toMatchObject({ phase: "over", winner: seat });
    expect(await room.send("ann", { type: "roll", ...room.thisRoll() })).toEqual(refused("not-playing"));
    await room.must("ann", { type: "rematch" });
  }
  expect(room.view().seats.map(({ wins }) => wins)).toEqual([2, 1]);
});

test("a pause is saved, and refuses rolls until play resumes", async () => {
  const room = await refereeFixture().game([human(), COMPUTER]);
  await room.must("ann", { type: "pause" });
  expect(room.view().phase).toBe("paused");
  for (const type of ["roll", "roll-for"]) {
    expect(await room.send("ann", { type, ...room.thisRoll() })).toEqual(refused("paused"));
  }
  await room.must("ann", { type: "resume" });
  await room.roll("ann", 2);
  expect(room.view().squares).toEqual([2, 0]);
});

test("the host rolls for someone once, however often they tap", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([OPEN, human()], {}, ["ben"]);
  fixture.die.load(6);
  const tap = { type: "roll-for", ...room.thisRoll() };
  await room.must("ann", tap);
  expect(await room.send("ann", tap)).toEqual(refused("stale"));
  expect(room.saved().moves).toMatchObject([{ seat: 0, die: 6 }]);
});

test("two dice lie on the table until one is picked, and cannot be rolled again", async () => {
  const room = await refereeFixture().game([human(), COMPUTER], PICK);
  const which = room.thisRoll();
  expect(await room.send("ann", { type: "pick", ...which, index: 0 })).toEqual(refused("nothing-to-pick"));
  await room.roll("ann", 6, 2);
  await room.depart("ann");
  expect((await room.arrive("ann")).view).toMatchObject({ dice: [6, 2], rollNo: 0, squares: [0, 0] });
  expect(await room.send("ann", { type: "roll", ...which })).toEqual(refused("stale"));
  await room.must("ann", { type: "pick", ...which, index: 1 });
  expect(room.view()).toMatchObject({ dice: null, rollNo: 1, turn: 1, squares: [2, 0] });
  expect(await room.send("ann", { type: "pick", ...which, index: 0 })).toEqual(refused("stale"));
});

test("doubles pick themselves", async () => {
  const room = await refereeFixture().game([human(), COMPUTER], PICK);
  await room.roll("ann", 3, 3);
  expect(room.view()).toMatchObject({ dice: null, rollNo: 1, squares: [3, 0] });
});

test.each([
  ["simple", "the bigger die", 5],
  ["clever", "the ladder", 38],
])("a %s computer picks %s", async (level, _, square) => {
  const fixture = refereeFixture();
  fixture.die.load(1, 5);
  const room = await fixture.game([{ ...COMPUTER, level }, human()], PICK);
  await fixture.clock.advance(60_000);
  expect(room.view().squares).toEqual([square, 0]);
});

test("an away player picks as the clever computer does", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([OPEN, human()], PICK, ["ben"]);
  fixture.die.load(5, 1);
  await room.depart("ben");
  await fixture.clock.advance(60_000);
  expect(room.view().squares).toEqual([38, 0]);
});

test("a player who comes back to dice that were rolled for them makes the pick", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([OPEN, human()], PICK, ["ben"]);
  fixture.die.load(5, 1);
  await room.depart("ben");
  await fixture.clock.advance(20_000);
  await room.arrive("ben");
  await fixture.clock.advance(60_000);
  expect(room.view()).toMatchObject({ dice: [5, 1], rollNo: 0 });
});
