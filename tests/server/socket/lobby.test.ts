import { expect, test } from "vitest";
import { COMPUTER, human, OPEN, plan, refused, SPRINT, serverFixture, times } from "./fixture.ts";

const CLASSIC = {
  start: "free",
  finish: "exact",
  sixRollsAgain: true,
  threeSixes: false,
  bump: false,
  pick: false,
  cards: false,
};

test("the same requestId gives the same room: at once, on a new connection and after a restart", async () => {
  const { server, join } = await serverFixture();
  const host = await join();
  const ask = plan();
  const [first, ...repeats] = await Promise.all(times(3, () => host.must("room:create", ask)));
  expect(repeats).toEqual([first, first]);
  await server.restart();
  expect(await (await join({ token: host.token })).must("room:create", ask)).toEqual(first);
  expect(await (await join()).must("room:create", ask)).not.toEqual(first);
});

test("a snapshot has the whole board, every rule, and who is asking", async () => {
  const { join } = await serverFixture();
  const [host, stranger] = [await join(), await join()];
  const code = await host.create([human("Ann"), OPEN, COMPUTER], { board: "classic", rules: { start: "six" } });
  const { version, view, moves, me } = await host.watch(code);
  expect({ version, moves, me }).toEqual({ version: 1, moves: [], me: { seats: [0], isHost: true } });
  expect(view).toMatchObject({ phase: "lobby", squares: [null, null, null], turn: 0, rollNo: 0, winner: null });
  expect(view.gameId).toBeTypeOf("string");
  expect(view.rules).toEqual({ ...CLASSIC, start: "six" });
  expect(view.board).toMatchObject({ size: 10, snakes: expect.arrayContaining([[16, 6]]) });
  expect(view.seats).toMatchObject([{ kind: "human", name: "Ann" }, { kind: "open" }, { kind: "computer" }]);

  const typed = ` ${[...code.toLowerCase()].join(" ")} `;
  expect(await stranger.watch(typed)).toMatchObject({ view, me: { seats: [], isHost: false } });
});

test("a room takes a whole board and any of the four paces", async () => {
  const host = await (await serverFixture()).join();
  for (const pace of ["calm", "normal", "fast", "instant"]) {
    const { view } = await host.watch(await host.create([OPEN, OPEN], { board: SPRINT, pace }));
    expect(view).toMatchObject({ board: SPRINT, pace, rules: CLASSIC });
  }
});

test("a room that cannot be made says why, and nothing is stored", async () => {
  const { join, stored } = await serverFixture();
  const host = await join();
  const before = stored();
  for (const [ask, reason] of [
    [plan({}, [OPEN]), "bad-request"],
    [plan({}, Array(5).fill(OPEN)), "bad-request"],
    [plan({ pace: "warp" }), "bad-request"],
    [plan({ rules: { bumps: true } }), "bad-request"],
    [plan({ board: "nowhere" }), "unknown-board"],
    [plan({ board: { ...SPRINT, snakes: [[4, 9]] } }), "bad-board"],
    [plan({}, [COMPUTER, COMPUTER]), "needs-a-human"],
  ]) {
    expect(await host.ask("room:create", ask)).toEqual(refused(reason as string));
  }
  expect(stored()).toBe(before);
});

test("sit takes the first open seat and brings room:me, until the room is full or under way", async () => {
  const { join } = await serverFixture();
  const [host, guest, late] = [await join(), await join(), await join()];
  const code = await host.create([COMPUTER, OPEN, OPEN]);
  expect((await host.watch(code)).me).toEqual({ seats: [], isHost: true });
  await guest.watch(code);
  for (const name of ["Ann", "Ben"]) await guest.command(code, { type: "sit", name });
  expect(guest.heard("room:me")).toEqual([
    { code, seats: [1], isHost: false },
    { code, seats: [1, 2], isHost: false },
  ]);
  expect(await late.command(code, { type: "sit", name: "Cy" })).toEqual(refused("room-full"));
  expect(await host.command(code, { type: "start" })).toEqual({ ok: true, value: { version: 4 } });
  expect(await late.command(code, { type: "sit", name: "Cy" })).toEqual(refused("game-under-way"));
  expect(host.heard("room:me")).toEqual([]);
});

test("configure works in the lobby only, and reset returns there with the same code and seats", async () => {
  const host = await (await serverFixture()).join();
  const code = await host.create([human("Ann"), OPEN]);
  const configure = { type: "configure", settings: { board: SPRINT }, seats: ["A", "B", "C"].map(human) };
  await host.command(code, configure);
  await host.command(code, { type: "start" });
  await host.roll(code);
  const playing = await host.watch(code);
  expect(playing.view).toMatchObject({ board: SPRINT, phase: "playing", rollNo: 1 });
  expect(await host.command(code, configure)).toEqual(refused("game-under-way"));
  expect(await host.command(code, { type: "rematch" })).toEqual(refused("not-over"));

  await host.command(code, { type: "reset" });
  const { view, moves } = await host.watch(code);
  expect(view).toMatchObject({ phase: "lobby", squares: [0, 0, 0], turn: 0, rollNo: 0 });
  expect(view.seats.map(({ name }) => name)).toEqual(["A", "B", "C"]);
  expect(view.gameId).not.toBe(playing.view.gameId);
  expect(moves).toEqual([]);
});

test("the list of rooms follows lobbies and games live, and never shows an unlisted one", async () => {
  const { join, clock } = await serverFixture();
  const [host, reader] = [await join(), await join()];
  const list = async () => {
    await clock.advance(1000);
    await reader.must("games:list");
    return reader.heard("rooms:list").map((rooms) => rooms.map(({ code, view }) => `${code} ${view.phase}`));
  };
  expect(await reader.must("rooms:watch")).toEqual([]);
  const hidden = await host.create([human("Ann"), OPEN], { listed: false });
  const code = await host.create([human("Ann"), OPEN]);
  for (const each of [hidden, code]) await host.watch(each);
  expect(await list()).toEqual([[`${code} lobby`]]);

  for (const each of [hidden, code]) await host.command(each, { type: "start" });
  expect((await list()).slice(1)).toEqual([[`${code} playing`]]);
  await host.command(code, { type: "adjust", options: { listed: false } });
  expect((await list()).slice(2)).toEqual([[]]);

  await reader.must("rooms:unwatch");
  await host.create([OPEN, OPEN]);
  expect(await list()).toHaveLength(3);
  expect((await reader.watch(hidden)).view.phase).toBe("playing");
});

test("one host's many lobbies cannot crowd another's out of the list", async () => {
  const { join, clock } = await serverFixture();
  const [teacher, pest] = [await join(), await join()];
  const code = await teacher.create([OPEN, OPEN]);
  await clock.advance(1000);
  for (const each of await Promise.all(times(40, () => pest.create([OPEN, OPEN])))) await pest.watch(each);
  await teacher.watch(code);
  const listed = (await teacher.must("rooms:watch")).map((room) => room.code);
  expect(listed).toHaveLength(24);
  expect(listed).toContain(code);
});
