import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { LAN_NAME } from "../../../scripts/browser.ts";
import { leapingClock } from "../../support/clock.ts";
import { BUILT, testServer } from "../../support/server.ts";
import { newDevice } from "./device.ts";
import { TEST_PAGES } from "./test-pages.ts";

export { DESKTOP, PHONE } from "./device.ts";
export { expect };

export const SINGLE_FILE = pathToFileURL(join(BUILT, "snakes-and-ladders.html")).href;
const TEST_FILE = pathToFileURL(join(TEST_PAGES, "standalone.html")).href;

/** The same screens, delivered two ways. */
export const FORMS = ["hosted", "single file"] as const;

/**
 * `server` is a real one on loopback, with a die that can be loaded and a clock that can leap.
 * `device` gives a page in a browser context of its own; an error on any such page fails the test.
 */
export const test = base.extend({
  // A test of the single file never calls this, and so starts no server.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  serverOnDemand: async ({}, use) => {
    const clock = leapingClock();
    let server = null;
    await use(async () => {
      server ??= await testServer({ clock });
      return Object.assign(server, { clock, address: `http://${LAN_NAME}:${server.running.port}` });
    });
    await server?.close();
  },

  server: async ({ serverOnDemand }, use) => use(await serverOnDemand()),

  device: async ({ browser }, use) => {
    const contexts = [];
    const errors: string[] = [];
    await use(async ({ allowErrors = false, ...options } = {}) => {
      const context = await newDevice(browser, options);
      contexts.push(context);
      if (!allowErrors) {
        context.on("weberror", (error) => errors.push(error.error().stack ?? ""));
        context.on("console", (message) => {
          if (message.type() === "error" && !/WebSocket|net::ERR_/.test(message.text())) errors.push(message.text());
        });
      }
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /**
   * Opens the set-up for a game on one device, in either form; the single file has its network off.
   * `before` runs in every page ahead of the game. `load` fixes the next faces of the die.
   * `pages` is "shipped" or "test". The single file's die can be loaded only in the test pages, so they are its default.
   */
  setUp: async ({ serverOnDemand, device }, use) => {
    await use(
      async (
        form: (typeof FORMS)[number],
        {
          settings = {},
          seats = undefined,
          preferences = {},
          before = undefined,
          pages = form === "hosted" ? "shipped" : "test",
          ...options
        } = {},
      ) => {
        const chosen = { settings: { pace: "instant", rules: {}, ...settings }, ...(seats && { "seats-here": seats }) };
        const offline = form === "single file";
        const page = await device({ preferences: { ...chosen, ...preferences }, offline, ...options });
        if (before) await page.context().addInitScript(before);

        if (offline) {
          if (pages === "shipped") await page.addInitScript(seedCrypto);
          const address = pages === "shipped" ? SINGLE_FILE : TEST_FILE;
          await page.goto(address);
          return { page, address, load: (...faces) => page.evaluate((next) => window.die.load(...next), faces) };
        }
        const server = await serverOnDemand();
        if (pages === "test") await server.restart({ built: TEST_PAGES });
        await page.goto(`${server.address}/#here`);
        return { page, address: `${server.address}/`, load: async (...faces) => server.die.load(...faces) };
      },
    );
  },
});

/** Makes a game in the shipped file the same on every run. */
function seedCrypto() {
  let state = 1;
  crypto.getRandomValues = (words) => {
    for (const index of words.keys()) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      words[index] = state >>> 8;
    }
    return words;
  };
}
