import { describe, expect, onTestFinished, test } from "vitest";
import { openSession } from "../../../shared/protocol/session.ts";
import { STORES } from "../../server/db/stores.ts";
import { COMPUTER, human, must, OPEN, refereeFixture, refereeOver, refused, SPRINT } from "./fixture.ts";

const MINUTE = 60_000;

const ask = async ({ referee }, device: string, name: string, what = {}) =>
  must(await openSession(referee, { device, isOperator: false }, () => {}).handlers[name](what));

/** Ann and Ben, on their phones, in front of a TV. */
async function onTv(settings = {}, seats = [OPEN, OPEN]) {
  const fixture = refereeFixture();
  const room = await fixture.room(seats, { tv: true, board: SPRINT, ...settings }, "tv");
  for (const phone of ["ann", "ben"]) await room.join(phone, phone);
  return { fixture, room };
}

async function afterAGame(settings = {}) {
  const { fixture, room } = await onTv(settings);
  await room.must("ann", { type: "start" });
  await room.roll("ann", 1);
  return { fixture, room };
}

describe("the clock", () => {
  test("stops while only the TV is there, and until all are back", async () => {
    const { fixture, room } = await onTv({ timeLimit: 300 });
    await room.must("ann", { type: "start" });
    await fixture.clock.advance(4321);
    for (const phone of ["ben", "ann"]) await room.depart(phone);
    const stopped = { ms: 5 * MINUTE - 4321, running: false };
    expect(room.presence("tv").timeLeft).toEqual(stopped);
    await fixture.clock.advance(60 * MINUTE);
    await room.arrive("ann");
    await fixture.clock.advance(60 * MINUTE);
    expect(room.presence("tv").timeLeft).toEqual(stopped);
    await room.arrive("ben");
    expect(room.presence("tv").timeLeft).toEqual({ ...stopped, running: true });
  });

  test("stops at the turn of an absent player whom nobody rolls for", async () => {
    const { fixture, room } = await onTv({ timeLimit: 300, autoRoll: false });
    await room.must("ann", { type: "start" });
    await room.depart("ben");
    await room.roll("ann", 2);
    await fixture.clock.advance(60 * MINUTE);
    expect(room.presence("tv").timeLeft).toEqual({ ms: 5 * MINUTE, running: false });
    fixture.die.load(2);
    await room.must("ann", { type: "roll-for", ...room.thisRoll() });
    expect(room.presence("tv").timeLeft.running).toBe(true);
  });

  test.each([
    [{ timeLimit: 600 }, "playing"],
    [{ timeLimit: 0 }, "playing"],
    [{ timeLimit: 200 }, "over"],
    [{ pace: "fast" }, "over"],
  ])("once it has run out, %o leaves the game %s after the round", async (options, phase) => {
    const fixture = refereeFixture();
    const room = await fixture.game([human(), human()], { timeLimit: 300 });
    await fixture.clock.advance(5 * MINUTE);
    expect(room.view().lastRound).toBe(true);
    await room.must("ann", { type: "adjust", options });
    for (const die of [2, 3]) await room.roll("ann", die);
    expect(room.view().phase).toBe(phase);
  });

  test("last rounds go on until a piece is on the board", async () => {
    const fixture = refereeFixture();
    const room = await fixture.game([human("Ann"), human("Ben")], { rules: { start: "one-or-six" } });
    await room.must("ann", { type: "last-round" });
    for (const die of [2, 3, 2, 1]) await room.roll("ann", die);
    expect(room.view()).toMatchObject({ phase: "playing", squares: [null, 0] });
    for (const die of [2, 2]) await room.roll("ann", die);
    expect(fixture.store.standings()[0]).toMatchObject({ name: "Ben", wins: 1 });
  });
});

describe("after an ending", () => {
  test("a free seat has no record, and a newcomer may take it", async () => {
    const { fixture, room } = await afterAGame();
    const records = () => ask(fixture, "tv", "records:room", { code: room.code });
    expect(await room.send("cy", { type: "sit" })).toEqual(refused("game-under-way"));
    await room.must("ann", { type: "leave" });
    expect(await records()).toMatchObject([null, { name: "ben" }]);
    await room.join("cy", "cy");
    expect(await records()).toMatchObject([null, { name: "ben" }]);
    expect(room.view().formerPlayers).toMatchObject([{ seat: 0, player: { name: "ann", wins: 1 } }]);
    await room.must("cy", { type: "rematch" });
    expect(room.names()).toEqual(["cy", "ben"]);
  });

  test("a room that everyone leaves is a lobby again", async () => {
    const { room } = await afterAGame({ match: 2 });
    for (const phone of ["ann", "ben"]) await room.must(phone, { type: "leave" });
    expect(room.view()).toMatchObject({ phase: "lobby", seats: [OPEN, OPEN], formerPlayers: [] });
  });
});

describe("the leading phone", () => {
  const choice = { type: "choose", board: "pond", rules: { pick: true } };
  const chosen = { board: { id: "pond" }, rules: { pick: true } };

  test("chooses the board and rules in a TV's lobby, but not in play", async () => {
    const { room } = await onTv();
    expect(await room.send("ben", choice)).toEqual(refused("not-host"));
    await room.must("ann", choice);
    expect(room.view()).toMatchObject({ ...chosen, phase: "lobby" });
    await room.must("ann", { type: "start" });
    expect(await room.send("ann", choice)).toEqual(refused("game-under-way"));
  });

  test("adds time in the last round, and changes no other option", async () => {
    const { room } = await onTv({ timeLimit: 300 });
    for (const type of ["start", "last-round"]) await room.must("ann", { type });
    const more = { type: "adjust", options: { timeLimit: 600 } };
    expect(await room.send("ben", more)).toEqual(refused("not-host"));
    expect(await room.send("ann", { ...more, options: { timeLimit: 600, tv: false } })).toEqual(refused("not-host"));
    await room.must("ann", more);
    expect(room.view()).toMatchObject({ timeLimit: 600, lastRound: false, tv: true });
  });

  test("begins the next game on another board, with every seat and score kept", async () => {
    const { room } = await afterAGame({ match: 2 });
    const { seats } = room.view();
    expect(await room.send("ann", { type: "choose", board: "nowhere" })).toEqual(refused("unknown-board"));
    await room.must("ann", choice);
    expect(room.view()).toMatchObject({ ...chosen, phase: "playing", seats, first: 1, rollNo: 0 });
  });

  test("starts without computers, if there are two people", async () => {
    const { room } = await onTv({}, [COMPUTER, OPEN, OPEN, OPEN]);
    await room.must("ben", { type: "leave" });
    expect(await room.send("ann", { type: "start", computers: false })).toEqual(refused("needs-a-human"));
    await room.must("ben", { type: "sit", name: "ben" });
    await room.must("ann", { type: "start", computers: false });
    expect(room.names()).toEqual(["ann", "ben"]);
    await room.roll("ann", 2);
    expect(room.view()).toMatchObject({ squares: [2, 0], turn: 1 });
  });
});

test.each(STORES)(
  "the $name store keeps a match among the saved games until it is won, even if its champion then leaves",
  async (kind) => {
    const medium = kind.medium();
    onTestFinished(medium.close);
    const fixture = refereeOver(medium.open());
    const room = await fixture.game([human(), OPEN], { board: SPRINT, match: 2 }, ["ben"]);
    const { gameId } = room.view();
    await room.roll("ann", 1);
    for (const device of ["ann", "ben"]) expect(medium.open().unfinished(device)).toMatchObject([{ code: room.code }]);
    await room.must("ann", { type: "rematch" });
    expect(room.view().gameId).toBe(`${gameId}~2`);
    await room.roll("ben", 2);
    await room.roll("ann", 1);
    expect(fixture.store.unfinished("ben")).toEqual([]);
    await room.must("ann", { type: "leave" });
    expect(fixture.store.unfinished("ben")).toEqual([]);
  },
);
