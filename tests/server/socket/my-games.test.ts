import { expect, test } from "vitest";
import { human, OPEN, SPRINT, serverFixture, times } from "./fixture.ts";

const codes = (rooms) => rooms.map(({ code }) => code).sort();

test("`hosted` adds the host's lobbies, and its finished rooms while they are open", async () => {
  const { server, join, game } = await serverFixture();
  const [host, guest] = [await join(), await join()];
  const [lobby, underWay] = [await host.create([human("Ann"), OPEN]), await game(host)];
  await guest.command(lobby, { type: "sit" });
  const over = await game(host, { board: SPRINT });
  server.die.load(3);
  await host.roll(over);
  expect(codes(await host.must("games:list"))).toEqual([underWay]);
  expect(codes(await host.must("games:list", { hosted: true }))).toEqual([lobby, underWay, over].sort());
  expect(await guest.must("games:list", { hosted: true })).toEqual([]);
  await host.must("room:unwatch", { code: over });
  expect(codes(await host.must("games:list", { hosted: true }))).toEqual([lobby, underWay].sort());
});

test("the list of rooms leaves out a lobby that nobody is in, in the answer and in what follows", async () => {
  const { clock, join } = await serverFixture();
  const [host, reader] = [await join(), await join()];
  const code = await host.create([OPEN, OPEN]);
  expect(await reader.must("rooms:watch")).toEqual([]);
  for (const [name, seen] of [
    ["room:watch", [code]],
    ["room:unwatch", []],
  ]) {
    await host.must(name, { code });
    await clock.advance(1000);
    await expect.poll(() => reader.heard("rooms:list").map(codes).at(-1)).toEqual(seen);
  }
});

test("a device that has listed its games is told when one starts or is deleted, and not of a roll", async () => {
  const { join } = await serverFixture();
  const [host, guest, stranger] = [await join(), await join(), await join()];
  const code = await host.create([human("Ann"), OPEN]);
  await guest.command(code, { type: "sit" });
  const told = async (device) => (await device.must("games:list")) && device.heard("games:changed").length;
  expect([await told(guest), await told(stranger)]).toEqual([0, 0]);
  await host.command(code, { type: "start" });
  expect(await told(guest)).toBe(1);
  await host.roll(code);
  expect(await told(guest)).toBe(1);
  await host.command(code, { type: "delete" });
  expect([await told(guest), await told(stranger)]).toEqual([2, 0]);
});

test("a lesson's tables are in no list", async () => {
  const { join, operator } = await serverFixture();
  const [teacher, pupil] = [await operator(), await join()];
  const { code } = await teacher.must("lesson:create", { requestId: "one", settings: {}, minutes: 10 });
  await pupil.must("lesson:join", { code, name: "Sam" });
  await teacher.must("lesson:command", { code, command: { type: "start" } });
  await pupil.watch((await pupil.must("lesson:watch", { code })).room);
  for (const name of ["games:list", "rooms:watch"]) expect(await pupil.must(name, { hosted: true })).toEqual([]);
  expect(await teacher.must("operator:rooms")).toEqual([]);
  expect((await pupil.must("everything:export", { part: "games" })).items).toEqual([]);
});

test.each([6000, 9999])("a game of %i rolls is reopened and rolled in, at the default limits", async (rollNo) => {
  const { server, join, game } = await serverFixture({ rateLimit: 50 });
  const host = await join();
  const { room } = server.running.referee.store.load(await game(host, { rules: { start: "six" } })).value;
  const moves = times(rollNo, (roll) => ({ seat: roll % 2, die: 1, from: null, landed: null, to: null }));
  const code = "BBBB";
  await server.running.referee.store.add({ room: { ...room, code, game: { ...room.game, rollNo } }, moves });

  const page = await join({ token: host.token });
  await page.must("games:list");
  const { view } = await page.watch(code);
  await page.ask("room:watch", { code });
  await page.ask("records:room", { code });
  expect((await page.command(code, { type: "roll", gameId: view.gameId, rollNo })).ok).toBe(true);
});
