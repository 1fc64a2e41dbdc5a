// A class behind one address, at the default limits: how soon Start reaches everyone, and how smooth the projector is.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.ts";
import { readSettings } from "../../server/db/data-folder.ts";
import { newLesson, pupilsOn } from "../server/lesson/pupils.ts";
import { connect } from "../support/device.ts";
import { spawnServer } from "../support/server.ts";
import { median, printTable, printTargets, spread } from "./harness/figures.ts";
import { inTempFolder } from "./harness/launch.ts";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const WATCHED_MS = ROUNDS * 4000;
const THINKING_MS = 2500;

/** Lends out a new server, with a lesson that `size` pupils have joined. */
function withClass<Value>(size: number, work: (classroom) => Promise<Value>) {
  return inTempFolder(async (folder) => {
    const server = await spawnServer(folder);
    const { operatorKey } = readSettings(folder);
    const teacher = await connect(server.url, { operator: operatorKey });
    const lesson = await newLesson(teacher, { pace: "normal" });
    const pupils = await pupilsOn(() => connect(server.url), lesson.code, size);
    try {
      return await work({ url: server.url, operatorKey, lesson, pupils });
    } finally {
      for (const device of [teacher, ...pupils.map((pupil) => pupil.device)]) device.close();
      await server.kill("SIGTERM");
    }
  });
}

/** From sending Start until the last pupil has heard of it, opened their table and been sent a question. */
async function startMs({ lesson, pupils }) {
  await lesson.overview();
  const seated = pupils.map(async ({ device }) => {
    const { room } = await new Promise((heard) => device.socket.once("lesson:update", heard));
    if ((await device.watch(room)).me.questions.length === 0) throw new Error("A pupil has no question.");
  });
  const began = performance.now();
  await Promise.all([lesson.send("start"), ...seated]);
  return performance.now() - began;
}

/** The share of frames that are slow while the class plays. */
async function watchProjector(browser, { url, operatorKey, lesson, pupils }) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, locale: "en-GB" });
  // tsx wraps named functions in a call to this, which goes with them into the page.
  await page.addInitScript("window.__name = (named) => named");
  await page.goto(`${url}/r/${lesson.code}#operator=${operatorKey}`);
  await page.getByRole("button", { name: /^Start/ }).click();
  await page.locator(".small-table").first().waitFor();

  let isPlaying = true;
  const playing = pupils.map(async (pupil, index) => {
    await sleep((index * THINKING_MS) / pupils.length);
    for (let turn = index; isPlaying; turn++) await Promise.all([pupil.play(turn % 4 > 0), sleep(THINKING_MS)]);
    pupil.device.close();
  });
  const frames = await page.evaluate(async (ms) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < ms) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  }, WATCHED_MS);
  isPlaying = false;
  await Promise.all(playing);

  await page.close();
  return frames.filter((ms) => ms >= 17).length / frames.length;
}

const browser = await chromium.launch(launchOptions());
try {
  const classes = [];
  for (const size of [30, 120]) {
    const starts = [];
    for (let round = 0; round < ROUNDS; round++) starts.push(await withClass(size, startMs));
    classes.push({ size, starts, slowShare: await withClass(size, (classroom) => watchProjector(browser, classroom)) });
  }
  printTable(
    classes.map(({ size, starts, slowShare }) => ({
      Pupils: size,
      "Start to the last pupil, ms": spread(starts, 0),
      "Projector frames under 17 ms": `${(100 - 100 * slowShare).toFixed(1)}%`,
    })),
  );
  printTargets([
    ...classes.map(({ size, starts }) => [`Start with ${size}, ms`, median(starts), 1000]),
    ["Slow projector frames with 30, %", 100 * classes[0].slowShare, 5],
  ]);
} finally {
  await browser.close();
}
