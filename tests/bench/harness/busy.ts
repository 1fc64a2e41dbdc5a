import { setTimeout as sleep } from "node:timers/promises";
import { openTables } from "./table.ts";

export const BUSY_ROOMS = 100;
/** Long enough for the code of wins and new games to be compiled too. */
const WARM_UP_MS = 4000;

export async function openWarmTables(contender, url: string) {
  const tables = await openTables(contender, url, BUSY_ROOMS);
  const end = performance.now() + WARM_UP_MS;
  const lanes = tables.map(async (table) => {
    while (performance.now() < end) await table.roll();
  });
  await Promise.all(lanes);
  return tables;
}

/** Each room rolls again once its last screen has the roll. Resolves to all the waits. */
export async function rollEach(tables, rolls: number, pauseMs?: () => number) {
  const waits = [];
  const lanes = tables.map(async (table) => {
    for (let roll = 0; roll < rolls; roll++) {
      if (pauseMs) await sleep(pauseMs());
      waits.push(await table.roll());
    }
  });
  await Promise.all(lanes);
  return waits;
}
