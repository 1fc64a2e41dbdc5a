// Plays a whole animated game, hosted, from the single file and in the web app, after the short ones, in WebKit and Firefox.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILT, testServer } from "../support/server.ts";
import { webSite } from "../support/web-site.ts";
import { TOGETHER } from "./together.ts";
import { ENGINES, openBrowser, until } from "./webdriver.ts";

const PICTURES = join("test-results", "browsers");

const LOOK = `
  const last = [...document.querySelectorAll("[data-roll]")].pop();
  const board = [...document.querySelectorAll("[data-square]")].map((square) => square.getBoundingClientRect());
  return {
    rolls: Number(last?.dataset.roll ?? 0),
    canRoll: document.querySelector(".dice-button[aria-disabled=false]") !== null,
    winner: document.querySelector("[data-winner]")?.dataset.winner,
    pieces: [...document.querySelectorAll("[data-token]")].map((piece) => Number(piece.dataset.at)),
    boardInView: board.length > 0 && board.every((box) => box.width > 20 && box.top >= 0 && box.bottom <= innerHeight),
  };`;

async function wholeGame(browser, address: string, beforeStart?) {
  const look = (what: string, wanted) => until(what, () => browser.run(LOOK).then((seen) => wanted(seen) && seen));
  await browser.goto(address);
  await beforeStart?.();
  await browser.click("//label[contains(., 'Garden')]/input");
  await browser.click("//summary[contains(., 'House rules')]");
  await browser.click("//label[contains(., 'Fast')]/input");
  await browser.click("//button[starts-with(., 'Start')]");

  let reloaded = false;
  for (let seen = { rolls: -1 }; ; ) {
    const before = seen.rolls;
    seen = await look("a turn", ({ rolls, canRoll, winner }) => winner || (canRoll && rolls > before));
    assert.ok(seen.boardInView, "the whole board is in view");
    if (seen.winner) {
      assert.equal(seen.pieces[Number(seen.winner)], 64);
      await until("the celebration to end", () => browser.run("return document.getAnimations().length === 0"));
      return seen.rolls;
    }
    if (seen.rolls >= 4 && !reloaded) {
      reloaded = true;
      await browser.reload();
      assert.deepEqual(await look("the saved game", ({ canRoll }) => canRoll), seen);
    }
    await browser.press(" ");
  }
}

async function plainGames(browser, server, site, picture) {
  const forms = {
    web: site.url,
    hosted: `${server.url}/#here`,
    file: pathToFileURL(join(BUILT, "snakes-and-ladders.html")).href,
  };
  async function goOffline() {
    await until("the service worker", () => browser.run("return navigator.serviceWorker.controller !== null"), 90_000);
    await site.close();
    await browser.reload();
  }
  for (const [form, address] of Object.entries(forms)) {
    const rolls = await wholeGame(browser, address, form === "web" ? goOffline : undefined).finally(() =>
      picture(form),
    );
    console.log(`${browser.version}, ${form}: a whole game in ${rolls} rolls`);
  }
}

async function shortGames(browser, server, site, picture) {
  for (const [kind, play] of Object.entries(TOGETHER)) {
    await play(browser, server, site).finally(() => picture(kind));
    console.log(`${browser.version}, ${kind}: played to the end`);
  }
}

mkdirSync(PICTURES, { recursive: true });
for (const engine of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES)) {
  for (const games of [shortGames, plainGames]) {
    const [browser, server, site] = [await openBrowser(engine), await testServer(), await webSite()];
    const picture = async (name: string) =>
      writeFileSync(join(PICTURES, `${engine}-${name}.png`), await browser.screenshot());
    await games(browser, server, site, picture).finally(() =>
      Promise.all([browser.close(), server.close(), site.close()]),
    );
  }
}
