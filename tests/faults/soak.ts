// The long runs: `npm run test:seeds -- [COUNT [SEED]]` and `npm run test:kills -- [COUNT [SEED]]`.
import { killRepeatedly } from "./kills.ts";
import { simulate } from "./simulation/simulate.ts";

async function simulateMany(seeds: number, first: number) {
  const totals = { seeds };
  for (let seed = first; seed < first + seeds; seed++) {
    for (const [what, count] of Object.entries(await simulate(seed))) totals[what] = (totals[what] ?? 0) + count;
  }
  return totals;
}

const [kind, ...numbers] = process.argv.slice(2);
const [count = kind === "kills" ? 200 : 10_000, seed = 1] = numbers.map(Number);
if (!(count >= 1 && Number.isInteger(count) && Number.isInteger(seed))) throw new Error("Give a count, then a seed.");
const totals = await (kind === "kills" ? killRepeatedly : simulateMany)(count, seed);
for (const [what, total] of Object.entries(totals)) console.log(`${what}: ${total}`);
console.log(`Nothing was lost (${Math.round(process.uptime())} s).`);
