// npx tsx tests/bench/odds-in-chromium.ts [pages]
import { chromium } from "@playwright/test";
import { build } from "vite";
import { launchOptions } from "../../scripts/browser.ts";
import { LARGEST_SIZE } from "../../shared/game/board.ts";
import { BOARDS } from "../../shared/game/boards.ts";
import { newGame, play } from "../../shared/game/game.ts";
import { rollDie, seededRandom } from "../../shared/game/random.ts";
import { rulesFrom } from "../../shared/game/rules.ts";
import { generateBoard, rollRange } from "../../shared/generator/generate.ts";

const pages = Number(process.argv[2] ?? 3);
const slow = generateBoard({ size: LARGEST_SIZE, rolls: rollRange(LARGEST_SIZE).longest, seed: 1 }).value;
const boards = [...BOARDS.filter(({ size }) => size === LARGEST_SIZE), slow];
const everyExactRule = { start: "six", finish: "bounce", threeSixes: true, pick: true };

const lib = { entry: "shared/odds/chances.ts", name: "odds", formats: ["iife"] };
const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
const browser = await chromium.launch(launchOptions());

function someGame(board, rules) {
  const random = seededRandom(1);
  const games = [newGame(rules, 4)];
  while (games.length < 20) games.push(play(board, rules, games.at(-1), rollDie(random)).game);
  return games;
}

/** A new page has run none of the code. Its thread's CPU time leaves out whatever else the machine is doing. */
async function timeCold(board, rules) {
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  await page.evaluate((given) => Object.assign(window, given) && 0, { board, rules, games: someGame(board, rules) });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value * 1000;
  async function cpuMs(expression: string) {
    const before = await spent();
    const { exceptionDetails } = await session.send("Runtime.evaluate", { expression: `void (${expression})` });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return (await spent()) - before;
  }
  const prepare = await cpuMs("window.prepared = odds.prepareOdds(board, rules)");
  const first = await cpuMs("prepared.winChances(games.shift())");
  const later = (await cpuMs("games.map(prepared.winChances)")) / 19;
  await page.close();
  return { prepare, first, later };
}

console.log(`Chromium ${browser.version()}, four players: CPU ms, median of ${pages} new pages, for each board`);
console.log(boards.map(({ name }) => name).join(", "));
for (const choices of [{}, { threeSixes: true }, { pick: true }, everyExactRule, { bump: true }]) {
  const medians = { prepare: [], first: [], later: [] };
  for (const board of boards) {
    const runs = [];
    while (runs.length < pages) runs.push(await timeCold(board, rulesFrom(choices)));
    for (const [name, all] of Object.entries(medians)) {
      all.push(
        runs
          .map((run) => run[name])
          .sort((a, b) => a - b)
          [pages >> 1].toFixed(1),
      );
    }
  }
  const { prepare, first, later } = medians;
  console.log(`${JSON.stringify(choices)}: prepare ${prepare}; first update ${first}; later updates ${later}`);
}
await browser.close();
