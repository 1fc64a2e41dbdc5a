import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { version } from "../../../package.json";
import { connect } from "../../support/device.ts";
import { scanTerminal } from "../../support/terminal-qr.ts";
import { folder, holdPort, snakes } from "./serve-command.ts";

const UNSET = undefined;

async function refusalsOfBurst(url) {
  const device = await connect(url);
  const answers = await Promise.all(Array.from({ length: 40 }, () => device.ask("records:list")));
  return [...new Set(answers.flatMap(({ reason }) => reason ?? []))];
}

test("--version prints the package's version", async () => {
  expect(await snakes(["--version"]).ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
});

test("--help names every flag", async () => {
  const { code, stdout } = await snakes(["--help"]).ended;
  expect(code).toBe(0);
  for (const flag of ["port", "host", "data-dir", "public-url", "no-mdns", "no-open", "rate-limit"]) {
    expect(stdout).toContain(`  --${flag} `);
  }
});

test("it prints the address that it answers on, as text and as a QR code, and a link for the operator", async () => {
  const { url, link, stdout } = await snakes(["serve"]).ready();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(stdout.split("\n")[0]).toBe(`Snakes and Ladders is ready at ${url}`);
  expect(scanTerminal(stdout)).toBe(url);
  expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: "ok" });
  const operator = await connect(url, { operator: link.split("=")[1] });
  expect(await operator.ask("operator:rooms")).toEqual({ ok: true, value: [] });
  expect(await refusalsOfBurst(url)).toEqual([]);
});

const variable = (flag) => `SNAKES_${flag.toUpperCase().replace("-", "_")}`;

test.each([
  { way: "flags", start: (given) => snakes(given.flatMap(([flag, value]) => [`--${flag}`, value])) },
  {
    way: "variables",
    start: (given) => snakes([], Object.fromEntries(given.map(([f, value]) => [variable(f), value]))),
  },
])("as $way, port, host, data-dir, public-url and rate-limit all take effect", async ({ start }) => {
  const free = await holdPort();
  await free.release();
  const data = join(folder(), "Zoë's games", "100% #1");
  const given = { port: `${free.port}`, host: "localhost", "data-dir": data, "public-url": "http://game.local:8080/" };
  const { url, port, stdout } = await start(Object.entries({ ...given, "rate-limit": "1" })).ready();

  expect(port).toBe(free.port);
  expect(stdout).toContain(`Also at http://localhost:${port} `);
  expect(existsSync(join(data, "snakes.db"))).toBe(true);
  expect(stdout).toContain("ready at http://game.local:8080\n");
  expect(scanTerminal(stdout)).toBe("http://game.local:8080");
  expect(await refusalsOfBurst(url)).toEqual(["too-fast"]);
});

test("of a flag that is given twice, the last counts", async () => {
  const { stdout, port } = await snakes(["--host", "127.0.0.1", "--host", "localhost"]).ready();
  expect(stdout).toContain(`ready at http://localhost:${port}\n`);
});

describe("with no port named", () => {
  test("the first run starts from 4100", async () => {
    const { port } = await snakes([], { SNAKES_PORT: UNSET }).ready();
    // Another server on this machine may have 4100 itself.
    expect(port).toBeGreaterThanOrEqual(4100);
    expect(port).toBeLessThan(4150);
  });

  test("the last port is used again, or the next free one for as long as it is busy", async () => {
    const data = ["--data-dir", folder()];
    const portOfRun = async (env) => {
      const { port, stop } = await snakes(data, env).ready();
      await stop();
      return port;
    };
    const first = await portOfRun({});
    const { release } = await holdPort(first);
    const next = await portOfRun({ SNAKES_PORT: UNSET });
    expect(next).toBeGreaterThan(first);
    expect(next).toBeLessThan(first + 50);
    await release();
    expect(await portOfRun({ SNAKES_PORT: UNSET })).toBe(first);
  });
});

describe("an error is one sentence that names the cause", () => {
  async function expectSentence(command, cause) {
    const { code, stdout, stderr } = await command.ended;
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toMatch(/^[^\n]+[^.][.?]\n$/);
    expect(stderr).not.toMatch(/\. [A-Z]|Error/);
    expect(stderr).toContain(cause);
  }

  test.each([
    ["--port eighty", '"eighty"'],
    ["--port 65536", "0 to 65535"],
    ["--port -1", "--port"],
    ["--port", "--port"],
    ["--host=", "--host needs a value"],
    ["--rate-limit 0", "--rate-limit"],
    ["--public-url game.local", "--public-url"],
    ["--prot 80", "--prot"],
    ["serve now", "now"],
    ["sevre", '"sevre"'],
  ])("snakes %s", (line, cause) => expectSentence(snakes(line.split(" ")), cause));

  test("a bad variable", () => expectSentence(snakes([], { SNAKES_PORT: "eighty" }), "SNAKES_PORT"));

  test("a named port that is busy", async () => {
    const { port } = await holdPort();
    await expectSentence(snakes(["--port", String(port)]), `Port ${port} is already in use`);
  });

  test("a data folder that is a file", async () => {
    const file = join(folder(), "file");
    writeFileSync(file, "");
    await expectSentence(snakes(["--data-dir", file]), file);
  });

  test("a data folder that another server has", async () => {
    const data = ["--data-dir", folder()];
    await snakes(data).ready();
    await expectSentence(snakes(data), "Another server");
  });
});

test("the operator can stop it, and nobody else can", async () => {
  const command = snakes();
  const { url, link } = await command.ready();
  expect(await (await connect(url)).ask("operator:stop")).toEqual({ ok: false, reason: "not-operator" });
  await (await connect(url, { operator: link.split("=")[1] })).must("operator:stop");
  expect(await command.ended).toEqual({ code: 0, stdout: expect.stringContaining("Stopped."), stderr: "" });
});

// On Windows one process cannot send another a signal that it can catch.
describe.skipIf(process.platform === "win32")("stopping", () => {
  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s ends it cleanly in mid-game, and the game is kept", async (signal) => {
    const data = ["--data-dir", folder()];
    const server = await snakes(data).ready();
    const device = await connect(server.url);
    const code = await device.create(["Ann", "Bo"].map((name) => ({ kind: "human", name })));
    await device.command(code, { type: "start" });
    await device.roll(code);
    const { moves } = await device.watch(code);

    expect(await server.stop(signal)).toEqual({ code: 0, stdout: expect.stringContaining("Stopped."), stderr: "" });
    const again = await connect((await snakes(data).ready()).url, { token: device.token });
    expect(await again.watch(code)).toMatchObject({ view: { rollNo: 1 }, moves });
  });
});
