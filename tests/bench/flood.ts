import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, newToken } from "../support/device.ts";
import { spawnServer, tempFolder } from "../support/server.ts";

const ROLLS = 40;
const ROLL_EVERY_MS = 250;
const PAIR = [{ kind: "human" }, { kind: "human" }];
const TOO_LONG_TO_FINISH = { size: 12, snakes: [], ladders: [] };
const create = () => ["room:create", { requestId: newToken(), seats: PAIR }];

const FLOODS = {
  none: { connections: 0, request: create },
  "new rooms": { connections: 1, request: create },
  "lists of rooms": { connections: 1, request: () => ["rooms:watch", {}] },
  "900 kB requests": { connections: 1, request: () => ["games:list", { padding: "x".repeat(900_000) }] },
  "new rooms, 20 tokens": { connections: 20, request: create },
};

/** Sends as fast as the server will read, and connects again under a new token whenever it is cut off. */
async function flood(url: string, request) {
  for (;;) {
    const { socket } = await connect(url);
    while (socket.connected) {
      const { writeBuffer, transport } = socket.io.engine;
      const hasSpace = () => writeBuffer.length < 200 && transport.ws.bufferedAmount < 100_000;
      for (let bytes = 0; bytes < 20_000 && hasSpace(); ) {
        const [name, payload] = request();
        socket.emit(name, payload, () => {});
        bytes += JSON.stringify(payload).length + 50;
      }
      await sleep(1);
    }
  }
}

/** The time from a roll to its acknowledgement in another room, from the same address, at the usual limits. */
async function measure(kind: string) {
  const folder = tempFolder();
  const server = await spawnServer(folder.path);
  const player = await connect(server.url);
  const code = await player.create(PAIR, { board: TOO_LONG_TO_FINISH });
  await player.command(code, { type: "start" });
  await sleep(2000);
  const pest = fork(new URL(import.meta.url), [server.url, kind]);
  await once(pest, "message");
  const waits = [];
  let refused = 0;
  for (let roll = 0; roll < ROLLS; roll++) {
    const { gameId, rollNo } = (await player.watch(code)).view;
    await sleep(ROLL_EVERY_MS);
    const start = performance.now();
    if (!(await player.command(code, { type: "roll", gameId, rollNo })).ok) refused++;
    waits.push(Number((performance.now() - start).toFixed(1)));
  }
  pest.kill();
  player.close();
  await server.kill();
  folder.remove();
  waits.sort((a, b) => a - b);
  return { medianMs: waits[ROLLS / 2], worstMs: waits.at(-1), refused };
}

if (process.send) {
  const [url, kind] = process.argv.slice(2);
  process.on("disconnect", () => process.exit());
  process.send("flooding");
  await Promise.all(Array.from({ length: FLOODS[kind].connections }, () => flood(url, FLOODS[kind].request)));
} else {
  const figures = {};
  for (const kind of Object.keys(FLOODS)) figures[kind] = await measure(kind);
  console.table(figures);
}
