import { readdirSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connect, newToken } from "../../support/device.ts";
import { spawnServer, tempFolder } from "../../support/server.ts";
import { human, OPEN, SPRINT, serverFixture } from "./fixture.ts";

test("a token is 22 to 64 URL-safe characters", async () => {
  const { join } = await serverFixture();
  for (const token of ["a".repeat(22), "Az09_-".repeat(10).padEnd(64, "x")]) {
    expect((await join({ token })).socket.connected).toBe(true);
  }
  for (const token of ["a".repeat(21), "a".repeat(65), `${newToken()}/`, `${newToken()}\n`, 7, null, [newToken()]]) {
    await expect(join({ token })).rejects.toThrow("bad-request");
  }
});

test("another protocol is told so, whatever else it sends", async () => {
  const { join } = await serverFixture();
  for (const protocol of [0, 2, "1", undefined]) {
    await expect(join({ protocol, token: "short" })).rejects.toThrow("wrong-protocol");
  }
});

test.each([[["websocket"]], [["polling"]], [["polling", "websocket"]]])(
  "a game is played over %j",
  async (transports) => {
    const { server, join, game } = await serverFixture();
    const host = await join({ unknown: "is ignored" }, { transports });
    const code = await game(host, { board: SPRINT });
    server.die.load(3);
    await host.roll(code);
    expect(host.heard("room:diff").at(-1).changed).toMatchObject({ phase: "over", winner: 0 });
    await expect.poll(() => host.socket.io.engine.transport.name).toBe(transports.at(-1));
  },
);

test("a token appears in no message, log or file, and its hash in no message", async () => {
  const folder = tempFolder();
  const server = await spawnServer(folder.path);
  onTestFinished(() => server.kill().then(folder.remove));
  const operator = /operator=(\S+)/.exec(server.output.stdout)[1];
  const [host, guest] = [await connect(server.url, { operator }), await connect(server.url)];
  const heard = [];
  for (const { socket } of [host, guest]) socket.io.engine.on("data", (data) => heard.push(data));

  await host.must("rooms:watch");
  const code = await host.create([human("Ann"), OPEN], { board: SPRINT });
  for (const device of [host, guest]) await device.watch(code);
  await guest.command(code, { type: "sit" });
  await host.command(code, { type: "start" });
  for (const name of ["games:list", "operator:rooms"]) await host.must(name);
  for (let view = (await host.watch(code)).view; view.phase !== "over"; view = (await host.watch(code)).view) {
    await [host, guest][view.turn].roll(code);
  }
  for (const { key } of await guest.must("records:list")) await guest.must("records:player", { key });
  for (const device of [host, guest]) device.close();
  await server.kill();

  const files = readdirSync(folder.path).map((file) => readFileSync(joinPath(folder.path, file), "latin1"));
  const hashes = [...files.join().matchAll(/"device":"([\w-]+)"/g)].map(([, hash]) => hash);
  expect(new Set(hashes).size).toBe(2);
  for (const hash of new Set(hashes)) expect(heard.join()).not.toContain(hash);
  const everything = [...heard, ...files, server.output.stdout, server.output.stderr].join();
  for (const { token } of [host, guest]) expect(everything.includes(token)).toBe(false);
});
