import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { browserCommand, defaultDataFolder } from "../../../server/cli/platform.ts";
import { connect } from "../../support/device.ts";
import { SNAKES } from "../../support/server.ts";
import { scanTerminal } from "../../support/terminal-qr.ts";
import { fakeBrowser, folder, inTerminal, launch, snakes } from "./serve-command.ts";

test.each([
  ["win32", { LOCALAPPDATA: "local" }, ["local"]],
  ["win32", {}, ["home", "AppData", "Local"]],
  ["darwin", { XDG_DATA_HOME: "xdg" }, ["home", "Library", "Application Support"]],
  ["linux", { XDG_DATA_HOME: "xdg" }, ["xdg"]],
  ["linux", { XDG_DATA_HOME: "" }, ["home", ".local", "share"]],
])("on %s with %j the data folder is under %j", (platform, env, parent) => {
  expect(defaultDataFolder(platform, env, "home")).toBe(join(...parent, "snakes-and-ladders"));
});

test("with no data folder named, the user's own is used", async () => {
  const home = folder();
  const env = { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  await snakes([], { ...env, SNAKES_DATA_DIR: undefined }).ready();
  expect(existsSync(join(defaultDataFolder(process.platform, env, home), "snakes.db"))).toBe(true);
});

test.each([
  ["win32", "rundll32", ["url.dll,FileProtocolHandler"]],
  ["darwin", "open", []],
  ["linux", "xdg-open", []],
])("on %s the browser is opened by %s, with the link whole", (platform, program, before) => {
  const link = "http://127.0.0.1:4100/#operator=a-b_c";
  expect(browserCommand(platform, link)).toEqual([program, [...before, link]]);
});

test("on Windows on ARM with a Node that has no SQLite, one sentence says what to do and --help still works", async () => {
  const pretence = "Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } })";
  const noSqlite = "process.getBuiltinModule = () => {}";
  const onArm = (...args) =>
    launch([process.execPath, "--import", `data:text/javascript,${pretence};${noSqlite}`, SNAKES, ...args]);
  for (const args of [
    ["--host", "127.0.0.1"],
    ["backup", "copy.db"],
  ]) {
    expect(await onArm(...args).ended).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/^[^.\n]+win32 arm64, so install Node 22\.13 or later\.\n$/),
    });
  }
  expect(await onArm("--help").ended).toMatchObject({ code: 0, stderr: "" });
});

describe.skipIf(process.platform !== "linux")("the browser", () => {
  const typed = (flags, env) => inTerminal(`exec "${process.execPath}" "${SNAKES}" ${flags}`, env);

  test("opens on the operator's link from a terminal, but not from a pipe or when told not to", async () => {
    const { env, opened } = fakeBrowser();
    const quiet = [snakes([], env), typed("--no-open", env), typed("", { ...env, SNAKES_NO_OPEN: "1" })];
    await Promise.all(quiet.map((server) => server.ready()));
    const { link } = await typed("", { ...env, SNAKES_NO_OPEN: "0" }).ready();
    await expect.poll(opened).toBe(`${link}\n`);
  });

  test("may be missing: the terminal still shows a white-on-black QR code, and Ctrl-C stops cleanly", async () => {
    const terminal = inTerminal(`PATH= exec "${process.execPath}" "${SNAKES}"`);
    const { url, stdout } = await terminal.ready();
    expect(stdout).toContain("\x1b[97;40m");
    expect(scanTerminal(stdout)).toBe(url);
    terminal.type("\x03");
    expect(await terminal.ended).toMatchObject({ code: 0, stdout: expect.stringContaining("Stopped.") });
  });
});

test.skipIf(process.platform !== "linux")("while the terminal takes no output, the games go on", async () => {
  const { env, opened } = fakeBrowser();
  const terminal = inTerminal(`echo Waiting; read go; exec "${process.execPath}" "${SNAKES}"`, env);
  await expect.poll(() => terminal.output.stdout).toContain("Waiting");
  const [CTRL_S, CTRL_Q] = ["\x13", "\x11"];
  terminal.type(`${CTRL_S}\n`);
  await expect.poll(opened).toContain("#operator=");
  expect(await (await connect(new URL(opened()).origin)).must("records:list")).toEqual([]);
  expect(terminal.output.stdout).not.toContain("ready at");
  terminal.type(CTRL_Q);
  await terminal.ready();
});
