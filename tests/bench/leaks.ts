import { fork } from "node:child_process";
import { once } from "node:events";
import { getHeapCodeStatistics } from "node:v8";
import { connect } from "../support/device.ts";
import { testServer } from "../support/server.ts";

const GAMES = 10_000;
/** The compiler's own tables count as data, and take this long to stop growing. */
const WARM_UP = 10_000;
const AT_ONCE = 50;
const MOST_GROWTH_MIB = 0.25;
const SHORT = { name: "Short", size: 5, snakes: [[21, 12]], ladders: [[3, 17]] };

/** The server has a process to itself, so that the devices' memory is not counted. */
async function serve() {
  const server = await testServer({ rateLimit: 1_000_000 });
  const count = (kind: string) => process.getActiveResourcesInfo().filter((each) => each === kind).length;
  const mib = (bytes: number) => Number((bytes / 2 ** 20).toFixed(2));
  process.on("disconnect", () => void server.close());
  process.on("message", async () => {
    for (let pass = 0; pass < 3; pass++) {
      await new Promise((later) => setTimeout(later, 1000));
      globalThis.gc();
    }
    await new Promise(setImmediate);
    const { heapUsed, rss } = process.memoryUsage();
    // Compiled code goes on growing as more of it gets hot, whatever the server holds.
    const { code_and_metadata_size, bytecode_and_metadata_size } = getHeapCodeStatistics();
    const code = code_and_metadata_size + bytecode_and_metadata_size;
    const rooms = server.running.referee.liveRooms().length;
    process.send({
      dataMiB: mib(heapUsed - code),
      codeMiB: mib(code),
      rssMiB: mib(rss),
      rooms,
      timers: count("Timeout"),
      sockets: count("TCPSocketWrap"),
    });
  });
  process.send(server.url);
}

/** One connection plays one whole game against a computer. */
async function visit(url: string, number: number) {
  const device = await connect(url);
  if (number % 10 === 0) await device.must("rooms:watch");
  const code = await device.create([{ kind: "human", name: `Pupil ${number % 30}` }, { kind: "computer" }], {
    board: SHORT,
  });
  const { view } = await device.watch(code);
  await new Promise((over) => {
    device.socket.on("room:diff", ({ changed }) => {
      const { phase, turn, gameId, rollNo } = Object.assign(view, changed);
      if (phase === "over") over(null);
      else if (turn === 0) device.socket.emit("room:command", { code, command: { type: "roll", gameId, rollNo } });
    });
    device.socket.emit("room:command", { code, command: { type: "start" } });
  });
  device.close();
}

async function measure() {
  const server = fork(new URL(import.meta.url), { execArgv: [...process.execArgv, "--expose-gc"] });
  const [url] = await once(server, "message");
  async function censusAfter(games: number) {
    let left = games;
    const lanes = Array.from({ length: AT_ONCE }, async () => {
      while (left > 0) await visit(url, left--);
    });
    await Promise.all(lanes);
    server.send("census");
    return (await once(server, "message"))[0];
  }
  const before = await censusAfter(WARM_UP);
  const after = await censusAfter(GAMES);
  server.disconnect();
  console.table({ [`after ${WARM_UP} games to warm up`]: before, [`after ${GAMES} more`]: after });
  const leaked = after.dataMiB - before.dataMiB > MOST_GROWTH_MIB || after.rooms + after.timers + after.sockets > 0;
  if (leaked) process.exitCode = 1;
}

await (process.send ? serve() : measure());
