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

/** The length of each frame while the class plays, and the longest task as the report then opens. */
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

  await lesson.send("finish");
  await page.getByText("Well done, everyone!").waitFor();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  });
  await page.getByRole("button", { name: "Report" }).click();
  await page.waitForFunction(
    (rows) => document.querySelectorAll(".lesson-grid tbody tr").length === rows,
    pupils.length,
  );
  await sleep(200);
  // The browser reports no task shorter than 50 ms.
  const reportMs = await page.evaluate(() => Math.max(50, ...tasks.map(({ duration }) => duration)));
  await page.close();
  return { slowShare: frames.filter((ms) => ms >= 17).length / frames.length, reportMs };
}

/** Everything fetched until a pupil can join, as it crossed the wire, without headers. */
async function joiningKilobytes(browser, { url, lesson }, locale: string) {
  const page = await browser.newPage({ locale });
  const sizes = [];
  page.on("requestfinished", (request) => sizes.push(request.sizes()));
  await page.goto(`${url}/r/${lesson.code}`);
  await page.locator(".pupil-field").waitFor();
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(sizes)).reduce((total, { responseBodySize }) => total + responseBodySize, 0);
  await page.close();
  return bytes / 1000;
}

const browser = await chromium.launch(launchOptions());
try {
  const joining = [];
  await withClass(0, async (classroom) => {
    for (const locale of ["en", "es", "hi", "ur"]) {
      joining.push([`Joining in ${locale}, kB of gzip`, await joiningKilobytes(browser, classroom, locale), 100]);
    }
  });
  const classes = [];
  for (const size of [30, 120]) {
    const starts = [];
    for (let round = 0; round < ROUNDS; round++) starts.push(await withClass(size, startMs));
    classes.push({ size, starts, ...(await withClass(size, (classroom) => watchProjector(browser, classroom))) });
  }
  printTable(
    classes.map(({ size, starts, slowShare, reportMs }) => ({
      Pupils: size,
      "Start to the last pupil, ms": spread(starts, 0),
      "Projector frames under 17 ms": `${(100 - 100 * slowShare).toFixed(1)}%`,
      "Report's longest task, ms": reportMs > 50 ? reportMs.toFixed(0) : "under 50",
    })),
  );
  printTargets([
    ...joining,
    ...classes.map(({ size, starts }) => [`Start with ${size}, ms`, median(starts), 1000]),
    ["Slow projector frames with 30, %", 100 * classes[0].slowShare, 5],
    ["The report's longest task with 120, ms", classes[1].reportMs, 100],
  ]);
} finally {
  await browser.close();
}
