import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { BOARDS } from "../../../shared/game/boards.ts";
import { ranking } from "../../../shared/game/ranking.ts";
import { SYSTEM_CLOCK } from "../../../shared/referee/clock.ts";
import { anyRules } from "../game/any-rules.ts";
import { human, OPEN, refereeFixture, refused, SPRINT } from "./fixture.ts";

const PLAIN = { name: "Plain", size: 10, snakes: [], ladders: [] };
const MINUTE = 60_000;

test("a last round gives everyone as many turns, under every mix of rules", async () => {
  const calledAt = fc.integer({ min: 0, max: 14 });
  await fc.assert(
    fc.asyncProperty(
      anyRules,
      fc.integer({ min: 2, max: 4 }),
      calledAt,
      fc.boolean(),
      async (rules, players, at, rematch) => {
        const fixture = refereeFixture();
        const room = await fixture.game(Array(players).fill(human()), { board: BOARDS.at(-1).id, rules });
        const playUntil = async (rollNo: number) => {
          for (let view = room.view(); view.phase === "playing" && view.rollNo < rollNo; view = room.view()) {
            await room.must("ann", { type: "roll-for", gameId: view.gameId, rollNo: view.rollNo });
          }
        };
        const finish = async () => {
          await room.must("ann", { type: "last-round" });
          await playUntil(Infinity);
        };
        if (rematch) await finish().then(() => room.must("ann", { type: "rematch" }));
        await playUntil(at);
        await finish();

        const { moves } = room.saved();
        const { squares, winner, first } = room.view();
        const turnsOf = (some) =>
          some.filter(({ seat }, index) => seat !== some[index - 1]?.seat).map(({ seat }) => seat);
        const turns = turnsOf(moves);
        expect(first).toBe(Number(rematch));
        expect(turns).toEqual(turns.map((_, index) => (first + index) % players));
        expect(turns.length % players).toBe(0);
        const firstOnBoard = moves.findIndex(({ to }) => to);
        expect(turnsOf(moves.slice(Math.max(at, firstOnBoard))).length).toBeLessThanOrEqual(players);
        expect(moves.length).toBeGreaterThan(at);
        expect(squares[winner] ?? -1).toBe(Math.max(...squares.map((square) => square ?? -1)));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("of two pieces on the furthest square, the one that got there first wins, with no shortest win", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human("Ann"), human("Ben")], { board: PLAIN });
  for (const die of [1, 2]) await room.roll("ann", die);
  await room.must("ann", { type: "last-round" });
  for (const die of [4, 3]) await room.roll("ann", die);
  expect(room.view()).toMatchObject({ phase: "over", lastRound: true, squares: [5, 5], winner: 0 });
  expect(fixture.store.standings()[0]).toMatchObject({ name: "Ann", wins: 1, shortestWin: null });
  await room.must("ann", { type: "rematch" });
  expect(room.view().lastRound).toBe(false);
});

test("a piece that stays put keeps its lead, 0 is ahead of locked, and locked pieces are placed in the order of play", () => {
  const moves = [
    { seat: 1, from: 95, to: 98 },
    { seat: 0, from: 94, to: 98 },
    { seat: 1, from: 98, to: 98 },
  ];
  expect(ranking({ squares: [98, 98] }, 0, moves)).toEqual([1, 0]);
  expect(ranking({ squares: [null, 0, null] }, 2, [])).toEqual([1, 2, 0]);
});

test("reaching the last square in the last round still wins at once", async () => {
  const room = await refereeFixture().game([human(), human()], { board: SPRINT });
  await room.must("ann", { type: "last-round" });
  await room.roll("ann", 1);
  expect(room.view()).toMatchObject({ phase: "over", winner: 0, rollNo: 1 });
  expect(await room.send("ann", { type: "last-round" })).toEqual(refused("not-playing"));
});

test("the time limit counts only play that is watched, and then calls the last round", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human(), human()], { timeLimit: 300 });
  await fixture.clock.advance(MINUTE + 1);
  await room.must("ann", { type: "pause" });
  expect(room.presence("ann").timeLeft).toEqual({ ms: 4 * MINUTE - 1, running: false });
  await fixture.clock.advance(60 * MINUTE);
  await room.must("ann", { type: "resume" });
  await fixture.clock.advance(MINUTE + 2);
  await room.depart("ann");
  await fixture.clock.advance(60 * MINUTE);
  expect((await room.arrive("ann")).presence.timeLeft).toEqual({ ms: 3 * MINUTE - 3, running: true });
  await fixture.clock.advance(3 * MINUTE - 4);
  expect(room.view().lastRound).toBe(false);
  await fixture.clock.advance(1);
  expect(room.view().lastRound).toBe(true);
  expect(fixture.clock.pending()).toBe(0);
});

test("the time played is on the disk with every roll", async () => {
  const fixture = refereeFixture();
  const room = await fixture.game([human(), human()], { timeLimit: 300 });
  await fixture.clock.advance(4321);
  await room.roll("ann", 2);
  expect(room.saved().room.playedMs).toBe(4321);
});

test("a match goes to the first with two wins, and the next game begins a new one", async () => {
  const room = await refereeFixture().game([human(), human()], { board: SPRINT, match: 2 });
  const scores = [];
  for (let game = 0; game < 4; game++) {
    await room.roll("ann", 1);
    scores.push(
      room
        .view()
        .seats.map(({ score = 0 }) => score)
        .join("-"),
    );
    await room.must("ann", { type: "rematch" });
  }
  expect(scores).toEqual(["1-0", "1-1", "2-1", "0-1"]);
});

test("beside a TV, the first phone leads", async () => {
  const room = await refereeFixture().room([OPEN, OPEN], { tv: true }, "tv");
  for (const phone of ["ann", "ben"]) await room.join(phone);
  expect(await room.send("ben", { type: "start" })).toEqual(refused("not-host"));
  for (const type of ["start", "pause", "resume", "last-round"]) await room.must("ann", { type });
});

test.each([
  ["the timer", () => {}],
  ["a message", (room) => room.arrive("tv")],
])("when %s comes first after a sleep, the player gets a whole countdown", async (_, first) => {
  const fixture = refereeFixture();
  const room = await fixture.game([OPEN, human()], { turnTimer: 15 }, ["ben"]);
  await fixture.clock.advance(14_000);
  await fixture.clock.sleep(MINUTE, () => first(room));
  await fixture.clock.advance(14_999);
  expect(room.view().rollNo).toBe(0);
  await fixture.clock.advance(1);
  expect(room.view().rollNo).toBe(1);
});

test("the system's clock can go back an hour without lengthening a wait, and a sleep is noticed", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [woken, began] = [[], SYSTEM_CLOCK.now()];
  SYSTEM_CLOCK.after(20_000, (hasSlept) => woken.push([SYSTEM_CLOCK.now() - began, hasSlept]));
  vi.setSystemTime(Date.now() - 60 * MINUTE);
  vi.advanceTimersByTime(20_000);
  SYSTEM_CLOCK.after(20_000, (hasSlept) => woken.push([SYSTEM_CLOCK.now() - began, hasSlept]));
  vi.setSystemTime(Date.now() + MINUTE);
  vi.advanceTimersByTime(20_000);
  expect(woken).toEqual([
    [20_000, false],
    [22_000, true],
  ]);
});
