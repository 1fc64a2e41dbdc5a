import fc from "fast-check";
import { expect, test } from "vitest";
import { EVENTS, REQUESTS } from "../../../shared/protocol/messages.ts";
import { Command } from "../../../shared/room/commands.ts";
import { REASONS } from "../../../shared/room/result.ts";
import { newToken } from "../../support/device.ts";
import { plan, SPRINT, serverFixture } from "./fixture.ts";

const seed = Number(process.env.FUZZ_SEED ?? 1);
const sample = <Value>(kind: fc.Arbitrary<Value>, numRuns: number, round = 0) =>
  fc.sample(kind, { seed: seed * 1000 + round, numRuns });

const TYPES = Command.def.options.flatMap((option) => option.shape.type.def.values);
const awkward = fc.constantFrom(
  ...["", "__proto__", "constructor", "\0", "\ud800", "' OR 1=1 --", "%", "W".repeat(5000), -1, 0.5, 2 ** 53, 4, true],
  ...[null, [], {}, JSON.parse('{"__proto__": {"isOperator": true}}'), { toString: 1 }, Buffer.from("bytes")],
);
const junk = fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: "binary" }));

/** A sound value with some of its parts, at any depth, replaced by junk. */
function spoilt(value: unknown): fc.Arbitrary<unknown> {
  const parts = () => Object.entries(value).map(([key, part]) => [key, spoilt(part)] as const);
  const kept = Array.isArray(value)
    ? fc.tuple(...parts().map(([, part]) => part))
    : typeof value === "object"
      ? fc.record(Object.fromEntries(parts()))
      : fc.constant(value);
  return fc.oneof({ arbitrary: kept, weight: 7 }, { arbitrary: junk, weight: 1 });
}

/** A game under way and a record, and a check that both are as they were and the game goes on. */
async function target() {
  const place = await serverFixture();
  const { server, join, game, stored } = place;
  const host = await join();
  server.die.load(3);
  await host.roll(await game(host, { board: SPRINT }));
  const code = await game(host);
  const state = async () => [stored(), await host.watch(code), host.heard("server:info")];
  const before = await state();
  const { gameId } = (await host.watch(code)).view;
  const fields = { gameId, rollNo: 0, index: 0, seat: 0, claim: 100, key: newToken(), name: "Cy", options: {} };
  async function isUnharmed() {
    expect(await state()).toEqual(before);
    expect(server.warnings).toEqual([]);
    expect((await host.roll(code)).ok).toBe(true);
  }
  return { ...place, host, code, fields, isUnharmed };
}

test("every request from a stranger, however spoilt, is answered and changes nothing", async () => {
  const { join, code, fields, isUnharmed } = await target();
  const stranger = await join();
  const names = [...Object.keys(REQUESTS), ...Object.keys(EVENTS), "__proto__", "toString", "error", 7];
  const asks = [
    ...names.map((name) => [name, { code, key: "name:ann", limit: 5, paused: true, muted: true }, 40]),
    ...TYPES.map((type) => ["room:command", { code, command: { type, ...fields } }, 40]),
    // No room can be made with nobody to play in it, so every other part may be spoilt or sound.
    ["room:create", plan({ board: SPRINT, rules: { pick: true } }, Array(2).fill({ kind: "computer" })), 200],
  ];
  const reasons = new Set();
  for (const [round, [name, ask, count]] of asks.entries()) {
    const payloads = [ask, ...sample(spoilt(ask), count as number, round)];
    for (const payload of payloads.slice(0, 5)) stranger.socket.emit(name as string, payload, "not a function");
    for (const answer of await Promise.all(payloads.map((payload) => stranger.ask(name as string, payload)))) {
      reasons.add(answer.ok ? "ok" : answer.reason);
    }
  }
  expect([...reasons]).toEqual(expect.arrayContaining(["ok", "bad-request", "no-such-room", "not-host", "expired"]));
  expect([...reasons].filter((reason) => !["ok", ...REASONS].includes(reason as string))).toEqual([]);
  await isUnharmed();
});

test("a host's spoilt rooms and commands are refused or kept whole, and touch no other room", async () => {
  const { server, join, host, code, fields } = await target();
  const other = await join();
  const before = await host.watch(code);
  const settings = { board: SPRINT, rules: { pick: true, start: "six" }, pace: "fast", turnTimer: 5 };
  const made = await Promise.all(sample(spoilt(plan(settings)), 200).map((ask) => other.ask("room:create", ask)));
  const codes = [...new Set([await other.create(plan().seats), ...made.flatMap(({ value }) => value?.code ?? [])])];
  const types = TYPES.filter((type) => type !== "delete");
  const command = fc.oneof(...types.map((type) => spoilt({ type, ...fields, ...plan(settings) })));
  await Promise.all(sample(command, 400).map((each, index) => other.command(codes[index % codes.length], each)));

  expect(await host.watch(code)).toEqual(before);
  await server.restart();
  const back = await join();
  for (const each of codes) expect(REQUESTS["room:watch"].reply.safeParse(await back.watch(each)).success).toBe(true);
  expect(server.warnings).toEqual([]);
});

test("spoilt handshakes and raw packets end at worst their own connection", async () => {
  const { join, code, isUnharmed } = await target();
  const auths = sample(fc.record({ token: junk.filter((each) => each !== null), operator: junk }), 30);
  for (const auth of auths) await expect(join(auth)).rejects.toThrow("bad-request");

  const heads = fc.constantFrom(..."0123456".split(""), "21", "2/x,", "0/x,", "51-", "599-", "61-1", "2-1", "21e9");
  const tails = fc.oneof(
    junk.map((value) => JSON.stringify(value)),
    junk.map((value) => JSON.stringify(["room:watch", value])),
    fc.constantFrom("", "[", "[".repeat(20_000), '["disconnect"]', '["room:watch",{"_placeholder":true,"num":9}]'),
    fc.constant(`["room:create",${"[".repeat(20_000)}${"]".repeat(20_000)}]`),
  );
  const packet = fc.oneof(
    fc.tuple(heads, tails).map((parts) => parts.join("")),
    fc.uint8Array(),
  );
  const batches = sample(fc.array(packet, { minLength: 1, maxLength: 3 }), 80).map(async (packets, index) => {
    const device = await join({}, { transports: [index % 4 ? "websocket" : "polling"] });
    for (const each of packets) device.socket.io.engine.write(each);
    await device.watch(code).catch((error) => expect(error.message).toContain("disconnected"));
  });
  await Promise.all(batches);
  await isUnharmed();
});

test("every route answers spoilt paths, methods, headers and bodies without a server error", async () => {
  const { http, isUnharmed } = await target();
  const routes = ["/", "/r/", "/assets/", "/healthz", "/favicon.svg", "/snakes-and-ladders.html", "/socket.io/"];
  const queries = ["?EIO=4&transport=polling&sid=", "?EIO=4&transport=", "?transport=polling&EIO="];
  const parts = fc.constantFrom("", "..", "/", "%", "%00", "%2e", "%ff", "\\", "?", "#", "__proto__", "A".repeat(300));
  const path = fc
    .tuple(
      fc.constantFrom(...routes, ...queries.map((query) => `/socket.io/${query}`)),
      fc.array(parts, { maxLength: 3 }),
    )
    .map(([route, tail]) => route + tail.join(""));
  const header = fc.constantFrom("range", "accept-encoding", "if-none-match", "if-range", "content-type", "origin");
  const value = fc.oneof(fc.string(), fc.constantFrom("bytes=9-1", "bytes=99999999-", "gzip;q=0", "application/json"));
  const method = fc.constantFrom("GET", "GET", "GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS");
  for (const [where, headers, how, body] of sample(
    fc.tuple(path, fc.dictionary(header, value), method, fc.json()),
    300,
  )) {
    const { status } = await http(where, headers, how, how.startsWith("P") ? body : undefined);
    expect(status, `${how} ${where} ${JSON.stringify(headers)}`).toBeLessThan(500);
  }
  await isUnharmed();
});
