import { setTimeout as sleep } from "node:timers/promises";
import { FLOOR, SYNCED_FLOOR } from "./floor/floor.ts";
import { openWarmTables, rollEach } from "./harness/busy.ts";
import { median, printTable, printTargets, ratios, spread } from "./harness/figures.ts";
import { inTempFolder, launch, withServer } from "./harness/launch.ts";
import { SNAKES } from "./harness/snakes.ts";
import { closeTables, openTable, SEATS } from "./harness/table.ts";
import { loadPeers } from "./peers/peers.ts";

const ROUNDS = 5;
const BUSY_ROLLS = 120;
/** The pauses are spread evenly over Colyseus's 50 ms between patches. */
const CALM = { rooms: 8, rolls: 30, pauseMs: () => 10 + Math.random() * 50 };
const ROLLS_BEFORE_KILL = 10;

function heat(contender) {
  return withServer(contender, async (server) => {
    const tables = await openWarmTables(contender, server.url);
    const before = await server.usage();
    const { length: rolls } = await rollEach(tables, BUSY_ROLLS);
    const after = await server.usage();

    await closeTables(tables.splice(CALM.rooms));
    await sleep(200);
    const waits = await rollEach(tables, CALM.rolls, CALM.pauseMs);
    await closeTables(tables);
    return {
      cpu: (after.cpuMicros - before.cpuMicros) / rolls,
      bytes: (after.bytesSent - before.bytesSent) / rolls / SEATS.length,
      wait: median(waits),
    };
  });
}

function afterKill(contender) {
  return inTempFolder(async (folder) => {
    const first = await launch(contender, folder);
    const table = await openTable(contender, first.url, 0);
    await rollEach([table], ROLLS_BEFORE_KILL);
    await table.room.acknowledged?.();
    await first.stop("SIGKILL");
    const second = await launch(contender, folder);
    const kept = await contender.rollsKept(second.url, table.room.id);
    await second.stop();
    return `${kept} of ${ROLLS_BEFORE_KILL}`;
  });
}

/** The same game on every contender, taking turns, each round in another order. */
export async function race() {
  const peers = await loadPeers();
  const contenders = [SNAKES, FLOOR, SYNCED_FLOOR, ...peers];
  const heats = new Map(contenders.map((contender) => [contender, []]));
  for (let round = 0; round < ROUNDS; round++) {
    console.error(`Round ${round + 1} of ${ROUNDS}…`);
    for (const contender of [...contenders.slice(round), ...contenders.slice(0, round)]) {
      heats.get(contender).push(await heat(contender));
    }
  }

  const all = (contender, figure: string) => heats.get(contender).map((each) => each[figure]);
  const rows = [];
  for (const contender of contenders) {
    rows.push({
      "Per roll": contender.name,
      "Server CPU, µs": spread(all(contender, "cpu"), 0),
      "CPU ÷ floor": spread(ratios(all(contender, "cpu"), all(FLOOR, "cpu")), 2),
      "Roll to last screen, ms": spread(all(contender, "wait"), 2),
      "Bytes per client": spread(all(contender, "bytes"), 0),
      "Rolls kept after SIGKILL": await afterKill(contender),
    });
  }
  printTable(rows);

  const against = (other, figure: string) => median(ratios(all(SNAKES, figure), all(other, figure)));
  printTargets([
    ["CPU ÷ floor", against(FLOOR, "cpu"), 1.5],
    ["CPU ÷ boardgame.io", against(peers[0], "cpu"), 0.5],
    ["Roll to last screen ÷ floor with SQLite", against(SYNCED_FLOOR, "wait"), 1.25],
    ["Bytes per roll per client", median(all(SNAKES, "bytes")), 200],
  ]);
}
