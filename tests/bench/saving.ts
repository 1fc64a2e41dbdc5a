// Years of lessons are saved from one server and loaded into another in Chromium, while a class plays on each.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.ts";
import { readSettings } from "../../server/db/data-folder.ts";
import { newLesson, pupilsOn } from "../server/lesson/pupils.ts";
import { connect } from "../support/device.ts";
import { spawnServer } from "../support/server.ts";
import { printTable, printTargets } from "./harness/figures.ts";
import { inTempFolder } from "./harness/launch.ts";
import { fillWithLessons } from "./school-years.ts";

const LESSONS = Number(process.env.BENCH_LESSONS ?? 1000);
const THINKING_MS = 2500;

/** The most that a process has ever held. This needs Linux. */
const peakMb = (pid: number) =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) * 0.001024;

/** Times `work` on the operator's page, while thirty pupils answer and roll. */
async function measure(what: string, folder: string, work: (page) => Promise<unknown>) {
  const server = await spawnServer(folder);
  const browser = await chromium.launch(launchOptions());
  const { operatorKey } = readSettings(folder);
  const teacher = await connect(server.url, { operator: operatorKey });
  const lesson = await newLesson(teacher, { pace: "normal" });
  const pupils = await pupilsOn(() => connect(server.url), lesson.code, 30);
  try {
    const page = await browser.newPage({ locale: "en-GB" });
    page.setDefaultTimeout(600_000);
    await page.goto(`${server.url}/#operator=${operatorKey}`);
    await page.goto(`${server.url}/#everything`);
    await page.getByText("Lesson reports").waitFor();
    await lesson.send("start");

    let isWorking = true;
    const turnsMs = [];
    const playing = pupils.map(async (pupil, index) => {
      for (await sleep((index * THINKING_MS) / pupils.length); isWorking; await sleep(THINKING_MS)) {
        const began = performance.now();
        await pupil.play();
        turnsMs.push(performance.now() - began);
      }
    });
    const began = performance.now();
    await Promise.all([work(page), page.getByRole("progressbar").waitFor()]);
    await page.getByText(`Lesson reports ${LESSONS}`).waitFor();
    const seconds = (performance.now() - began) / 1000;
    isWorking = false;
    await Promise.all(playing);

    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const pageMb = Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peakMb(id)));
    return { what, seconds, pageMb, serverMb: peakMb(server.child.pid), slowestTurnMs: Math.max(...turnsMs) };
  } finally {
    for (const device of [teacher, ...pupils.map((pupil) => pupil.device)]) device.close();
    await Promise.all([browser.close(), server.kill("SIGTERM")]);
  }
}

await inTempFolder(async (full) => {
  const file = join(full, "saved.snakes");
  await fillWithLessons(full, { lessons: LESSONS });
  const save = await measure("Save", full, async (page) => {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save everything" }).click();
    await (await download).saveAs(file);
  });
  const load = await inTempFolder((empty) =>
    measure("Load", empty, (page) => page.getByLabel("Load a file").setInputFiles(file)),
  );
  console.log(`${LESSONS} lessons make a file of ${(statSync(file).size / 1e6).toFixed(1)} MB.\n`);
  printTable([save, load].map((row) => ({ Task: row.what, "Slowest pupil's turn, ms": row.slowestTurnMs.toFixed() })));
  printTargets(
    [save, load].flatMap(({ what, seconds, pageMb, serverMb }) => [
      [`${what}, s`, seconds, 60],
      [`${what}, the page's peak MB`, pageMb, 500],
      [`${what}, the server's peak MB`, serverMb, 500],
    ]),
  );
});
