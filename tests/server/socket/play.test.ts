import { expect, test } from "vitest";
import { COMPUTER, human, OPEN, refused, SPRINT, serverFixture, times } from "./fixture.ts";

test("every watcher gets the diff, and the sender gets it ahead of its acknowledgement", async () => {
  const { server, join, game } = await serverFixture();
  const [host, watcher] = [await join(), await join()];
  const code = await game(host);
  const { version, view } = await watcher.watch(code);
  const order = [];
  host.socket.on("room:diff", (diff) => order.push(diff));
  server.die.load(4);
  const command = { type: "roll", gameId: view.gameId, rollNo: 0 };
  await new Promise((done) => host.socket.emit("room:command", { code, command }, (ack) => done(order.push(ack))));

  const changed = { squares: [14, 0], turn: 1, rollNo: 1 };
  const diff = { code, from: version, to: version + 1, changed, move: { seat: 0, die: 4, from: 0, landed: 4, to: 14 } };
  expect(order).toEqual([diff, { ok: true, value: { version: version + 1 } }]);
  await expect.poll(() => watcher.heard("room:diff")).toEqual([diff]);
});

test("a repeated roll is stale, even after a six", async () => {
  const { server, join, game } = await serverFixture();
  const host = await join();
  const code = await game(host);
  const roll = { type: "roll", gameId: (await host.watch(code)).view.gameId, rollNo: 0 };
  server.die.load(6);
  const [first, second] = await Promise.all(times(2, () => host.command(code, roll)));
  expect([first.ok, second]).toEqual([true, refused("stale")]);
  expect(await host.command(code, { ...roll, rollNo: 99_999 })).toEqual(refused("stale"));
  expect(await host.command(code, { ...roll, gameId: "other", rollNo: 1 })).toEqual(refused("stale"));
  expect((await host.watch(code)).view).toMatchObject({ rollNo: 1, turn: 0 });
});

test("a move's squares are null while the piece is locked, and equal when it stays", async () => {
  const { server, join, game } = await serverFixture();
  const host = await join();
  const locked = await game(host, { rules: { start: "six" } });
  const nearly = await game(host, { board: { ...SPRINT, ladders: [[2, 24]] } });
  server.die.load(2, 2, 1, 5);
  for (const code of [locked, nearly, nearly, nearly]) await host.roll(code);
  expect((await host.watch(locked)).moves).toEqual([{ seat: 0, die: 2, from: null, landed: null, to: null }]);
  expect((await host.watch(nearly)).moves[2]).toEqual({ seat: 0, die: 5, from: 24, landed: 24, to: 24 });
});

test("under pick a roll shows two dice, the pick moves, and doubles pick themselves", async () => {
  const { server, join, game } = await serverFixture();
  const host = await join();
  const code = await game(host, { rules: { pick: true } });
  server.die.load(2, 5, 3, 3);
  await host.roll(code);
  const { view, moves } = await host.watch(code);
  expect({ ...view, moves }).toMatchObject({ dice: [2, 5], rollNo: 0, squares: [0, 0], moves: [] });
  expect(await host.roll(code)).toEqual(refused("stale"));

  const pick = { type: "pick", gameId: view.gameId, rollNo: 0, index: 1 };
  await host.command(code, pick);
  expect(await host.command(code, pick)).toEqual(refused("stale"));
  expect(await host.command(code, { ...pick, rollNo: 1 })).toEqual(refused("nothing-to-pick"));
  await host.roll(code);
  expect((await host.watch(code)).view).toMatchObject({ dice: null, rollNo: 2, squares: [5, 3] });
});

test("a win is in the records for anyone to list, and a rematch goes straight into a new game", async () => {
  const { server, join, game } = await serverFixture();
  const host = await join();
  const code = await game(host, { board: SPRINT });
  server.die.load(3);
  await host.roll(code);
  expect(await host.roll(code)).toEqual(refused("not-playing"));
  expect(await (await join()).must("records:list")).toMatchObject([
    { name: "Ann", wins: 1, losses: 0 },
    { name: "Ben", wins: 0, losses: 1 },
  ]);
  await host.command(code, { type: "rematch" });
  const { changed } = host.heard("room:diff").at(-1);
  expect(changed).toMatchObject({ phase: "playing", gameId: expect.any(String), rollNo: 0, winner: null });
  expect((await host.watch(code)).moves).toEqual([]);
});

test("who is away, and the countdown, travel apart from the versions", async () => {
  const { join } = await serverFixture();
  const [host, guest] = [await join(), await join()];
  const code = await host.create([OPEN, human("Ann")]);
  for (const device of [host, guest]) await device.watch(code);
  await guest.command(code, { type: "sit", name: "Ben" });
  const { version } = (await host.command(code, { type: "start" })).value;
  guest.close();
  await expect
    .poll(() => host.heard("room:presence").at(-1))
    .toMatchObject({ code, away: [0], countdown: { seat: 0, ms: 20_000 } });
  expect((await host.watch(code)).version).toBe(version);
});

test("after a restart in mid-game a device has its seat and the moves, and the computer plays on", async () => {
  const { server, clock, join, game } = await serverFixture();
  const host = await join();
  const code = await game(host, {}, [human("Ann"), COMPUTER]);
  server.die.load(2, 3);
  await host.roll(code);
  const before = await host.watch(code);
  await server.restart();

  const back = await join({ token: host.token });
  expect(await back.must("games:list")).toMatchObject([{ code, isHost: true }]);
  expect(await back.watch(code)).toEqual(before);
  await clock.advance(0);
  await expect.poll(() => back.heard("room:diff")).toMatchObject([{ from: before.version, move: { seat: 1, to: 3 } }]);
  expect((await back.roll(code)).ok).toBe(true);
});

test("a game of four sends each client at most 200 bytes a roll, and its diffs add up to the view", async () => {
  const { join } = await serverFixture();
  const players = await Promise.all(times(4, () => join()));
  const code = await players[0].create(times(4, () => OPEN));
  for (const player of players) await player.command(code, { type: "sit", name: "Somebody" });
  for (const player of players) await player.watch(code);
  await players[0].command(code, { type: "start" });
  const [{ view }] = await Promise.all(players.map((player) => player.watch(code)));

  const wires = players.map(({ socket }) => socket.io.engine.transport.ws._socket);
  const before = wires.map((wire) => wire.bytesRead);
  const heardBefore = players.map((player) => player.heard("room:diff").length);
  while (view.phase === "playing") {
    const player = players[view.turn];
    await player.command(code, { type: "roll", gameId: view.gameId, rollNo: view.rollNo });
    Object.assign(view, player.heard("room:diff").at(-1).changed);
  }
  const heard = () => players.map((player, seat) => player.heard("room:diff").length - heardBefore[seat]);
  await expect.poll(heard).toEqual(times(4, () => view.rollNo));
  for (const [seat, wire] of wires.entries()) {
    expect((wire.bytesRead - before[seat]) / view.rollNo).toBeLessThanOrEqual(200);
  }
  expect((await players[0].watch(code)).view).toEqual(view);
});
