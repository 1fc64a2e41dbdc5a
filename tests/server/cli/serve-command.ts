import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { SNAKES, tempFolder } from "../../support/server.ts";

export function folder() {
  const { path, remove } = tempFolder();
  onTestFinished(remove);
  return path;
}

/** Runs a program until the test ends. Unless told otherwise, a server keeps to loopback and a folder of its own. */
export function launch([program, ...args], env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("SNAKES_"));
  const safe = { SNAKES_HOST: "127.0.0.1", SNAKES_PORT: "0", SNAKES_DATA_DIR: folder() };
  const child = spawn(program, args, { env: { ...Object.fromEntries(inherited), ...safe, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop("SIGKILL")));
  return {
    output,
    ended,
    stop,
    type: (keys) => child.stdin.write(keys),
    async ready() {
      await vi.waitFor(() => expect(output.stdout, output.stderr).toContain("Ctrl-C"), { timeout: 30_000 });
      const link = /\S+#operator=\S+/.exec(output.stdout)[0];
      const { origin, port } = new URL(link);
      return { url: origin, port: Number(port), link, stdout: output.stdout, stop };
    },
  };
}

export const snakes = (args = [], env = {}) => launch([process.execPath, SNAKES, ...args], env);

/** A command in a terminal of its own, which util-linux's `script` supplies. */
export const inTerminal = (command, env = {}) => launch(["script", "-qec", command, "/dev/null"], env);

/** Stands in for xdg-open. `opened` gives every address so far, one on a line. */
export function fakeBrowser() {
  const bin = folder();
  const log = join(bin, "opened");
  writeFileSync(log, "");
  writeFileSync(join(bin, "xdg-open"), `#!/bin/sh\necho "$1" >> "${log}"\n`, { mode: 0o755 });
  return { env: { PATH: bin + delimiter + process.env.PATH }, opened: () => readFileSync(log, "utf8") };
}

/** Holds a port on loopback until it is released or the test ends. */
export async function holdPort(port = 0) {
  const holder = createServer().listen(port, "127.0.0.1");
  await once(holder, "listening");
  const release = () => new Promise((closed) => holder.close(closed));
  onTestFinished(async () => void (await release()));
  return { port: holder.address().port, release };
}
