import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../scripts/browser.ts";
import { tempFolder } from "../support/server.ts";
import { type Computer, describeNetwork, makeComputer, makeSwitch } from "./computer.ts";
import { serve } from "./programs.ts";

const LAPTOP = "192.168.7.10";
const LOSS_PERCENT = 20;
const OUTAGE_MS = 30_000;

/** Packets are dropped as they arrive, so that the sender is not told. */
async function spoilLink(computer: Computer) {
  const nft = (command: string) => computer.run("nft", command);
  await nft(`table ip wifi {
    chain outage { type filter hook input priority 0; }
    chain loss { type filter hook input priority 1; iifname wlan0 counter numgen random mod 100 < ${LOSS_PERCENT} counter drop; }
  }`);
  return {
    cut: () => nft("add rule ip wifi outage iifname wlan0 drop"),
    mend: () => nft("flush chain ip wifi outage"),
    async count() {
      const [arrived, dropped] = (await nft("list chain ip wifi loss")).match(/(?<=packets )\d+/g).map(Number);
      return { arrived, dropped };
    },
  };
}

async function openBrowser(computer: Computer, name: string) {
  const { executablePath, args } = launchOptions();
  const folder = tempFolder();
  const inside = join(folder.path, "browser");
  writeFileSync(inside, `#!/bin/sh\nexec nsenter --target ${computer.pid} --net "${executablePath}" "$@"\n`, {
    mode: 0o755,
  });
  const browser = await chromium.launch({ executablePath: inside, args });
  onTestFinished(() => browser.close().then(folder.remove));
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 360, height: 740 } });
  page.setDefaultTimeout(180_000);
  await page.addInitScript(`localStorage["snakes:myself"] ??= '{"name":"${name}"}';
    localStorage["snakes:settings"] ??= '{"pace":"fast","rules":{}}';
    localStorage["snakes:seats-invite"] ??= '[{"kind":"human"},{"kind":"open"}]';`);
  await page.addInitScript(`window.sockets = [];
    WebSocket = class extends WebSocket { constructor(...args) { super(...args); sockets.push(this); } };`);
  return page;
}

const look = (page: Page) =>
  page.evaluate(() => ({
    log: [...document.querySelectorAll("[data-roll]")].map((line) => [Number(line.dataset.roll), line.textContent]),
    squares: [...document.querySelectorAll("[data-token]")]
      .map(({ dataset }) => `${dataset.token}:${dataset.at}`)
      .sort(),
    winner: document.querySelector("[data-winner]")?.getAttribute("data-winner"),
    mayRoll: document.querySelector(".dice-button[aria-disabled=false]") !== null,
    isOffline: document.body.textContent.includes("Connection lost"),
    attempts: window.sockets.filter(({ readyState }) => readyState === WebSocket.CONNECTING).length,
    hasCrashed: document.body.textContent.includes("Oops"),
  }));

/** Presses Space whenever it may, and does nothing else. `seen` holds every roll that any screen has shown. */
function play(page: Page, seen: Map<number, string>) {
  const player = { isOffline: false, drops: 0, end: playOn() };
  async function playOn() {
    for (;;) {
      const screen = await look(page);
      expect(screen.hasCrashed).toBe(false);
      // A browser connects one socket at a time, so an abandoned attempt would hold up the return.
      expect(screen.attempts).toBeLessThanOrEqual(1);
      for (const [roll, text] of screen.log) {
        expect(text).toBe(seen.get(roll) ?? text);
        seen.set(roll, text);
      }
      player.drops += Number(screen.isOffline && !player.isOffline);
      player.isOffline = screen.isOffline;
      if (screen.winner) return screen;
      if (screen.mayRoll) await page.keyboard.press("Space");
      await sleep(100);
    }
  }
  return player;
}

async function secondsUntil(condition: () => boolean, since = Date.now()) {
  await expect.poll(condition, { timeout: 180_000 }).toBe(true);
  return (Date.now() - since) / 1000;
}

describeNetwork("across a bad link", () => {
  test("two browsers join and play a whole game with a fifth of all packets lost, and a 30 s outage", async () => {
    const [lan, laptop, ...phones] = await Promise.all([makeSwitch(), makeComputer(), makeComputer(), makeComputer()]);
    await lan.plugIn(laptop, "wlan0", LAPTOP);
    for (const [index, phone] of phones.entries()) await lan.plugIn(phone, "wlan0", `192.168.7.${50 + index}`);
    await serve(laptop, 4100, ["--no-mdns"]);
    const links = await Promise.all([laptop, ...phones].map(spoilLink));
    const [host, guest] = [await openBrowser(phones[0], "Ann"), await openBrowser(phones[1], "Ben")];

    const began = Date.now();
    await host.goto(`http://${LAPTOP}:4100/#invite`);
    await host.getByRole("button", { name: /^Start/ }).click();
    await host.waitForURL(/\/r\//);
    const scanned = Date.now();
    await guest.goto(host.url());
    await guest.getByRole("button", { name: /^Join/ }).click();
    await host.getByText("Ben", { exact: true }).waitFor();
    const joining = (Date.now() - scanned) / 1000;
    expect(await host.getByText("No other device has got through").count()).toBe(0);
    await host.getByRole("button", { name: /^Start/ }).click();

    const seen = new Map<number, string>();
    const players = [play(host, seen), play(guest, seen)];
    async function outage() {
      await secondsUntil(() => seen.size >= 6 && players.every(({ isOffline }) => !isOffline));
      await Promise.all(links.map((link) => link.cut()));
      const [noticing] = await Promise.all([
        secondsUntil(() => players.every(({ isOffline }) => isOffline)),
        sleep(OUTAGE_MS),
      ]);
      await Promise.all(links.map((link) => link.mend()));
      const mended = Date.now();
      const returning = await Promise.all(players.map((player) => secondsUntil(() => !player.isOffline, mended)));
      return { noticing, returning };
    }
    const [timings, one, other] = await Promise.all([outage(), ...players.map(({ end }) => end)]);
    const seconds = (Date.now() - began) / 1000;
    const packets = await Promise.all(links.map((link) => link.count()));
    const total = (kind: string) => packets.reduce((sum, count) => sum + count[kind], 0);
    const drops = players.map((player) => player.drops);
    console.log({ seconds, rolls: seen.size, joining, ...timings, drops, packets });

    expect(total("dropped") / total("arrived")).toBeCloseTo(LOSS_PERCENT / 100, 1);
    expect([other.winner, other.squares, other.log]).toEqual([one.winner, one.squares, one.log]);
    expect(one.squares).toContain(`${one.winner}:100`);
    // What the players saw is what the server kept.
    const witness = await openBrowser(laptop, "Witness");
    await witness.goto(host.url().replace(LAPTOP, "127.0.0.1"));
    await witness.locator("[data-winner]").waitFor();
    const kept = await look(witness);
    expect([kept.winner, kept.squares, kept.log]).toEqual([one.winner, one.squares, one.log]);
  });
});
