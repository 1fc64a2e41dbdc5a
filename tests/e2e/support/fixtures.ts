import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { LAN_NAME } from "../../../scripts/browser.ts";
import { leapingClock } from "../../support/clock.ts";
import { BUILT, testServer } from "../../support/server.ts";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const SINGLE_FILE = pathToFileURL(join(BUILT, "snakes-and-ladders.html")).href;

/** The same screens, delivered two ways. */
export const FORMS = ["hosted", "single file"] as const;

/**
 * `server` is a real one on loopback, with a die that can be loaded and a clock that can leap.
 * `device` gives a page in a browser context of its own; an error on any such page fails the test.
 */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const clock = leapingClock();
    const server = await testServer({ clock });
    await use(Object.assign(server, { clock, address: `http://${LAN_NAME}:${server.running.port}` }));
    await server.close();
  },

  device: async ({ browser }, use) => {
    const contexts = [];
    const errors: string[] = [];
    await use(async ({ preferences = {}, allowErrors = false, ...options } = {}) => {
      const context = await browser.newContext({ locale: "en-GB", ...DESKTOP, ...options });
      contexts.push(context);
      await context.addInitScript(storeOnFirstRead, preferences);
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
   */
  setUp: async ({ server, device }, use) => {
    await use(
      async (
        form: (typeof FORMS)[number],
        { settings = {}, seats = undefined, preferences = {}, before = undefined, ...options } = {},
      ) => {
        const chosen = { settings: { pace: "instant", rules: {}, ...settings }, ...(seats && { "seats-here": seats }) };
        const offline = form === "single file";
        const page = await device({ preferences: { ...chosen, ...preferences }, offline, ...options });
        if (offline) await page.context().addInitScript(loadableDice);
        if (before) await page.context().addInitScript(before);
        const address = offline ? SINGLE_FILE : `${server.address}/`;
        await page.goto(offline ? address : `${address}#here`);
        const load = async (...faces: number[]) =>
          offline ? page.evaluate((next) => window.faces.push(...next), faces) : server.die.load(...faces);
        return { page, load, address };
      },
    );
  },
});

/** Not at once: a page on disk that touches storage before it has loaded is sometimes given an empty one by Chromium. */
function storeOnFirstRead(preferences) {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    Storage.prototype.getItem = getItem;
    try {
      for (const [name, value] of Object.entries(preferences)) localStorage[`snakes:${name}`] ??= JSON.stringify(value);
    } catch {
      // The test has blocked or filled the storage.
    }
    return getItem.call(this, key);
  };
}

/**
 * Seeds the page's die. The game draws words in bulk and reads them one at a time,
 * so each is made when it is read, and can be a face that the test has put in `window.faces`.
 * Codes and ids are spelt inside `Array.from`: they take no loaded face, and differ from tab to tab.
 */
function loadableDice() {
  window.faces = [];
  let state = 1;
  let spelling = 0;
  const word = () => {
    if (spelling > 0) return Math.floor(Math.random() * 2 ** 24);
    if (window.faces.length > 0) return window.faces.shift() - 1;
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 8;
  };
  Array.from = new Proxy(Array.from, {
    apply(...call) {
      spelling++;
      try {
        return Reflect.apply(...call);
      } finally {
        spelling--;
      }
    },
  });
  window.Uint32Array = new Proxy(Uint32Array, {
    construct: (target, args) =>
      args[0] === 256
        ? new Proxy([], { get: (_, key) => (key === "length" ? 256 : word()) })
        : Reflect.construct(target, args),
  });
  crypto.getRandomValues = (words) => words;
}
