import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { SNAKES } from "../../support/server.ts";
import { fakeBrowser, folder, inTerminal, snakes } from "./serve-command.ts";

const AS_PROGRAM = { NODE_OPTIONS: "--require ./tests/server/cli/as-program.cjs" };

describe.skipIf(process.platform !== "linux")("a double-click", () => {
  test("hosts and opens the browser, and another opens the one that runs, even while it starts", async () => {
    const { env, opened } = fakeBrowser();
    const click = () => snakes([], { ...AS_PROGRAM, ...env, SNAKES_DATA_DIR: data });
    const data = folder();
    const clicks = [click(), click()];
    const loser = await Promise.race(clicks.map((each) => each.ended.then(() => each)));
    const { link, url } = await clicks.find((each) => each !== loser).ready();
    expect(await loser.ended).toEqual({
      code: 0,
      stdout: `Snakes and Ladders is already running: ${link}\n`,
      stderr: "",
    });
    await expect.poll(opened).toBe(`${link}\n${link}\n`);
    expect(await (await fetch(url)).text()).toBe("The packed page");
  });

  test("that fails keeps its window open until Enter", async () => {
    const window = inTerminal(`exec "${process.execPath}" "${SNAKES}"`, { ...AS_PROGRAM, SNAKES_PORT: "eighty" });
    await expect.poll(() => window.output.stdout).toMatch(/"eighty"\.\s+Press Enter/);
    // A terminal echoes only while its program lives.
    window.type("still here");
    await expect.poll(() => window.output.stdout).toContain("still here");
    window.type("\n");
    expect((await window.ended).code).toBe(1);
  });

  test("that fails with no window opens the error as a file", async () => {
    const { env, opened } = fakeBrowser();
    const { stderr } = await snakes([], { ...AS_PROGRAM, ...env, TMPDIR: folder(), SNAKES_PORT: "eighty" }).ended;
    await expect.poll(opened).toMatch(/^file:.*\n/);
    expect([readFileSync(new URL(opened()), "utf8"), stderr]).toEqual([stderr, expect.stringContaining('"eighty"')]);
  });
});
