// Adds a sample of a store as it is written today: npx tsx tests/server/db/add-sample.ts sqlite-3
import { writeFileSync } from "node:fs";
import { viewOf } from "../../../shared/room/view.ts";
import { COMPUTER, human, OPEN, refereeOver, SPRINT } from "../../shared/referee/table.ts";
import { STORES } from "./stores.ts";

const [sample = ""] = process.argv.slice(2);
const kind = STORES.find(({ name }) => sample.startsWith(`${name}-`));
if (!kind) throw new Error(`Name the sample ${STORES.map(({ name }) => `${name}-N`).join(" or ")}.`);
const medium = kind.medium();
const club = refereeOver(medium.open());

const lobby = await club.room([human("سارة"), OPEN, OPEN], { listed: false, dieStyle: "gems", turnTimer: 30 });
await lobby.join("ben", "👨‍👩‍👧");

const extraRoll = await club.game([human("Zoë"), human(), COMPUTER], { rules: { start: "six", threeSixes: true } });
for (const die of [6, 4, 2]) await extraRoll.roll("ann", die);
club.die.load(3);
await extraRoll.must("ann", { type: "roll-for", ...extraRoll.thisRoll() });
await extraRoll.roll("ann", 6);

const diceOnTable = await club.game([human(), human(), { ...COMPUTER, level: "simple" }], { rules: { pick: true } });
await diceOnTable.roll("ann", 3, 3);
await diceOnTable.roll("ann", 5, 1);

const paused = await club.game([human("Ann"), OPEN], { pace: "calm", rules: { bump: true } }, ["ben"]);
await paused.roll("ann", 3);
await paused.roll("ben", 3);
await paused.must("ann", { type: "pause" });

const board = { name: "Our garden", size: 6, snakes: [[30, 4]], ladders: [[2, 21]] };
const ownBoard = await club.game([human(), human()], { board, rules: { finish: "bounce" } });
await ownBoard.roll("ann", 2);

const finished = await club.game([human("Ann"), human(), COMPUTER], { board: SPRINT });
await finished.roll("ann", 1);
await club.clock.advance(1);
await finished.must("ann", { type: "rematch" });
await finished.roll("ann", 1);

const rooms = Object.entries({ lobby, extraRoll, diceOnTable, paused, ownBoard, finished }).map(([about, each]) => {
  const { room, moves } = each.saved();
  return { about, code: room.code, version: room.version, view: viewOf(room), moves };
});
const records = club.store.standings().map(({ key }) => club.store.record(key));
writeFileSync(`tests/fixtures/${sample}.expected.json`, `${JSON.stringify({ rooms, records })}\n`, { flag: "wx" });
medium.copyTo(`tests/fixtures/${sample}.${kind.extension}`);
await medium.close();
