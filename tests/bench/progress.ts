// A year of one class: how soon its progress page opens, and what its history costs a pupil who joins.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.ts";
import { readSettings } from "../../server/db/data-folder.ts";
import { newLesson } from "../server/lesson/pupils.ts";
import { connect } from "../support/device.ts";
import { spawnServer } from "../support/server.ts";
import { median, printTable, printTargets, spread } from "./harness/figures.ts";
import { inTempFolder } from "./harness/launch.ts";
import { slowestRoll } from "./harness/slowest-roll.ts";
import { fillWithLessons, LARGE_SET } from "./school-years.ts";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
/** Six answers a minute, for a quarter of an hour. */
const YEAR = { lessons: 200, pupils: 30, answers: 90, classId: "year" };

async function msOf(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

await inTempFolder(async (folder) => {
  const [{ names: children }] = await fillWithLessons(folder, YEAR);
  const server = await spawnServer(folder, ["--port", "0", "--rate-limit", "1000000"]);
  const browser = await chromium.launch(launchOptions());
  const { operatorKey } = readSettings(folder);
  const teacher = await connect(server.url, { operator: operatorKey });
  const player = await connect(server.url);
  try {
    const names = children.map(({ name }) => name);
    await teacher.must("library:put", { kind: "class", id: "year", changedAt: 1, value: { name: "Year", names } });
    const page = await browser.newPage({ locale: "en-GB" });
    await page.goto(`${server.url}/#operator=${operatorKey}`);
    await page.getByRole("button", { name: /^Run a lesson/ }).waitFor();
    const [replies, openings, joins] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      replies.push(await msOf(() => teacher.must("class:progress", { id: "year" })));
      await page.goto("about:blank");
      const open = async () => {
        await page.goto(`${server.url}/#progress/year`);
        await page.getByRole("button", { name: "The class cannot see this" }).dispatchEvent("click");
        await page.waitForFunction((count) => document.querySelectorAll("tbody tr").length >= count, YEAR.pupils);
      };
      openings.push(await msOf(open));
    }
    const { code } = await newLesson(teacher, { questions: LARGE_SET }, { classId: "year" });
    for (const name of names) {
      const pupil = await connect(server.url);
      joins.push(await msOf(() => pupil.must("lesson:join", { code, name })));
      pupil.close();
    }
    const rolls = [];
    const amidRolls = (name, ask) =>
      msOf(async () => rolls.push(await slowestRoll(player, () => teacher.must(name, ask))));
    const erasing = await amidRolls("class:erase", { id: "year", child: "0" });
    const deleting = await amidRolls("library:delete", { kind: "class", id: "year" });
    const all = {
      Reply: replies,
      Page: openings,
      Joining: joins,
      "Erasing a child": [erasing],
      "Deleting the class": [deleting],
    };
    printTable(Object.entries(all).map(([what, ms]) => ({ What: what, ms: spread(ms, 0) })));
    printTargets([
      ["Progress page with 200 lessons, ms", median(openings), 1000],
      ["Slowest roll during an erasure, ms", Math.max(...rolls), 100],
    ]);
  } finally {
    for (const device of [teacher, player]) device.close();
    await browser.close();
    await server.kill("SIGTERM");
  }
});
