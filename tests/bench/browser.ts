// What a slow phone meets: bytes before the first screen works, and how smoothly a move is drawn.
// With --sizes it stops after the bytes.
import { statSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { LAN_NAME, launchOptions } from "../../scripts/browser.ts";
import { start } from "../e2e/support/play.ts";
import { newLesson } from "../server/lesson/pupils.ts";
import { connect } from "../support/device.ts";
import { BUILT, testServer } from "../support/server.ts";
import { webSite } from "../support/web-site.ts";

const SLOWDOWN = 4;
const ROLLS = 24;
const BUSIEST_WORLD = "castle";
const SLOW_WIFI = { offline: false, latency: 20, downloadThroughput: 200_000, uploadThroughput: 100_000 };
const THINKING_MS = 700;
const IDLE_MS = 3000;
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const WHEN_LIVE = `window.liveAt = new Promise((found) =>
  new MutationObserver(() => document.querySelector(".page-footer .button-main, form .button-main") && found(performance.now()))
    .observe(document, { childList: true, subtree: true }))`;

const server = await testServer();
const address = `http://${LAN_NAME}:${server.running.port}`;
const site = await webSite();
const browser = await chromium.launch(launchOptions());
const quantile = (values: number[], share: number) =>
  [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Everything fetched until the network is quiet, as it crossed the wire, without headers. */
async function kilobytes(url: string, locale: string) {
  const page = await browser.newPage({ ...PHONE, locale });
  const sizes = [];
  page.on("requestfinished", (request) => sizes.push(request.sizes()));
  await page.goto(url, { waitUntil: "networkidle" });
  await page.getByRole("heading").first().waitFor();
  const bytes = (await Promise.all(sizes)).reduce((total, { responseBodySize }) => total + responseBodySize, 0);
  await page.close();
  return (bytes / 1000).toFixed(1);
}

/** Everything that the web app has asked for by the time that Start can be pressed. */
async function kilobytesToStart(url: string, locale: string) {
  const page = await browser.newPage({ ...PHONE, locale });
  await page.addInitScript(WHEN_LIVE);
  await page.goto(url, { waitUntil: "networkidle" });
  const bytes = await page.evaluate(async () => {
    const liveAt = await window.liveAt;
    const asked = performance.getEntries().filter(({ startTime }) => startTime <= liveAt);
    return asked.reduce((total, { encodedBodySize = 0 }) => total + encodedBodySize, 0);
  });
  await page.close();
  return (bytes / 1000).toFixed(1);
}

/** From opening the link, with nothing cached, until Join can be pressed. The median of five, in Hindi, the heaviest. */
async function secondsToJoin(path: string) {
  const seconds = [];
  while (seconds.length < 5) {
    const page = await browser.newPage({ ...PHONE, locale: "hi" });
    await page.addInitScript(WHEN_LIVE);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_WIFI);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(address + path, { waitUntil: "commit" });
    seconds.push((await page.evaluate(() => window.liveAt)) / 1000);
    await page.close();
  }
  return quantile(seconds, 0.5).toFixed(2);
}

/** The browser's own time from the key press to the next paint, and then each frame until the move ends. */
function timeNextMove() {
  const cup = document.querySelector(".dice-button");
  // The browser reports nothing quicker than this.
  let response = 16;
  const presses = new PerformanceObserver((list) => {
    response = list.getEntriesByName("keydown")[0]?.duration ?? response;
  });
  presses.observe({ type: "event", durationThreshold: response });

  window.timed = new Promise((resolve, reject) => {
    const times = [];
    const frame = (now) => {
      if (times.push(now) === 1 && !cup.querySelector(".die-tumbling")) reject(new Error("Roll did not respond"));
      if (cup.ariaDisabled === "true" && cup.isConnected) return requestAnimationFrame(frame);
      presses.disconnect();
      resolve({ response, frames: times.slice(1).map((time, index) => time - times[index]) });
    };
    addEventListener("keydown", () => requestAnimationFrame(frame), { once: true });
  });
}

async function play() {
  const page = await browser.newPage({ ...PHONE, locale: "en-GB" });
  const chosen = {
    settings: { board: BUSIEST_WORLD, rules: {}, pace: "normal" },
    "seats-here": Array(4).fill({ kind: "human" }),
  };
  await page.addInitScript((all) => {
    for (const [name, value] of Object.entries(all)) localStorage[`snakes:${name}`] = JSON.stringify(value);
  }, chosen);
  // tsx wraps each named function in this helper, also in those that are sent to the page.
  await page.addInitScript("window.__name = (named) => named");
  await page.goto(`${address}/#here`);
  await start(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  const moves = [];
  for (let roll = 0; roll < ROLLS; roll++) {
    await page.evaluate(timeNextMove);
    await page.waitForTimeout(THINKING_MS);
    await page.keyboard.press("Space");
    moves.push(await page.evaluate(() => window.timed));
  }
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const metrics = async () =>
    Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  await page.waitForTimeout(500);
  const before = await metrics();
  await page.waitForTimeout(IDLE_MS);
  const after = await metrics();
  return { moves, idle: (name: string) => after[name] - before[name] };
}

async function printTimes(room: string, lesson: string) {
  console.log(
    `Seconds to a live Join: ${await secondsToJoin(`/r/${room}`)} for a room, ${await secondsToJoin(`/r/${lesson}`)} for a lesson`,
  );

  const { moves, idle } = await play();
  const responses = moves.map(({ response }) => response);
  const frames = moves.flatMap((move) => move.frames);
  const smooth = frames.filter((ms) => ms < 17).length / frames.length;
  console.log(`\nWith the CPU slowed ${SLOWDOWN}×, over ${ROLLS} rolls:`);
  console.log(
    `Roll responds in ${quantile(responses, 0.5).toFixed(0)} ms at the median, ${quantile(responses, 1).toFixed(0)} ms at worst`,
  );
  console.log(`${(smooth * 100).toFixed(1)}% of ${frames.length} frames take under 17 ms`);
  console.log(
    `Waiting ${IDLE_MS / 1000} s: ${(idle("ScriptDuration") * 1000).toFixed(1)} ms of script, ${idle("LayoutCount")} layouts, ${idle("RecalcStyleCount")} style recalculations`,
  );
}

try {
  const host = await connect(server.url, { operator: server.running.operatorKey });
  const lesson = await newLesson(host);
  const code = await host.create([{ kind: "human" }, { kind: "open" }], { listed: false });
  host.close();
  console.log("| First screen, kB of gzip | en | es | hi | ur |\n| --- | --- | --- | --- | --- |");
  for (const [name, url, measure = kilobytes] of [
    ["Home", address],
    ["Joining a room", `${address}/r/${code}`],
    ["Joining a lesson", `${address}/r/${lesson.code}`],
    ["The web app, until Start", site.url, kilobytesToStart],
  ]) {
    const sizes = [];
    for (const locale of ["en", "es", "hi", "ur"]) sizes.push(await measure(url, locale));
    console.log(`| ${name} | ${sizes.join(" | ")} |`);
  }
  console.log(`\nSingle file: ${(statSync(join(BUILT, "snakes-and-ladders.html")).size / 1000).toFixed(0)} kB`);

  if (!process.argv.includes("--sizes")) await printTimes(code, lesson.code);
} finally {
  await browser.close();
  await server.close();
  await site.close();
}
