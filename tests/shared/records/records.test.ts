import { expect, test } from "vitest";
import { COMPUTER, human, refereeFixture, SPRINT } from "../referee/fixture.ts";

/** A hot-seat game that seat `winner` wins with its first roll, or else with its second. */
async function played(fixture, names: (string | undefined)[], winner: number, { slowly = false, device = "ann" } = {}) {
  const room = await fixture.room(names.map(human), { board: SPRINT }, device);
  await room.must(device, { type: "start" });
  const firstRound = slowly ? names.map(() => 2) : [];
  for (const die of [...firstRound, ...Array(winner).fill(2), slowly ? 3 : 1]) await room.roll(device, die);
  expect(room.view().winner).toBe(winner);
  return room;
}

const scores = (lines) => lines.map(({ name, wins, losses }) => `${name} ${wins}-${losses}`);

test("one child has one line, whatever the case, spaces or Unicode form of the name", async () => {
  const fixture = refereeFixture();
  await played(fixture, ["Sam", "Zoë"], 0);
  await played(fixture, ["sam ", "Zoe\u0308"], 0, { device: "tablet" });
  await played(fixture, ["SAM", "ＺＯË"], 1);
  expect(scores(fixture.store.standings())).toEqual(["SAM 2-1", "ＺＯË 1-2"]);
});

test("a streak ends with a loss, and the best one stays", async () => {
  const fixture = refereeFixture();
  for (const winner of [0, 0, 0, 1, 0]) await played(fixture, ["Ann", "Ben"], winner);
  expect(fixture.store.standings()).toMatchObject([
    { name: "Ann", streak: 1, bestStreak: 3 },
    { name: "Ben", streak: 0, bestStreak: 1 },
  ]);
});

test("the shortest win counts the winner's own rolls", async () => {
  const fixture = refereeFixture();
  const shortest = () => fixture.store.standings().map(({ shortestWin }) => shortestWin);
  await played(fixture, ["Ann", "Ben"], 1, { slowly: true });
  expect(shortest()).toEqual([2, null]);
  await played(fixture, ["Ann", "Ben"], 1);
  await played(fixture, ["Ann", "Ben"], 1, { slowly: true });
  expect(shortest()).toEqual([1, null]);
});

test("head-to-head counts only the games that one of the two won", async () => {
  const fixture = refereeFixture();
  for (const winner of [0, 0, 1]) await played(fixture, ["Ann", "Ben", "Cy"], winner);
  expect(scores(fixture.store.record("name:ann").rivals)).toEqual(["Ben 2-1", "Cy 2-0"]);
  expect(scores(fixture.store.record("name:cy").rivals)).toEqual(["Ben 0-1", "Ann 0-2"]);
});

test("the ten latest games are kept, the latest first", async () => {
  const fixture = refereeFixture();
  const games = [];
  for (let game = 0; game < 11; game++) games.unshift((await played(fixture, ["Ann", "Ben"], 0)).view().gameId);
  expect(fixture.store.record("name:ben").recent.map(({ gameId }) => gameId)).toEqual(games.slice(0, 10));
});

test("a finished game counts once whatever follows it, and an abandoned one never", async () => {
  const fixture = refereeFixture();
  const room = await played(fixture, ["Ann", "Ben"], 0);
  await room.must("ann", { type: "rename", seat: 0, name: "Annie" });
  await room.must("ann", { type: "rematch" });
  await room.roll("ann", 2);
  await room.must("ann", { type: "reset" });
  await room.must("ann", { type: "start" });
  await room.roll("ann", 2);
  await room.must("ann", { type: "delete" });
  expect(scores(fixture.store.standings())).toEqual(["Ann 1-0", "Ben 0-1"]);
});

test("players with no name are kept by device and character", async () => {
  const fixture = refereeFixture();
  for (const device of ["table 1", "table 1", "table 2"]) await played(fixture, [undefined, undefined], 0, { device });
  expect(scores(fixture.store.standings())).toEqual(["Fox 2-0", "Fox 1-0", "Frog 0-1", "Frog 0-2"]);
});

test("computers are listed after people, and apart from a person of the same name", async () => {
  const fixture = refereeFixture();
  await played(fixture, ["Ann", "Robot"], 0);
  fixture.die.load(1);
  const room = await fixture.game([COMPUTER, human("Ann")], { board: SPRINT });
  await fixture.clock.advance(1000);
  expect(room.view().phase).toBe("over");
  expect(scores(fixture.store.standings())).toEqual(["Ann 1-1", "Robot 0-1", "Robot 1-0"]);
  expect(fixture.store.standings(1).map(({ computer }) => computer)).toEqual([false, true]);
});
