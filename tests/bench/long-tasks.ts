// The longest task of each screen that lists something, with ten times the usual data.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { LAN_NAME, launchOptions } from "../../scripts/browser.ts";
import { BOARDS } from "../../shared/game/boards.ts";
import { uncover } from "../e2e/lesson/teacher.ts";
import { button, radio, start } from "../e2e/support/play.ts";
import { newLesson, pupilsOn } from "../server/lesson/pupils.ts";
import { connect } from "../support/device.ts";
import { BUILT, testServer } from "../support/server.ts";
import { printTable } from "./harness/figures.ts";

const [GAMES, OWN_BOARDS, QUESTIONS, PUPILS] = [500, 200, 500, 120];
const FILE = pathToFileURL(join(BUILT, "snakes-and-ladders.html")).href;

const server = await testServer();
const address = `http://${LAN_NAME}:${server.running.port}`;
const browser = await chromium.launch(launchOptions());
const rows = [];

async function newPage() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
  await page.addInitScript(`window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });`);
  return page;
}

/** Opens a screen and scrolls a few windows down it. The browser reports no task under 50 ms. */
async function measure(screen: string, page, open: () => Promise<unknown>) {
  await page.waitForTimeout(500);
  await page.evaluate(() => window.tasks.splice(0));
  await open();
  for (let window = 0; window < 5; window++) {
    await page.waitForTimeout(300);
    await page.evaluate(() => scrollBy(0, innerHeight));
  }
  const longest = Math.max(0, ...(await page.evaluate(() => window.tasks)));
  rows.push({ Screen: screen, "Longest task, ms": longest || "under 50" });
}

async function singleFile() {
  const page = await newPage();
  await page.goto(FILE);
  await start(page);
  await page.evaluate(
    ([games, boards]) => {
      const saved = localStorage[Object.keys(localStorage).find((key) => key.startsWith("snakes:game:"))];
      const { code, gameId } = JSON.parse(saved).room;
      for (let game = 1; game < games; game++) {
        localStorage[`snakes:game:GAME${game}`] = saved.replace(code, `GAME${game}`).replace(gameId, `game${game}`);
      }
      boards.forEach((board, index) => {
        localStorage[`snakes:board:own${index}`] = JSON.stringify({ format: 1, changedAt: 1, board });
      });
    },
    [
      GAMES,
      Array.from({ length: OWN_BOARDS }, (_, n) => ({ ...BOARDS[n % BOARDS.length], id: undefined, name: `Own ${n}` })),
    ],
  );
  await page.goto(`${FILE}#records`);
  await page.reload();
  await measure(`Home, ${GAMES} saved games`, page, async () => {
    await page.goto(`${FILE}#home`);
    await page.locator(".game-card").first().waitFor();
  });
  await measure(`The set-up, ${OWN_BOARDS} boards`, page, async () => {
    await page.goto(`${FILE}#here`);
    await radio(page, /^Own 0 /).waitFor({ state: "attached" });
  });
  await measure(`The editor, ${OWN_BOARDS} boards`, page, async () => {
    await page.goto(`${FILE}#boards`);
    await page.locator("input[name=my-boards]").first().waitFor();
  });

  await page.goto(`${FILE}#questions`);
  await button(page, "Paste or open a file").click();
  const lines = Array.from({ length: QUESTIONS }, (_, n) => `What comes after ${n}?,${n + 1},${n + 2},${n + 3}`);
  const buffer = Buffer.from(["Question,Answer,Wrong 1,Wrong 2", ...lines].join("\n"));
  await measure(`Importing ${QUESTIONS} questions`, page, async () => {
    await page.locator("input[type=file]").last().setInputFiles({ name: "set.csv", mimeType: "text/csv", buffer });
    await button(page, `Add ${QUESTIONS} questions`).waitFor();
  });
  await measure(`A set of ${QUESTIONS} questions`, page, () => button(page, `Add ${QUESTIONS} questions`).click());
}

async function report() {
  const { operatorKey } = server.running;
  const teacher = await connect(server.url, { operator: operatorKey });
  const lesson = await newLesson(teacher);
  const pupils = await pupilsOn(() => connect(server.url), lesson.code, PUPILS);
  await lesson.send("start");
  for (let round = 0; round < 12; round++) await Promise.all(pupils.map(({ play }, n) => play((n + round) % 4 > 0)));
  for (const { device } of pupils) device.close();
  await lesson.send("finish");
  teacher.close();

  const page = await newPage();
  await page.goto(`${address}/#operator=${operatorKey}`);
  await button(page, /^Run a lesson/).waitFor();
  await measure(`The report of ${PUPILS} pupils`, page, async () => {
    await page.goto(`${address}/#teach/${lesson.code}`);
    await uncover(page);
    await page.locator(".lesson-grid tbody tr").first().waitFor({ timeout: 90_000 });
  });
}

try {
  await singleFile();
  await report();
  printTable(rows);
} finally {
  await browser.close();
  await server.close();
}
