import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../scripts/browser.ts";
import { buildServiceWorker } from "../../../scripts/service-worker.ts";
import { tempFolder } from "../../support/server.ts";
import { webSite } from "../../support/web-site.ts";
import { addSet, panel, QUIZ } from "../questions/steps.ts";
import { test as base, expect, PHONE } from "../support/fixtures.ts";
import {
  button,
  entries,
  fromMenu,
  fromMore,
  radio,
  roll,
  SHORT_BOARD,
  savedGames,
  start,
  TWO_HUMANS,
  winner,
} from "../support/play.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const [site, folder] = [await webSite(), tempFolder()];
    await use(Object.assign(site, { scratch: folder.path }));
    await site.close();
    folder.remove();
  },
});

const preferences = {
  settings: { pace: "instant", rules: { finish: "past", sixRollsAgain: false }, board: SHORT_BOARD },
  "seats-here": TWO_HUMANS,
};
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
const cachedFiles = (page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((each) => each.includes("precache"));
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });

test("installed under a sub-path, it finishes a game with questions after a restart with no network", async ({
  site,
}) => {
  const errors = [];
  async function launch(options = {}) {
    const browser = await chromium.launchPersistentContext(site.scratch, {
      ...launchOptions(),
      ...PHONE,
      locale: "en-GB",
      ...options,
    });
    browser.on("weberror", (error) => errors.push(error.error().message));
    browser.on("console", (message) => /Content Security/.test(message.text()) && errors.push(message.text()));
    browser.on(
      "request",
      (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && errors.push(request.url()),
    );
    return browser;
  }
  let browser = await launch();
  try {
    let page = await browser.newPage();
    await page.addInitScript((all) => {
      for (const [name, value] of Object.entries(all)) localStorage[`snakes:${name}`] = JSON.stringify(value);
      navigator.storage.persist = async () => (window.askedToPersist = true);
    }, preferences);
    await page.goto(site.url);
    await addSet(page, QUIZ);
    await button(page, /^Start/).click();
    await expect(panel(page)).toBeVisible();
    await installed(page);
    const devtools = await browser.newCDPSession(page);
    expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
    expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
    expect(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => /Peru/.test(localStorage[key]))),
    ).toEqual([]);
    await browser.close();
    await site.close();

    browser = await launch({ offline: true });
    page = await browser.newPage();
    await page.goto(`${site.url}?from=message`);
    const next = page.locator(".question-options button, .dice-button[aria-disabled=false]");
    for (await expect(panel(page)).toBeVisible(); !(await winner(page).isVisible()); ) {
      await next.filter({ hasText: /Quito|Six/ }).click();
      await button(page, "Go on").click();
      await roll(page);
      await expect(winner(page).or(next.filter({ hasText: /Quito|Six/ }))).toBeVisible();
    }
    await page.goto(`${site.url}#boards`);
    await button(page, "Language").click();
    await page.getByRole("radio", { name: "اردو" }).click();
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    const built = readdirSync(site.folder, { recursive: true }).filter((name) => /\.(?!md$)\w+$/.test(name));
    expect([await cachedFiles(page), errors, site.missed]).toEqual([built.length - 1, [], []]);
  } finally {
    await browser.close();
  }
});

/** A later version, whose page is marked, whose stylesheet has a new name, and which lacks the `gone` assets. */
async function nextVersion(site, gone = /^$/) {
  const folder = join(site.scratch, "next");
  cpSync(site.folder, folder, { recursive: true });
  const page = readFileSync(join(folder, "index.html"), "utf8");
  const [style] = /assets\/index-[^"]+\.css/.exec(page);
  cpSync(join(folder, style), join(folder, "assets/next.css"));
  writeFileSync(join(folder, "index.html"), page.replace(style, "assets/next.css").replace("<body", "<body data-next"));
  for (const name of readdirSync(join(folder, "assets"))) if (gone.test(name)) rmSync(join(folder, "assets", name));
  await buildServiceWorker(folder);
  return folder;
}

/** Resolves to the state in which the new service worker's installing ends. */
async function lookForUpdate() {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
}

test("an update waits for the game and for other tabs, and a half-fetched one changes nothing", async ({
  site,
  device,
}) => {
  const page = await device({ preferences, allowErrors: true });
  await page.goto(site.url);
  await start(page);
  await roll(page);
  await installed(page);
  const isNew = page.locator("body[data-next]");

  site.folder = await nextVersion(site);
  site.spoil = (name, bytes) => (name === "assets/next.css" ? bytes.subarray(0, 100) : bytes);
  expect(await page.evaluate(lookForUpdate)).toBe("redundant");
  await page.reload();
  await roll(page);
  await expect(isNew).toHaveCount(0);

  site.spoil = (_, bytes) => bytes;
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  await expect
    .poll(() => page.evaluate(async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting)))
    .toBe(true);
  const other = await page.context().newPage();
  await other.goto(`${site.url}#home`);
  await expect(savedGames(other)).toHaveCount(1);
  await roll(page);
  const log = await entries(page).allInnerTexts();
  await fromMore(other, "Question sets");
  await expect(button(other, "Type a new set")).toBeVisible();
  await expect(other.locator("body[data-next]")).toHaveCount(0);
  await other.close();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);

  await fromMenu(page, "Home");
  await expect(isNew).toHaveCount(1);
  await site.close();
  await savedGames(page).click();
  await expect.poll(() => entries(page).allInnerTexts()).toEqual(log);
  await roll(page);
});

test("a game keeps its version's files if an update lands late", async ({ site, device }) => {
  const page = await device({ preferences });
  await page.goto(site.url);
  await start(page);
  await installed(page);
  site.folder = await nextVersion(site, /^fairness-/);
  await expect
    .poll(() => page.evaluate(async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting)))
    .toBe(true);
  await page.evaluate(async () => {
    const { waiting } = await navigator.serviceWorker.ready;
    waiting.postMessage("take-over");
    await new Promise((done) => waiting.addEventListener("statechange", () => waiting.state === "activated" && done()));
  });
  await fromMenu(page, "Are the dice fair?");
  await expect(page.locator(".fairness-players")).toBeVisible();
  await expect(page.locator("body[data-next]")).toHaveCount(0);
});

test("the cards' rules are fetched for Party, and not for a plain game", async ({ site, device }) => {
  const page = await device({ preferences, serviceWorkers: "block" });
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const hasRules = async () => (await Promise.all(scripts)).some((text) => text.includes("drawOwed"));
  await page.goto(site.url);
  await start(page);
  await roll(page);
  expect(await hasRules()).toBe(false);
  await page.goto(`${site.url}#here`);
  await radio(page, "Party").check();
  await start(page);
  await roll(page);
  expect(await hasRules()).toBe(true);
});

test("files that another site under the same name has thrown away are fetched again", async ({ site, device }) => {
  const page = await device();
  await page.goto(site.url);
  await installed(page);
  const whole = await cachedFiles(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => cachedFiles(page), { timeout: 60_000 }).toBe(whole);
});

test("an iPhone's tab is offered the Home Screen, and the game keeps clear of the notch", async ({ site, device }) => {
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1";
  const page = await device({ ...PHONE, userAgent, preferences, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await page.goto(site.url);
  await button(page, "Add to Home Screen").click();
  await button(page, "Save what is here").click();
  await expect(button(page, "Save everything")).toBeVisible();
  await button(page, "Back").click();
  const { y, height } = await button(page, /^Start/).boundingBox();
  expect(y + height).toBeLessThanOrEqual(740 - 34);
  await start(page);
  expect(await page.locator(".game").boundingBox()).toEqual({ x: 0, y: 47, width: 360, height: 740 - 47 - 34 });
});

test("where IndexedDB is blocked, a game with a set plays and says that sets are not being kept", async ({ setUp }) => {
  const before = () => Object.defineProperty(window, "indexedDB", { value: undefined });
  const { page } = await setUp("single file", { before, pages: "shipped" });
  await addSet(page, QUIZ);
  await expect(page.getByText("Question sets are not being kept")).toBeVisible();
  await button(page, /^Start/).click();
  await expect(panel(page)).toBeVisible();
  await page.reload();
  await expect(panel(page)).toBeVisible();
});
