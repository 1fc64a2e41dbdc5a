import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { editor as enEditor } from "../../../client/i18n/en/editor.ts";
import * as en from "../../../client/i18n/en/index.ts";
import { editor as esEditor } from "../../../client/i18n/es/editor.ts";
import * as es from "../../../client/i18n/es/index.ts";
import { editor as hiEditor } from "../../../client/i18n/hi/editor.ts";
import * as hi from "../../../client/i18n/hi/index.ts";
import { game as urGame } from "../../../client/i18n/ur/game.ts";
import * as ur from "../../../client/i18n/ur/index.ts";
import { BUILT } from "../../support/server.ts";
import { expect, PHONE, test } from "../support/fixtures.ts";
import { button, entry, piece, playToTheEnd, radio, roll, SHORT_BOARD, TWO_HUMANS, winner } from "../support/play.ts";
import { hostRoom, visit } from "../support/rooms.ts";

const root = (page) => page.locator("html");

/** Among what is shown and what is read aloud. */
const latinWords = async (page) =>
  (await page.locator("body").ariaSnapshot()).replace(/^\s*- '?\/?\w+|\[.*?\]/gm, "").match(/[a-z]{2,}/gi);

/** Where each of `words` is drawn in the element's text, from the left. */
const leftEdges = (locator, words: string[]) =>
  locator.evaluate((element, wanted) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(wanted[0]));
    return wanted.map((word) => {
      const range = new Range();
      const at = texts.currentNode.data.indexOf(word);
      range.setStart(texts.currentNode, at);
      range.setEnd(texts.currentNode, at + word.length);
      return range.getBoundingClientRect().left;
    });
  }, words);

test("the single file plays a whole game in Urdu, right to left around a board that is not mirrored", {
  tag: "@quick",
}, async ({ setUp }) => {
  const settings = { board: { ...SHORT_BOARD, name: "چھوٹا" } };
  const { page, load } = await setUp("single file", { ...PHONE, locale: "ur-PK", settings, seats: TWO_HUMANS });
  await expect(root(page)).toHaveAttribute("dir", "rtl");
  await expect(button(page, ur.setup.start)).toBeVisible();
  expect(await latinWords(page)).toBeNull();
  await button(page, ur.setup.start).click();

  await load(1);
  await button(page, urGame.roll).click();
  await expect(entry(page, 1)).toContainText(ur.characters.fox);
  const board = await page.locator(".game-board").boundingBox();
  const onOne = await piece(page, 0).boundingBox();
  expect(onOne.x - board.x).toBeLessThan(board.width / 5);
  expect(onOne.y - board.y).toBeGreaterThan(board.height / 2);
  expect(await latinWords(page)).toBeNull();

  await playToTheEnd(page);
  await expect(winner(page)).toContainText(urGame.rematch);
  expect(await latinWords(page)).toBeNull();
});

test("one room mixes languages, and each device reads names in its own language and order", async ({
  server,
  device,
}) => {
  const { host, code } = await hostRoom(device, server.address);
  const guest = await visit(device, `${server.address}/r/${code}`, {
    locale: "ur",
    viewport: { width: 1920, height: 1080 },
  });
  await button(guest, ur.lobby.join).click();
  await expect(button(host, en.lobby.edit(en.characters.frog))).toBeVisible();
  await button(host, /^Start/).click();

  server.die.load(2, 5);
  await roll(host);
  await button(guest, urGame.roll).click();
  await expect(entry(host, 2)).toContainText("Frog rolled 5 and moved to 5.");
  await expect(entry(guest, 2)).toContainText(ur.characters.frog);
  const [name, die, verb] = await leftEdges(entry(guest, 1), ["Ann", "2", "آیا"]);
  expect(name).toBeGreaterThan(die);
  expect(die).toBeGreaterThan(verb);
});

test("the browser's language is the only one fetched, until the globe chooses another that is remembered", async ({
  server,
  device,
}) => {
  const page = await device({ locale: "es-MX" });
  const fetched = [];
  page.on("request", (request) => fetched.push(...(/assets\/(en|es|hi|ur)-/.exec(request.url())?.slice(1) ?? [])));
  await page.goto(server.address);
  await button(page, es.common.language).click();
  expect(fetched).toEqual(["es"]);

  await radio(page, "हिन्दी").click();
  await expect(page).toHaveTitle(hi.common.title);
  await page.reload();
  await expect(button(page, hi.home.here)).toBeVisible();
  await expect(root(page)).toHaveAttribute("lang", "hi");
});

test("a language that cannot be fetched gives way to English", async ({ server, device }) => {
  const page = await device({ locale: "ur" });
  await page.route("**/assets/ur-*", (route) => route.abort());
  await page.goto(server.address);
  await expect(button(page, en.home.here)).toBeVisible();
  await expect(root(page)).toHaveAttribute("dir", "ltr");
});

test("a screen's phrases come in the page's language alone, and follow a change of it", async ({ server, device }) => {
  const page = await device({ locale: "es" });
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await page.goto(`${server.address}/#boards`);
  await expect(button(page, "Deshacer")).toBeVisible();
  const fetched = (await Promise.all(scripts)).join();
  expect([esEditor, enEditor, hiEditor].map(({ undo }) => new RegExp(`["\`]${undo.label}["\`]`).test(fetched))).toEqual(
    [true, false, false],
  );

  await button(page, es.common.language).click();
  await radio(page, "हिन्दी").click();
  await page.keyboard.press("Escape");
  await expect(button(page, hiEditor.undo.label)).toBeVisible();
});

test("a screen whose phrases are lost on the way opens once they can be fetched", async ({ server, device }) => {
  const page = await device({ locale: "es" });
  const assets = join(BUILT, "client/assets");
  const phrases = readdirSync(assets).find(
    (name) => /^editor-.*js$/.test(name) && readFileSync(join(assets, name), "utf8").includes("Deshacer"),
  );
  await page.route(`**/${phrases}`, (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForEvent("requestfailed"), page.goto(`${server.address}/#boards`)]);
  await expect(button(page, "Deshacer")).toBeVisible();
});
