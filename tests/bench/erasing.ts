// How long an erasure holds up a game that rolls without a pause, in a database of many lessons.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { databaseFile, readSettings } from "../../server/db/data-folder.ts";
import { connect } from "../support/device.ts";
import { spawnServer } from "../support/server.ts";
import { printTable, printTargets, spread } from "./harness/figures.ts";
import { inTempFolder } from "./harness/launch.ts";
import { slowestRoll } from "./harness/slowest-roll.ts";
import { fillWithLessons } from "./school-years.ts";

const LESSONS = Number(process.env.BENCH_LESSONS ?? 1000);
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

await inTempFolder(async (folder) => {
  const lessons = await fillWithLessons(folder, { lessons: LESSONS });
  const server = await spawnServer(folder, ["--port", "0", "--rate-limit", "1000000"]);
  const teacher = await connect(server.url, { operator: readSettings(folder).operatorKey });
  const player = await connect(server.url);
  const gone: string[] = [];
  const change = (type: string, fields = {}) => {
    const { code, pupils } = lessons.splice(lessons.length >> 1, 1)[0];
    gone.push(pupils[0].name);
    const pupil = type === "delete" ? {} : { pupil: pupils[0].id };
    return teacher.must("lesson:command", { code, command: { type, ...pupil, ...fields } });
  };
  const erasures = {
    "Remove a pupil": () => change("remove"),
    "Rename a pupil": () => change("rename", { name: "Sam" }),
    "Delete a lesson": () => change("delete"),
    "Make and delete a class list": async () => {
      gone.push("Zebedee");
      const item = { kind: "class", id: `list${gone.length}` };
      await teacher.must("library:put", { ...item, changedAt: 1, value: { name: "3A", names: ["Zebedee"] } });
      await teacher.must("library:delete", item);
    },
    "Delete all records": () => teacher.must("operator:forget", { key: null }),
  };
  try {
    const rows = [];
    for (const [what, erase] of Object.entries(erasures)) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await slowestRoll(player, erase));
      rows.push({ what, times });
    }
    const files = readdirSync(folder).flatMap((name) =>
      name.includes(".db") ? [readFileSync(join(folder, name))] : [],
    );
    console.log(`${LESSONS} lessons, in ${Math.round(statSync(databaseFile(folder)).size / 1e6)} MB\n`);
    printTable(rows.map(({ what, times }) => ({ Erasure: what, "Slowest roll, ms": spread(times, 0) })));
    printTargets([
      ["Slowest roll, ms", Math.max(...rows.flatMap(({ times }) => times)), 100],
      ["Names left in the files", gone.filter((name) => files.some((file) => file.includes(name))).length, 0],
    ]);
  } finally {
    for (const device of [teacher, player]) device.close();
    await server.kill("SIGTERM");
  }
});
