import { expect, test } from "vitest";
import { inPieces } from "../../../shared/protocol/pieces.ts";
import { plan, refused, serverFixture, setOf } from "./fixture.ts";

/** A page's way of asking, which notes the bytes of every packet in each direction. */
function paged(device) {
  const sizes = [];
  const ask = inPieces(async (name, payload) => {
    const answer = await device.ask(name, payload);
    sizes.push(...[payload, answer].map((each) => Buffer.byteLength(JSON.stringify(each))));
    return answer;
  });
  return { ask, sizes };
}

test("a set of 672 kB goes up and comes down in packets that take about a second at 60 kB/s", async () => {
  const { server, join } = await serverFixture();
  const { ask, sizes } = paged(await join({ pieces: true, operator: server.running.operatorKey }));
  const questions = setOf(600, 1060);
  for (const item of questions.items.slice(0, 30)) item.prompt = '🐍स"'.repeat(900);
  const item = { kind: "set", id: "big", changedAt: 1, value: questions };
  const answers = await Promise.all([
    ask("library:put", item),
    ask("room:create", plan({ questions })),
    ask("lesson:create", { ...plan({ questions }), minutes: 10 }),
  ]);
  expect(answers.map(({ ok }) => ok)).toEqual([true, true, true]);
  expect(await ask("library:get", { kind: "set", id: "big" })).toEqual({ ok: true, value: item });
  expect(Math.max(...sizes)).toBeLessThan(64 * 1024);
});

test("pieces are held to the limits of whole requests, and one that follows on from nothing is refused", async () => {
  const device = await (await serverFixture()).join();
  const { ask, sizes } = paged(device);
  expect(await ask("room:create", plan({ questions: setOf(1000, 3500) }))).toEqual(refused("too-big"));
  expect(sizes).toHaveLength(2);
  expect(await ask("games:list", { questions: setOf(1000) })).toEqual(refused("too-big"));
  expect(await device.ask("piece:put", { name: "games:list", at: 1, length: 2, text: "}" })).toEqual(
    refused("offline"),
  );
  expect(await device.ask("piece:put", { name: "games:list", at: 0, length: 1, text: "{" })).toEqual(
    refused("bad-request"),
  );
  expect(await device.ask("piece:get", { more: 1 })).toEqual(refused("offline"));
});
