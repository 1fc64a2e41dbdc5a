// npm run bench:minutes -- [games of each kind] [games in Chromium]
// Every game is played in real time and all at once, so it takes as long as the longest: about a quarter of an hour.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.ts";
import { duration, thinkingMs, tumbleMs } from "../../shared/game/beats.ts";
import { CLASSIC_BOARD } from "../../shared/game/boards.ts";
import { rulesFrom } from "../../shared/game/rules.ts";
import { expectedMinutes, HUMAN_TAP_MS } from "../../shared/odds/minutes.ts";
import { bestPick } from "../../shared/odds/pick.ts";
import { connect } from "../support/device.ts";
import { testServer } from "../support/server.ts";

const [games = 60, gamesInChromium = 3] = process.argv.slice(2).map(Number);

const KINDS = [
  { pace: "calm", rules: {}, humans: 1, computers: 1 },
  { pace: "normal", rules: {}, humans: 1, computers: 1 },
  { pace: "fast", rules: {}, humans: 1, computers: 1 },
  { pace: "instant", rules: {}, humans: 2, computers: 0 },
  { pace: "normal", rules: { start: "six" }, humans: 4, computers: 0 },
  { pace: "normal", rules: { pick: true }, humans: 1, computers: 1 },
  { pace: "fast", rules: { bump: true }, humans: 1, computers: 3 },
];

const playingOf = ({ pace, rules }) => ({ board: CLASSIC_BOARD, rules: rulesFrom(rules), pace });
const seatsOf = ({ humans, computers }) => [
  ...Array(humans).fill({ kind: "human" }),
  ...Array(computers).fill({ kind: "computer" }),
];
const mean = (figures: number[]) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

/** What the estimate's costs come to for the moves that were played, which takes the luck out of the comparison. */
function costedMs(kind, moves) {
  const playing = playingOf(kind);
  return moves.reduce((sum, move) => {
    const wait = move.seat < kind.humans ? HUMAN_TAP_MS : thinkingMs(kind.pace);
    const picking = (move.other ?? move.die) === move.die ? 0 : tumbleMs(kind.pace) + wait;
    return sum + wait + picking + duration(playing, move);
  }, 0);
}

/** The people wait until a screen would have shown what happened, and then take the assumed time to tap. */
async function playOverSocket(url: string, kind) {
  const playing = playingOf(kind);
  const device = await connect(url);
  const code = await device.create(seatsOf(kind), { pace: kind.pace, rules: kind.rules });
  const { view } = await device.watch(code);
  const moves = [];
  const start = performance.now();
  await new Promise((over, failed) => {
    async function act(shownInMs: number) {
      const { gameId, rollNo, dice, turn, squares, sixes, winner } = view;
      if (winner !== null) return over(await sleep(shownInMs));
      if (turn >= kind.humans) return;
      await sleep(shownInMs + HUMAN_TAP_MS);
      const pick = dice && { type: "pick", index: bestPick(playing.board, playing.rules, squares[turn], sixes, dice) };
      await device.must("room:command", { code, command: { type: "roll", gameId, rollNo, ...pick } });
    }
    device.socket.on("room:diff", ({ changed, move }) => {
      Object.assign(view, changed);
      if (move) moves.push(move);
      act(move ? duration(playing, move) : view.dice ? tumbleMs(kind.pace) : 0).catch(failed);
    });
    (view.phase === "lobby" ? device.must("room:command", { code, command: { type: "start" } }) : act(0)).catch(failed);
  });
  const ms = performance.now() - start;
  device.close();
  return { ms, costed: costedMs(kind, moves) };
}

/** The real screen sets the pace here: the person taps the assumed time after Roll has come alive. */
async function playInChromium(url: string, browser, kind) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await page.addInitScript(
    (pace) => localStorage.setItem("snakes:settings", JSON.stringify({ pace, rules: {} })),
    kind.pace,
  );
  await page.goto(`${url}/#here`);
  await page.getByRole("button", { name: /^Start/ }).click();
  await page.waitForSelector(".dice-button");
  const ms = await page.evaluate(async (tapMs) => {
    const start = performance.now();
    while (!document.querySelector("[data-winner]")) {
      const roll = document.querySelector<HTMLElement>(".dice-button[aria-disabled=false]");
      if (roll) await new Promise((tapped) => setTimeout(() => tapped(roll.click()), tapMs));
      await new Promise((looked) => setTimeout(looked, 10));
    }
    return performance.now() - start;
  }, HUMAN_TAP_MS);
  const watcher = await connect(url);
  const { moves } = await watcher.watch(/r\/(\w+)/.exec(page.url())?.[1]);
  watcher.close();
  await page.close();
  return { ms, costed: costedMs(kind, moves) };
}

async function report(where: string, kind, count: number, play) {
  const played = await Promise.all(Array.from({ length: count }, play));
  const minutes = played.map(({ ms }) => ms / 60_000).sort((a, b) => a - b);
  const average = mean(minutes);
  const margin = 2 * Math.sqrt(mean(minutes.map((each) => (each - average) ** 2)) / (count - 1));
  const over = (average * 60_000) / mean(played.map(({ costed }) => costed)) - 1;
  console.log(
    `${count} games ${where}, ${JSON.stringify(kind)}: estimate ${expectedMinutes(playingOf(kind), kind).toFixed(2)} min,`,
    `timed ${average.toFixed(2)} ± ${margin.toFixed(2)} (${minutes[0].toFixed(1)} to ${minutes.at(-1).toFixed(1)}),`,
    `${(100 * over).toFixed(1)}% over the cost of the same moves`,
  );
}

const server = await testServer();
const browser = await chromium.launch(launchOptions());
await Promise.all([
  ...KINDS.map((kind) => report("over sockets", kind, games, () => playOverSocket(server.url, kind))),
  report("in Chromium", KINDS[1], gamesInChromium, () => playInChromium(server.url, browser, KINDS[1])).finally(() =>
    browser.close(),
  ),
]);
await server.close();
