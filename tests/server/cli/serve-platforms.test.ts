import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { browserCommand } from "../../../server/cli/browser.ts";
import { defaultDataFolder } from "../../../server/cli/storage.ts";
import { SNAKES } from "../../support/server.ts";
import { scanTerminal } from "../../support/terminal-qr.ts";
import { folder, launch, snakes } from "./serve-command.ts";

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

// util-linux's `script` supplies the terminal.
describe.skipIf(process.platform !== "linux")("the browser", () => {
  const inTerminal = (flags, env) =>
    launch(["script", "-qec", `exec "${process.execPath}" "${SNAKES}" ${flags}`, "/dev/null"], env);

  function fakeBrowser() {
    const bin = folder();
    const log = join(bin, "opened");
    writeFileSync(log, "");
    writeFileSync(join(bin, "xdg-open"), `#!/bin/sh\necho "$1" >> "${log}"\n`, { mode: 0o755 });
    return { env: { PATH: bin + delimiter + process.env.PATH }, opened: () => readFileSync(log, "utf8") };
  }

  test("opens on the operator's link from a terminal, but not from a pipe or when told not to", async () => {
    const { env, opened } = fakeBrowser();
    const quiet = [snakes([], env), inTerminal("--no-open", env), inTerminal("", { ...env, SNAKES_NO_OPEN: "1" })];
    await Promise.all(quiet.map((server) => server.ready()));
    const { link } = await inTerminal("", { ...env, SNAKES_NO_OPEN: "0" }).ready();
    await expect.poll(opened).toBe(`${link}\n`);
  });

  test("may be missing: the terminal still shows a white-on-black QR code, and Ctrl-C stops cleanly", async () => {
    const terminal = launch(["script", "-qec", `PATH= exec "${process.execPath}" "${SNAKES}"`, "/dev/null"]);
    const { url, stdout } = await terminal.ready();
    expect(stdout).toContain("\x1b[97;40m");
    expect(scanTerminal(stdout)).toBe(url);
    terminal.type("\x03");
    expect(await terminal.ended).toMatchObject({ code: 0, stdout: expect.stringContaining("Stopped.") });
  });
});
