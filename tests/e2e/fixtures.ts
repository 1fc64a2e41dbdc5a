import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { LAN_NAME } from "../../scripts/browser.ts";
import { leapingClock } from "../support/clock.ts";
import { BUILT, testServer } from "../support/server.ts";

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
      await context.addInitScript((stored) => {
        try {
          for (const [name, value] of Object.entries(stored)) localStorage[`snakes:${name}`] ??= JSON.stringify(value);
        } catch {
          // A blank page has no storage.
        }
      }, preferences);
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

  /** Opens the set-up for a game on one device, in either form. `load` fixes the next faces of its die. */
  setUp: async ({ server, device }, use) => {
    await use(
      async (form: (typeof FORMS)[number], { settings = {}, seats = undefined, preferences = {}, ...options } = {}) => {
        const chosen = { settings: { pace: "instant", rules: {}, ...settings }, ...(seats && { "seats-here": seats }) };
        const page = await device({ preferences: { ...chosen, ...preferences }, ...options });
        if (form === "single file") await page.context().addInitScript(loadableDice);
        await page.goto(form === "hosted" ? `${server.address}/#here` : SINGLE_FILE);
        const load = async (...faces: number[]) =>
          form === "hosted" ? server.die.load(...faces) : page.evaluate((next) => window.faces.push(...next), faces);
        return { page, load };
      },
    );
  },
});

/**
 * Seeds the page's `crypto`. The game draws words in bulk and reads them one at a time,
 * so each is made when it is read, and can be a face that the test has put in `window.faces`.
 */
function loadableDice() {
  window.faces = [];
  let state = 1 + history.length + (Number(sessionStorage.loads ?? 0) << 8) + (localStorage.length << 16);
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  const word = () => {
    if (window.faces.length > 0) return window.faces.shift() - 1;
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 8;
  };
  const Words = Uint32Array;
  window.Uint32Array = new Proxy(Words, {
    construct: (target, args) =>
      args[0] === 256
        ? new Proxy([], { get: (_, key) => (key === "length" ? 256 : word()) })
        : Reflect.construct(target, args),
  });
  crypto.getRandomValues = (words) => words;
}
