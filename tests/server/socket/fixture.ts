import { execFileSync } from "node:child_process";
import { request } from "node:http";
import { onTestFinished } from "vitest";
import { databaseFile } from "../../../server/db/data-folder.ts";
import { Database } from "../../../server/db/database.ts";
import { fakeClock } from "../../support/clock.ts";
import { connect, newToken } from "../../support/device.ts";
import { testServer } from "../../support/server.ts";

export const OPEN = { kind: "open" };
export const COMPUTER = { kind: "computer" };
export const human = (name: string) => ({ kind: "human", name });
export const PAIR = [human("Ann"), human("Ben")];
/** A first roll of 3 wins; a 2 only moves. */
export const SPRINT = { name: "Sprint", size: 5, snakes: [], ladders: [[3, 25]] };

export const refused = (reason: string) => ({ ok: false, reason });
export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
export const plan = (settings = {}, seats: unknown[] = PAIR) => ({ requestId: newToken(), settings, seats });
export const setOf = (count: number, promptLength = 40) => ({
  kind: "set",
  name: "Quiz",
  items: times(count, (number) => ({
    prompt: `Question ${number}`.padEnd(promptLength, "?"),
    right: [`right ${number}`],
    wrong: [`wrong ${number}`],
  })),
});

/** A server whose clock stands still, and its devices. All are closed when the test ends. */
export async function serverFixture(options = {}) {
  const clock = fakeClock();
  const server = await testServer({ clock, ...options });
  const devices = [];
  const disk = new Database(databaseFile(server.dataDir));
  onTestFinished(async () => {
    for (const device of devices) device.close();
    disk.close();
    await server.close();
  });

  async function join(auth = {}, socketOptions = {}) {
    const device = await connect(server.url, auth, socketOptions);
    devices.push(device);
    return device;
  }

  return {
    server,
    clock,
    disk,
    join,
    operator: () => join({ operator: server.running.operatorKey }),
    /** Every row of every table. */
    stored: () =>
      disk
        .all<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table'")
        .map(({ name }) => JSON.stringify(disk.all(`SELECT * FROM ${name}`)))
        .join("\n"),
    /** Every byte of the database and its log, read by another process so that this one's locks stay. */
    files: () => {
      const paths = ["", "-wal"].map((ending) => databaseFile(server.dataDir) + ending);
      const script = "for (const path of process.argv.slice(1)) process.stdout.write(fs.readFileSync(path))";
      return execFileSync(process.execPath, ["-e", script, ...paths], { encoding: "latin1", maxBuffer: 2 ** 26 });
    },
    /** A game of two on one device, started and watched. */
    async game(host, settings = {}, seats: unknown[] = PAIR) {
      const code = await host.create(seats, settings);
      await host.watch(code);
      await host.must("room:command", { code, command: { type: "start" } });
      return code;
    },
    /** Unlike `fetch`, this sends the path and the headers exactly as given, and always to this server. */
    http: (path: string, headers = {}, method = "GET", body?: string) =>
      new Promise<{ status: number; headers: Record<string, string>; body: Buffer }>((answered, failed) => {
        const asked = request({ host: "127.0.0.1", port: server.running.port, path, headers, method, agent: false });
        const answer = (response, chunks) =>
          answered({ status: response.statusCode, headers: response.headers, body: Buffer.concat(chunks) });
        asked.on("response", async (response) => answer(response, await response.toArray()));
        asked.on("upgrade", (response, socket) => {
          socket.destroy();
          answer(response, []);
        });
        asked.on("error", failed).end(body);
      }),
  };
}
