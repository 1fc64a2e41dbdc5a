// A class behind one address, at the default limits: how soon Start reaches everyone, how smooth the projector is,
// how many questions a pupil gets through, and how soon answers are marked.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.ts";
import { readSettings } from "../../server/db/data-folder.ts";
import { followRoom } from "../../shared/protocol/follower.ts";
import { SYSTEM_CLOCK } from "../../shared/referee/clock.ts";
import { newLesson, product, pupilsOn } from "../server/lesson/pupils.ts";
import { connect } from "../support/device.ts";
import { spawnServer } from "../support/server.ts";
import { median, printTable, printTargets, quantile, spread } from "./harness/figures.ts";
import { inTempFolder } from "./harness/launch.ts";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const WATCHED_MS = ROUNDS * 4000;
const THINKING_MS = 2500;
const MARKING_MS = ROUNDS * 20_000;
/** A rate needs several turns, since one run of sixes and a podium can fill most of a minute. */
const COUNTING_MS = 180_000;
/** To press Roll and watch the move, or to pick a die. */
const MOVING_MS = 3000;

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

/** One pupil, who follows their table as a page does. Unless `isFlatOut`, they answer nothing during their own turn. */
async function keepAnswering({ device, update }, answerMs: number, isFlatOut: boolean) {
  const { room } = await update();
  const marked = [];
  let table = await device.watch(room);
  const on = (name, listener) => {
    device.socket.on(name, listener);
    return () => device.socket.off(name, listener);
  };
  const follower = followRoom({ on, request: device.ask }, SYSTEM_CLOCK, room, ({ value }) => {
    table = value ?? table;
  });
  const mayMove = ({ view, me }) => view.phase === "playing" && me.seats.includes(view.turn) && me.questions[0].extra;
  async function move() {
    const { dice, gameId, rollNo } = table.view;
    if (mayMove(table)) await device.command(room, { type: dice ? "pick" : "roll", gameId, rollNo, index: 0 });
  }
  async function answer() {
    const [question] = table.me.questions;
    if (!question) return;
    const text = String(product(question.prompt) + Number(marked.length % 4 === 3));
    const sent = performance.now();
    const { ok } = await device.command(room, { type: "answer", id: question.id, text });
    marked.push({ ok, ms: performance.now() - sent });
  }
  const ends = performance.now() + (isFlatOut ? MARKING_MS : COUNTING_MS);
  while (performance.now() + answerMs <= ends) {
    if (isFlatOut) await Promise.all([answer().then(move), sleep(answerMs)]);
    else if (mayMove(table)) await Promise.all([move(), sleep(MOVING_MS)]);
    else await sleep(answerMs).then(answer);
  }
  follower.stop();
  return marked;
}

/** Each pupil's answers, while the teacher's view is open. */
function answersOf(size: number, answerMs: number, isFlatOut: boolean) {
  return withClass(size, async ({ lesson, pupils }) => {
    await lesson.overview();
    await lesson.send("start");
    const begin = (pupil, index) =>
      sleep((index * answerMs) / size).then(() => keepAnswering(pupil, answerMs, isFlatOut));
    const marked = await Promise.all(pupils.map(begin));
    const reported = (await lesson.report()).pupils.reduce((sum, { answered }) => sum + answered, 0);
    if (reported !== marked.flat().filter(({ ok }) => ok).length)
      throw new Error("The report is not what was answered.");
    return marked;
  });
}

const rates = (await answersOf(30, 5000, false)).map(({ length }) => (length * 60_000) / COUNTING_MS);
const marks = (await answersOf(120, 3000, true)).flat();
console.log(`Answers a minute at five seconds each: ${spread(rates, 1)}. Answers from 120 pupils: ${marks.length}.\n`);
printTargets([
  ["Pupils with under six answers a minute", rates.filter((rate) => rate < 6).length, 0],
  [
    "99th percentile of marking with 120, ms",
    quantile(
      marks.map(({ ms }) => ms),
      0.99,
    ),
    100,
  ],
  ["Answers refused", marks.filter(({ ok }) => !ok).length, 0],
]);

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
