import { cpSync, statSync } from "node:fs";
import { databaseFile } from "../../server/db/data-folder.ts";
import { connect } from "../support/device.ts";
import { median, printTable, printTargets, ratios, spread } from "./harness/figures.ts";
import { inTempFolder, launch } from "./harness/launch.ts";
import { multiplyGames, PLAYED, playGames } from "./harness/past-games.ts";
import { SNAKES } from "./harness/snakes.ts";
import { closeTables, openTable } from "./harness/table.ts";

const MANY = 100_000;
const ROUNDS = 9;
const REPEATS = 100;
const LOBBIES = 10;
const RECORDS_LISTED = 50;

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function typical(measure: () => Promise<number>) {
  const times = [];
  while (times.length < REPEATS) times.push(await measure());
  return median(times);
}

/** Leaves a database that the server has checked and closed. */
async function prepare(folder: string) {
  await (await launch(SNAKES, folder)).stop();
}

async function visit(folder: string) {
  const start = performance.now();
  const server = await launch(SNAKES, folder);
  const startUp = performance.now() - start;

  const device = await connect(server.url);
  for (let lobby = 0; lobby < LOBBIES; lobby++) {
    await device.watch(await device.create([{ kind: "human" }, { kind: "open" }]));
  }
  const ask = (name: string, payload: unknown, isRight: (value) => boolean) =>
    typical(() =>
      timed(async () => {
        if (!isRight(await device.must(name, payload))) throw new Error(`${name} gave the wrong answer.`);
      }),
    );
  const [{ key }] = await device.must("records:list", { limit: 1 });
  const reads = {
    "Room list": await ask("rooms:watch", {}, (rooms) => rooms.length === LOBBIES),
    "Records list": await ask("records:list", { limit: RECORDS_LISTED }, (list) => list.length === RECORDS_LISTED),
    "One player's record": await ask("records:player", { key }, (record) => record.key === key),
  };
  device.close();

  const table = await openTable(SNAKES, server.url, MANY);
  const roll = await typical(table.roll);
  await closeTables([table]);
  await server.stop();
  return { "Start-up": startUp, "Roll to last screen": roll, ...reads };
}

async function startAfterCrash(folder: string) {
  await (await launch(SNAKES, folder)).stop("SIGKILL");
  const start = performance.now();
  const server = await launch(SNAKES, folder);
  const ms = performance.now() - start;
  await server.stop();
  return ms.toFixed(0);
}

async function compare(small: string, large: string) {
  await playGames(small);
  cpSync(small, large, { recursive: true });
  multiplyGames(large, MANY / PLAYED);
  for (const folder of [small, large]) await prepare(folder);

  const [few, many] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    few.push(await visit(small));
    many.push(await visit(large));
  }
  const figures = Object.keys(few[0]).map((what) => {
    const [before, after] = [few, many].map((visits) => visits.map((each) => each[what]));
    return { what, before, after, growth: ratios(after, before) };
  });
  const digits = (what: string) => (what === "Start-up" ? 0 : 2);
  printTable(
    figures.map(({ what, before, after, growth }) => ({
      Milliseconds: what,
      "100 games": spread(before, digits(what)),
      "100,000 games": spread(after, digits(what)),
      Ratio: spread(growth, 2),
    })),
  );
  const [smallMiB, largeMiB] = [small, large].map((folder) =>
    (statSync(databaseFile(folder)).size / 2 ** 20).toFixed(0),
  );
  console.log(`The databases hold ${smallMiB} and ${largeMiB} MiB.`);
  console.log(`Start-up after SIGKILL takes ${await startAfterCrash(small)} and ${await startAfterCrash(large)} ms.\n`);
  printTargets(figures.map(({ what, growth }) => [`${what}, ratio`, median(growth), 1.5]));
}

export const history = () => inTempFolder((small) => inTempFolder((large) => compare(small, large)));
