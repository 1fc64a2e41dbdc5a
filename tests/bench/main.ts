import { availableParallelism, loadavg } from "node:os";
import { history } from "./history.ts";
import { questions } from "./questions.ts";
import { race } from "./race.ts";
import { scale } from "./scale.ts";

const PARTS = { race, questions, scale, history };

const asked = process.argv.slice(2);
if (!asked.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts of the benchmark are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const machine = `Node ${process.versions.node}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`;
  console.log(`## ${name} (${machine})\n`);
  await PARTS[name]();
}
