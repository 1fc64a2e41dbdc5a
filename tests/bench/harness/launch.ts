import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { tempFolder } from "../../support/server.ts";

const PROBE = new URL("probe.js", import.meta.url).href;

/** A contender's server in a process of its own, on this same Node. Resolves once it has printed its address. */
export async function launch(contender, folder: string) {
  const [script, ...args] = contender.command(folder);
  const child = fork(script instanceof URL ? fileURLToPath(script) : script, args, {
    execArgv: ["--import", PROBE, ...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? [])],
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const url = await new Promise<string>((found, failed) => {
    child.stdout.on("data", (text) => {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(text)?.[0];
      if (address) found(address);
    });
    void exited.then(() => failed(new Error(`${contender.name} did not start.`)));
  });
  return {
    url,
    /** Totals since the start: `cpuMicros` of all threads, user and system, `bytesSent` and `peakMiB`. */
    async usage() {
      child.send("usage");
      return (await once(child, "message"))[0];
    },
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
  };
}

export async function inTempFolder<Value>(work: (folder: string) => Promise<Value>) {
  const { path, remove } = tempFolder();
  try {
    return await work(path);
  } finally {
    remove();
  }
}

/** Lends out a new server with nothing stored. */
export function withServer<Value>(contender, work: (server) => Promise<Value>) {
  return inTempFolder(async (folder) => {
    const server = await launch(contender, folder);
    try {
      return await work(server);
    } finally {
      await server.stop();
    }
  });
}
