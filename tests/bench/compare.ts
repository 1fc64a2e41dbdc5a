// CPU per roll of this checkout beside another built one: npm run bench:compare -- FOLDER [ROUNDS]
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { printTable, ratios, spread } from "./harness/figures.ts";
import { SNAKES } from "./harness/snakes.ts";
import { heat } from "./race.ts";

const [checkout = "", typedRounds = "5"] = process.argv.slice(2);
const script = resolve(checkout, "dist/server/snakes.js");
const rounds = Number(typedRounds);
if (!checkout || !existsSync(script) || !(rounds >= 1)) {
  console.error("Name another checkout that has been built: npm run bench:compare -- FOLDER [ROUNDS].");
  process.exit(1);
}

const other = { ...SNAKES, name: checkout, command: (folder) => SNAKES.command(folder).with(0, script) };
const cpu = new Map([SNAKES, other].map((contender) => [contender, []]));
for (let round = 0; round < rounds; round++) {
  console.error(`Round ${round + 1} of ${rounds}…`);
  for (const contender of round % 2 ? [other, SNAKES] : [SNAKES, other]) {
    cpu.get(contender).push((await heat(contender)).cpu);
  }
}
printTable(
  [...cpu].map(([{ name }, figures]) => ({
    "Per roll": name,
    "Server CPU, µs": spread(figures, 0),
    "CPU ÷ the other checkout": spread(ratios(figures, cpu.get(other)), 2),
  })),
);
