import { expect, test } from "vitest";
import { DEFAULT_RATE_LIMIT, limitsFor } from "../../../server/socket/limits.ts";
import { NEW_CONNECTION_MS } from "../../../server/socket/rate-limiter.ts";
import { human, OPEN, plan, refused, SPRINT, serverFixture, setOf, times } from "./fixture.ts";

const USUAL = { rateLimit: DEFAULT_RATE_LIMIT };
const LIMITS = limitsFor(DEFAULT_RATE_LIMIT);
/** The usual rates, with an address's burst small enough to empty quickly. */
const smallAddress = (kind: string, burst: number) => ({
  ...USUAL,
  limits: { [kind]: { ...LIMITS[kind], address: { ...LIMITS[kind].address, burst } } },
});

/** Sends them all at once, and counts the answers by reason. */
async function burst(device, count: number, name = "rooms:unwatch", ask = (_index: number) => ({})) {
  const counts: Record<string, number> = {};
  for (const { reason = "ok" } of await Promise.all(times(count, (index) => device.ask(name, ask(index))))) {
    counts[reason] = (counts[reason] ?? 0) + 1;
  }
  return counts;
}
const guess = (device, count: number) => burst(device, count, "room:watch", (index) => ({ code: `A${index}` }));

test("a connection may send --rate-limit messages a second, and the rest are answered too-fast", async () => {
  const { join, clock } = await serverFixture({ rateLimit: 5 });
  const device = await join();
  expect(await burst(device, 50)).toEqual({ ok: 20, "too-fast": 30 });
  expect(await burst(await join(), 1)).toEqual({ ok: 1 });
  await clock.advance(1000);
  expect(await burst(device, 50, "no-such-request")).toEqual({ "bad-request": 5, "too-fast": 45 });
});

test("every limit grows with --rate-limit, and none of a class's room is lost when it is lowered", () => {
  const numbers = (value) => (typeof value === "number" ? [value] : Object.values(value).flatMap(numbers));
  expect(numbers(limitsFor(500))).toEqual(numbers(LIMITS).map((usual) => expect.closeTo(usual * 10)));
  expect(limitsFor(1)).toMatchObject({
    connections: { address: 1000 },
    saves: { connection: { perSecond: 0.04, burst: 10_000 } },
  });
});

test("forty pupils at one address arrive at once, mistype a code, join and play, and none is refused", async () => {
  const { join, operator } = await serverFixture(USUAL);
  const teacher = await operator();
  const codes = await Promise.all(times(10, () => teacher.create(Array(4).fill(OPEN), { listed: false })));
  const pupils = await Promise.all(times(40, () => join({}, { transports: ["polling", "websocket"] })));
  const arrivals = pupils.map(async (pupil, index) => {
    await pupil.must("rooms:watch");
    expect(await guess(pupil, 3)).toEqual({ "no-such-room": 3 });
    const code = codes[index % 10];
    await pupil.watch(code);
    await pupil.must("room:command", { code, command: { type: "sit" } });
    return { pupil, code, seat: (await pupil.watch(code)).me.seats[0] };
  });
  const seated = await Promise.all(arrivals);
  for (const code of codes) await teacher.command(code, { type: "start" });
  const rolls = await Promise.all(seated.filter(({ seat }) => seat === 0).map(({ pupil, code }) => pupil.roll(code)));
  expect(rolls.map(({ ok }) => ok)).toEqual(Array(10).fill(true));
});

test("a pupil who floods under many tokens uses up half the address's messages, and a classmate plays on", async () => {
  const { join, clock, game } = await serverFixture(smallAddress("messages", 600));
  const classmate = await join();
  const code = await game(classmate);
  await clock.advance(NEW_CONNECTION_MS);
  expect(await burst(await join(), 250)).toEqual({ ok: 200, "too-fast": 50 });
  expect(await burst(await join(), 250)).toEqual({ ok: 100, "too-fast": 150 });
  expect(await burst(await join(), 250)).toEqual({ "too-fast": 250 });
  for (let roll = 0; roll < 5; roll++) expect((await classmate.roll(code)).ok).toBe(true);
});

test("rooms are rationed however many tokens ask, and a classmate can still make one", async () => {
  const { join, clock, disk } = await serverFixture(smallAddress("saves", 2000));
  const classmate = await join();
  await clock.advance(NEW_CONNECTION_MS);
  expect(await burst(await join(), 30, "room:create", () => plan())).toEqual({ ok: 20, "too-fast": 10 });
  expect(await burst(await join(), 30, "room:create", () => plan())).toEqual({ "too-fast": 30 });
  expect(disk.all("SELECT code FROM rooms")).toHaveLength(20);
  expect(await burst(classmate, 1, "room:create", () => plan())).toEqual({ ok: 1 });
});

test("out of guesses, an unlisted room answers as a wrong code does, whichever request asks", async () => {
  const { join, clock } = await serverFixture(USUAL);
  const [host, guesser] = [await join(), await join()];
  const hidden = await host.create([OPEN, OPEN], { listed: false });
  expect(await guess(guesser, 30)).toEqual({ "no-such-room": 20, "too-fast": 10 });
  for (const name of ["room:watch", "room:command", "records:room"]) {
    for (const code of [hidden, "AAAA"]) {
      expect(await guesser.ask(name, { code, command: { type: "sit" } })).toEqual(refused("too-fast"));
    }
  }
  await clock.advance(5000);
  expect((await guesser.watch(hidden)).view.phase).toBe("lobby");
});

test("a pupil who guesses under many tokens keeps no classmate out of a room", async () => {
  const { join, clock } = await serverFixture(smallAddress("wrongCodes", 60));
  const [host, classmate] = [await join(), await join()];
  const [hidden, listed] = await Promise.all([false, true].map((listed) => host.create([OPEN, OPEN], { listed })));
  await clock.advance(NEW_CONNECTION_MS);
  expect(await guess(await join(), 20)).toEqual({ "no-such-room": 20 });
  expect(await guess(await join(), 20)).toEqual({ "no-such-room": 10, "too-fast": 10 });

  expect(await (await join()).ask("room:watch", { code: hidden })).toEqual(refused("too-fast"));
  expect((await (await join()).watch(listed)).me.isHost).toBe(false);
  expect((await (await join({ token: host.token })).watch(hidden)).me.isHost).toBe(true);
  expect(await guess(classmate, 1)).toEqual({ "no-such-room": 1 });
  expect((await classmate.watch(hidden)).me.isHost).toBe(false);
});

test("a list of records is cut at a thousand, and counts as many messages", async () => {
  const { server, join, game, disk } = await serverFixture(USUAL);
  const host = await join();
  server.die.load(3);
  await host.roll(await game(host, { board: SPRINT }, [human("Ann"), human("Ben")]));
  disk.exec(`WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 600)
    INSERT INTO records SELECT key || n, computer, wins, losses, standing, record FROM records, copies`);
  const reader = await join();
  for (const ask of [{}, { limit: 5000 }]) expect(await reader.must("records:list", ask)).toHaveLength(1000);
  expect(await burst(reader, 50, "records:list")).toEqual({ ok: 8, "too-fast": 42 });
});

test("a WebSocket that floods is left unread for a second, and loses no request", async () => {
  const packets = { ...LIMITS.packets, connection: { perSecond: 100, burst: 20 } };
  const { join, clock } = await serverFixture({ limits: { packets } });
  const [pest, other] = [await join(), await join()];
  await burst(pest, 19);
  expect(clock.pending()).toBe(1);
  let answer = null;
  void burst(pest, 1).then((counts) => (answer = counts));
  for (let trip = 0; trip < 10; trip++) await burst(other, 1);
  expect(answer).toBeNull();
  await clock.advance(1000);
  await expect.poll(() => answer).toEqual({ ok: 1 });
});

test("a polling connection that floods is closed", async () => {
  const packets = { ...LIMITS.packets, connection: { perSecond: 100, burst: 20 } };
  const { join } = await serverFixture({ limits: { packets, backlog: 50 } });
  const pest = await join({}, { transports: ["polling"] });
  for (let sent = 0; sent < 100; sent++) pest.socket.emit("rooms:unwatch");
  await expect.poll(() => pest.socket.connected).toBe(false);
});

test("every command that begins a game is charged as one", async () => {
  const { server, join, game } = await serverFixture({
    limits: { saves: { ...LIMITS.saves, connection: { perSecond: 1, burst: 120 } } },
  });
  const host = await join();
  const code = await game(host, { board: SPRINT });
  server.die.load(3);
  await host.roll(code);
  for (const type of ["rematch", "choose"]) expect(await host.command(code, { type })).toEqual(refused("too-fast"));
});

test("a connection that is in debt for long replies can still take its turn", async () => {
  const { join, game } = await serverFixture(USUAL);
  const host = await join();
  const party = await game(host, { rules: { cards: true } });
  const teams = await game(host, { teams: true, questions: setOf(5) });
  const [{ view }, { view: quiz }] = [await host.watch(party), await host.watch(teams)];
  await host.must("library:put", { kind: "set", id: "big", changedAt: 1, value: setOf(500, 4000) });
  const loads = await burst(host, 20, "library:get", () => ({ kind: "set", id: "big" }));
  expect(loads["too-fast"]).toBeGreaterThan(0);

  const card = { type: "play-card", gameId: view.gameId, rollNo: 0, card: "nudge" };
  expect(await host.command(party, card)).toEqual(refused("bad-card"));
  for (const type of ["reveal", "mark"]) {
    expect((await host.command(teams, { type, id: quiz.asked.id, right: [] })).ok).toBe(true);
  }
});

test("a game that is saved to a file is charged for what is read", async () => {
  const { join, game, server } = await serverFixture(USUAL);
  const host = await join();
  const code = await game(host);
  server.running.referee.store.database.exec(`WITH RECURSIVE rolls (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM rolls
    WHERE n < 5000) INSERT INTO moves SELECT '${code}', n, '{}' FROM rolls`);
  await host.must("everything:export", { part: "games", after: "ZZZZZ" });
  expect(await burst(host, 10, "everything:export", () => ({ part: "games" }))).toEqual({ ok: 2, "too-fast": 8 });
});
