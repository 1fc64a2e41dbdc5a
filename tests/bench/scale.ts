import { setTimeout as sleep } from "node:timers/promises";
import { printTable, printTargets, quantile } from "./harness/figures.ts";
import { withServer } from "./harness/launch.ts";
import { SNAKES } from "./harness/snakes.ts";
import { closeTables, openTables, SEATS } from "./harness/table.ts";

const ROLL_EVERY_MS = 2000;
const WARM_UP_ROLLS = 2;
/** With many rooms, long enough for the heap to fill and be collected. */
const ROLLS = { few: 10, many: 30 };

/** The rooms roll by the clock. A roll that is late because the one before it was slow counts that wait too. */
function hold(rooms: number, rolls: number) {
  return withServer(SNAKES, async (server) => {
    const tables = await openTables(SNAKES, server.url, rooms);
    async function rollOnTime(count: number) {
      const waits = [];
      const start = performance.now();
      const lanes = tables.map(async (table, index) => {
        for (let roll = 0; roll < count; roll++) {
          const early = start + (roll + index / rooms) * ROLL_EVERY_MS - performance.now();
          if (early > 0) await sleep(early);
          waits.push(Math.max(0, -early) + (await table.roll()));
        }
      });
      await Promise.all(lanes);
      return { waits, ms: performance.now() - start };
    }

    await rollOnTime(WARM_UP_ROLLS);
    const before = await server.usage();
    const { waits, ms } = await rollOnTime(rolls);
    const { cpuMicros, peakMiB } = await server.usage();
    await closeTables(tables);
    return { rooms, waits, peakMiB, busy: (cpuMicros - before.cpuMicros) / 1000 / ms };
  });
}

/** `BENCH_ROLLS=150` goes on for five minutes, long enough for most games to be won and played again. */
export async function scale() {
  const rolls = Number(process.env.BENCH_ROLLS ?? ROLLS.many);
  const [few, many] = [await hold(250, ROLLS.few), await hold(2500, rolls)];
  printTable(
    [few, many].map(({ rooms, waits, peakMiB, busy }) => ({
      Rooms: rooms,
      Sockets: rooms * SEATS.length,
      Rolls: waits.length,
      "Peak memory, MiB": peakMiB.toFixed(0),
      "CPU, % of a core": (busy * 100).toFixed(0),
      "Median, ms": quantile(waits, 0.5).toFixed(1),
      "p99, ms": quantile(waits, 0.99).toFixed(1),
      "Worst, ms": quantile(waits, 1).toFixed(1),
    })),
  );
  printTargets([
    ["Peak MiB with 2,500 rooms", many.peakMiB, 600],
    ["p99 in ms with 2,500 rooms", quantile(many.waits, 0.99), 100],
  ]);
}
