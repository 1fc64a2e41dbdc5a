import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type ServerOptions, startServer } from "../../server/server.ts";
import { seededRandom } from "../../shared/game/random.ts";
import { loadedDie } from "./dice.ts";

export const BUILT = resolve("dist");
export const SNAKES = join(BUILT, "server", "snakes.js");

export function tempFolder() {
  const path = mkdtempSync(join(tmpdir(), "snakes-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) };
}

/** A real server in this process, on loopback, with a database file of its own, seeded codes and a die that can be loaded. */
export async function testServer(options: Partial<ServerOptions> = {}) {
  const folder = tempFolder();
  const die = loadedDie();
  const warnings: string[] = [];
  const settings = {
    host: "127.0.0.1",
    dataDir: folder.path,
    mdns: false,
    rateLimit: 10_000,
    built: BUILT,
    warn: (line: string) => void warnings.push(line),
    random: seededRandom(1),
    rollDie: die.roll,
    ...options,
  };
  const server = {
    running: await startServer({ port: 0, ...settings }),
    dataDir: settings.dataDir,
    die,
    warnings,
    get url() {
      return `http://127.0.0.1:${this.running.port}`;
    },
    stop: () => server.running.close(),
    /** Starts again on the same port and folder. */
    async restart(changes: Partial<ServerOptions> = {}) {
      await server.stop();
      server.running = await startServer({ ...settings, port: server.running.port, ...changes });
    },
    async close() {
      await server.stop();
      folder.remove();
    },
  };
  return server;
}

/** The built command in a process of its own, run by `under` if given. Resolves once it has printed its address. */
export async function spawnServer(dataDir: string, flags: string[] = ["--port", "0"], under: string[] = []) {
  const args = [SNAKES, "--host", "127.0.0.1", "--data-dir", dataDir, "--no-open", ...flags];
  const [program, ...rest] = [...under, process.execPath, ...args];
  const child = spawn(program, rest, { stdio: ["ignore", "pipe", "pipe"] });
  const output = { stdout: "", stderr: "" };
  const exited = once(child, "close");
  child.stderr.on("data", (text) => {
    output.stderr += text;
  });
  const url = await new Promise<string>((found, failed) => {
    child.stdout.on("data", (text) => {
      output.stdout += text;
      const address = /http:\/\/[\w.]+:\d+/.exec(output.stdout)?.[0];
      if (address && output.stdout.includes("Ctrl-C")) found(address);
    });
    void exited.then(() => failed(new Error(output.stderr)));
  });
  return {
    url,
    child,
    output,
    /** Resolves to the exit code. */
    async kill(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
