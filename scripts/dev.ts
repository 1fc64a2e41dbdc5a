// Vite serves the pages and reloads them on save. The game server runs behind it, and restarts when it is rebuilt.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { parseArgs } from "node:util";
import { build, createServer, type Rolldown } from "vite";

const { values } = parseArgs({
  options: { host: { type: "string", default: "127.0.0.1" }, port: { type: "string", default: "5173" } },
});
const gamePort = String(Number(values.port) + 1);
const pages = `http://${values.host}:${values.port}`;
const flags = [
  "--host",
  "127.0.0.1",
  "--port",
  gamePort,
  "--public-url",
  pages,
  "--data-dir",
  "node_modules/.dev-data",
  "--no-open",
];

let game: ChildProcess | undefined;

async function restart(): Promise<void> {
  if (game?.kill()) await once(game, "exit");
  game = spawn(process.execPath, ["dist/server/snakes.js", ...flags], { stdio: "inherit" });
}

const watcher = (await build({ mode: "server", logLevel: "warn", build: { watch: {} } })) as Rolldown.RolldownWatcher;
watcher.on("event", ({ code }) => (code === "END" ? restart() : undefined));
process.on("exit", () => game?.kill());

const target = `http://127.0.0.1:${gamePort}`;
const proxy = { "/socket.io": { target, ws: true }, "^/identity$": { target } };
const vite = await createServer({ server: { host: values.host, port: Number(values.port), strictPort: true, proxy } });
await vite.listen();
