import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { afterAll, describe, expect, vi } from "vitest";

const PACKAGES = {
  ip: "iproute2",
  unshare: "util-linux",
  nsenter: "util-linux",
  setpriv: "util-linux",
  "dbus-daemon": "dbus",
  "avahi-daemon": "avahi-daemon",
  "avahi-browse": "avahi-utils",
};

const PATIENCE = { timeout: 20_000 };
const programs = [];

function obstacle() {
  if (process.platform !== "linux" || process.getuid() !== 0) return "needs root on Linux";
  const missing = Object.keys(PACKAGES).filter((tool) => spawnSync("sh", ["-c", `command -v ${tool}`]).status !== 0);
  const packages = new Set(missing.map((tool) => PACKAGES[tool]));
  const mayUnshare = spawnSync("unshare", ["--net", "--mount", "true"]).status === 0;
  if (packages.size === 0 && mayUnshare) return undefined;
  const need =
    packages.size > 0 ? `needs apt-get install ${[...packages].join(" ")}` : "needs leave to make namespaces";
  // CI must not pass by skipping.
  if (process.env.CI) throw new Error(`A test on a network of its own ${need}.`);
  return need;
}

/** A suite that builds networks and removes them again. Where that cannot be done it is skipped, and says why. */
export function describeNetwork(title, suite) {
  const why = obstacle();
  describe.skipIf(why)(why ? `${title} (${why})` : title, () => {
    afterAll(() => Promise.all(programs.splice(0).map((program) => program.stop("SIGKILL"))));
    suite();
  });
}

/** The kernel ends such a program with this process, so that even a killed test run leaves nothing behind. */
const TIED = ["--pdeathsig", "KILL"];

function launch(argv) {
  const child = spawn("setpriv", [...TIED, ...argv]);
  const ended = once(child, "close");
  const program = {
    pid: child.pid,
    output: "",
    printed: (pattern) => vi.waitFor(() => expect(program.output).toMatch(pattern), PATIENCE),
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await ended;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      program.output += text;
    });
  }
  programs.push(program);
  return program;
}

/** A network namespace with its own /run. It has no name, and lasts only as long as the programs in it. */
export async function makeComputer() {
  const boot = "mount -t tmpfs tmpfs /run && ip link set lo up && echo booted && exec sleep infinity";
  const holder = launch(["unshare", "--net", "--mount", "--propagation", "private", "sh", "-c", boot]);
  await holder.printed("booted");
  const enter = ["--target", String(holder.pid), "--net", "--mount", `--wd=${process.cwd()}`];
  const run = async (...argv) =>
    (await promisify(execFile)("setpriv", [...TIED, "nsenter", ...enter, ...argv], { timeout: 50_000 })).stdout;
  return {
    pid: holder.pid,
    run,
    start: (...argv) => launch(["nsenter", ...enter, ...argv]),
    async ip(...commands) {
      for (const command of commands) await run("ip", ...command.split(" "));
    },
  };
}

/** A switch with no router: nobody on it has a default route. */
export async function makeSwitch() {
  const box = await makeComputer();
  await box.ip("link add name lan type bridge mcast_snooping 0", "link set lan up");
  let ports = 0;
  return {
    async plugIn(computer, adapter, address) {
      const port = `port${ports++}`;
      await box.ip(
        `link add name ${port} type veth peer name ${adapter} netns ${computer.pid}`,
        `link set ${port} master lan up`,
      );
      await computer.ip(`address add ${address}/24 dev ${adapter}`, `link set ${adapter} up`);
      await vi.waitUntil(async () => /state UP/.test(await computer.run("ip", "link", "show", adapter)), PATIENCE);
    },
  };
}

export type Computer = Awaited<ReturnType<typeof makeComputer>>;
