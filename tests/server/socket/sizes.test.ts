import { once } from "node:events";
import { connect as openTcpSocket } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { COSTS, limitsFor } from "../../../server/socket/limits.ts";
import { MOST_ROLLS } from "../../../shared/room/room.ts";
import { COMPUTER, human, OPEN, plan, refused, SPRINT, serverFixture, times } from "./fixture.ts";

const WEEK_MS = 7 * 24 * 3_600_000;
const fewConnections = (few) => ({ limits: { connections: { ...limitsFor(10_000).connections, ...few } } });

test.each(["websocket", "polling"])(
  "over %s a large request is too-big, and a huge one ends the connection",
  async (way) => {
    const { join, stored } = await serverFixture();
    const device = await join({}, { transports: [way] });
    const before = stored();
    expect((await device.ask("games:list", { padding: "x".repeat(65_000) })).ok).toBe(true);
    for (const padding of ["x".repeat(66_000), "é".repeat(33_000), "x".repeat(1_000_000)]) {
      expect(await device.ask("room:create", { ...plan(), padding })).toEqual(refused("too-big"));
    }
    device.socket.emit("room:create", { ...plan(), padding: "x".repeat(66_000) });
    expect((await device.ask("games:list")).ok).toBe(true);
    await expect(device.ask("room:create", { ...plan(), padding: "x".repeat(1_100_000) })).rejects.toThrow(
      "disconnected",
    );
    expect(stored()).toBe(before);
  },
);

test.each(["websocket", "polling"])("over %s a request with a size of its own may be that large", async (way) => {
  COSTS["rooms:unwatch"] = { mostBytes: 3_000_000 };
  onTestFinished(() => void delete COSTS["rooms:unwatch"]);
  const { join } = await serverFixture({ rateLimit: 50 });
  const ask = async (name, bytes) => (await join({}, { transports: [way] })).ask(name, { padding: "x".repeat(bytes) });
  expect((await ask("rooms:unwatch", 2_900_000)).ok).toBe(true);
  expect(await ask("games:list", 66_000)).toEqual(refused("too-big"));
  await expect(ask("games:list", 1_100_000)).rejects.toThrow("disconnected");
  await expect(ask("rooms:unwatch", 3_100_000)).rejects.toThrow("disconnected");
});

test("a name holds 32 characters, wherever it is given", async () => {
  const host = await (await serverFixture()).join();
  const code = await host.create([human("🐍".repeat(32)), OPEN]);
  const name = "W".repeat(33);
  const seats = [human(name), OPEN];
  expect(await host.ask("room:create", plan({}, seats))).toEqual(refused("name-too-long"));
  for (const type of ["sit", "rename", "configure"]) {
    expect(await host.command(code, { type, name, seat: 0, seats })).toEqual(refused("name-too-long"));
  }
});

test("a device has only so many connections, and closing one makes room", async () => {
  const { join } = await serverFixture(fewConnections({ device: 2 }));
  const { token, close } = await join();
  await join({ token });
  await expect(join({ token })).rejects.toThrow("too-many");
  await join();
  close();
  await expect.poll(async () => (await join({ token })).socket.connected).toBe(true);
});

test.each(["address", "server"])(
  "at the limit of connections for one %s, players and the operator get in",
  async (limit) => {
    const { join, game, operator } = await serverFixture(fewConnections({ [limit]: 2 }));
    const { token } = await join().then(async (host) => (await game(host)) && host);
    await join();
    await expect(join()).rejects.toThrow("too-many");
    for (let more = 0; more < 2; more++) await join({ token });
    await expect(join({ token })).rejects.toThrow("too-many");
    expect((await operator()).socket.connected).toBe(true);
  },
);

test("connections that never say who they are make way for those that do", async () => {
  const { join, http } = await serverFixture(fewConnections({ address: 2 }));
  const path = "/socket.io/?EIO=4&transport=polling";
  const open = async () => JSON.parse(`${(await http(path)).body}`.slice(1)).sid;
  const sids = [await open(), await open()];
  await join();
  const answers = await Promise.all(sids.map((sid) => http(`${path}&sid=${sid}`, {}, "POST", "40")));
  expect(answers.map(({ status }) => status)).toEqual([400, 200]);
});

test("one address cannot hold every TCP connection open", async () => {
  const { server } = await serverFixture(fewConnections({ address: 1 }));
  const tcpSockets = times(9, () => openTcpSocket(server.running.port, "127.0.0.1").resume());
  await Promise.race(tcpSockets.map((tcpSocket) => once(tcpSocket, "close")));
  expect(tcpSockets.filter((tcpSocket) => tcpSocket.destroyed)).toHaveLength(1);
  for (const tcpSocket of tcpSockets) tcpSocket.destroy();
});

test("a connection watches only so many rooms", async () => {
  const { join } = await serverFixture({ limits: { roomsPerConnection: 2 } });
  const host = await join();
  const codes = await Promise.all(times(3, () => host.create([OPEN, OPEN])));
  const answers = await Promise.all([...codes, codes[0]].map((code) => host.ask("room:watch", { code })));
  expect(answers.map(({ reason }) => reason)).toEqual([undefined, undefined, "too-many", undefined]);
  await host.must("room:unwatch", { code: codes[0] });
  expect((await host.watch(codes[2])).version).toBe(1);
});

test("a game stops at 10,000 rolls, for people and for timers, and can be reset", async () => {
  const { server, clock, join, game } = await serverFixture();
  const host = await join();
  const code = await game(host, { turnTimer: 1 }, [human("Ann"), COMPUTER]);
  server.running.referee.liveRooms()[0].room.game.rollNo = MOST_ROLLS - 1;
  server.die.load(2);
  expect((await host.roll(code)).ok).toBe(true);
  expect(clock.pending()).toBe(0);
  const { gameId } = (await host.watch(code)).view;
  for (const type of ["roll", "roll-for"]) {
    expect(await host.command(code, { type, gameId, rollNo: MOST_ROLLS })).toEqual(refused("too-many"));
  }
  expect((await host.command(code, { type: "reset" })).ok).toBe(true);
});

test("a full database takes no new room, and makes space from old lobbies but never from games or records", async () => {
  const { server, clock, join, game, disk } = await serverFixture({ limits: { storedBytes: 400_000 } });
  const [family, pest] = [await join(), await join()];
  const [saved, finished] = [await game(family), await game(family, { board: SPRINT })];
  server.die.load(3);
  await family.roll(finished);
  for (const code of [saved, finished]) await family.must("room:unwatch", { code });
  const [watched, lobby] = [await family.create([OPEN, OPEN]), await family.create([OPEN, OPEN])];
  await family.watch(watched);
  const kept = () =>
    [saved, watched, finished, lobby].filter((code) => disk.one("SELECT 1 FROM rooms WHERE code = ?", code));

  await clock.advance(1000);
  let answers = [];
  while (answers.every(({ ok }) => ok)) answers = await Promise.all(times(10, () => pest.ask("room:create", plan())));
  expect(answers.at(-1)).toEqual(refused("too-many"));
  expect(kept()).toEqual([saved, watched, finished, lobby]);
  expect((await family.roll(saved)).ok).toBe(true);
  await family.must("room:unwatch", { code: saved });

  await clock.advance(WEEK_MS + 1);
  await expect.poll(async () => (await family.ask("room:create", plan())).ok).toBe(true);
  expect(kept()).toEqual([saved, watched]);
  expect((await family.watch(saved)).moves).toHaveLength(1);
  expect(await family.must("records:list")).toHaveLength(2);
});

test("games under way cannot grow the database more than a third past its limit", async () => {
  const { server, join, game, disk } = await serverFixture({ limits: { storedBytes: 300_000 } });
  const host = await join();
  const codes = await Promise.all(times(10, () => game(host, { rules: { start: "six" } })));
  server.die.load(...Array(5000).fill(1));
  let answers = [];
  while (answers.every(({ ok }) => ok)) answers = await Promise.all(codes.map((code) => host.roll(code)));
  expect(answers).toContainEqual(refused("not-saved"));
  expect(disk.one<{ page_count: number }>("PRAGMA page_count").page_count).toBeLessThanOrEqual(
    Math.ceil(400_000 / 4096),
  );
});
