// CPU per roll of this checkout beside another built one: npm run bench:compare -- FOLDER [ROUNDS]
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { BUSY_ROOMS, openWarmTables, rollEach } from "./harness/busy.ts";
import { printTable, ratios, spread } from "./harness/figures.ts";
import { withServer } from "./harness/launch.ts";
import { SNAKES } from "./harness/snakes.ts";
import { closeTables } from "./harness/table.ts";

/** Both servers run at once and take turns in short bursts, so that the machine's drift reaches them alike. */
const BURSTS = { count: 40, rolls: 10 };

const [checkout = "", typedRounds = "5"] = process.argv.slice(2);
const script = resolve(checkout, "dist/server/snakes.js");
const rounds = Number(typedRounds);
if (!checkout || !existsSync(script) || !(rounds >= 1)) {
  console.error("Name another checkout that has been built: npm run bench:compare -- FOLDER [ROUNDS].");
  process.exit(1);
}

const other = { ...SNAKES, name: checkout, command: (folder) => SNAKES.command(folder).with(0, script) };

/** Resolves to each one's CPU per roll. */
function duel(first, second) {
  return withServer(first, (one) =>
    withServer(second, async (two) => {
      const sides = [await openWarmTables(first, one.url), await openWarmTables(second, two.url)];
      const usage = () => Promise.all([one.usage(), two.usage()]);
      const before = await usage();
      for (let burst = 0; burst < BURSTS.count; burst++) {
        for (const tables of sides) await rollEach(tables, BURSTS.rolls);
      }
      const after = await usage();
      await closeTables(sides.flat());
      const rolls = BUSY_ROOMS * BURSTS.count * BURSTS.rolls;
      return after.map(({ cpuMicros }, side) => (cpuMicros - before[side].cpuMicros) / rolls);
    }),
  );
}

const cpu = new Map([SNAKES, other].map((contender) => [contender, []]));
for (let round = 0; round < rounds; round++) {
  console.error(`Round ${round + 1} of ${rounds}…`);
  const order = round % 2 ? [other, SNAKES] : [SNAKES, other];
  const figures = await duel(order[0], order[1]);
  for (const [side, contender] of order.entries()) cpu.get(contender).push(figures[side]);
}
printTable(
  [...cpu].map(([{ name }, figures]) => ({
    "Per roll": name,
    "Server CPU, µs": spread(figures, 0),
    "CPU ÷ the other checkout": spread(ratios(figures, cpu.get(other)), 2),
  })),
);
