// Adds a sample of a store as it is written today: npx tsx tests/server/db/add-sample.ts sqlite-7
// A second name, such as everything-1, also adds the file that Save everything makes of a SQLite sample.
import { writeFileSync } from "node:fs";
import { viewOf } from "../../../shared/room/view.ts";
import { COMPUTER, human, OPEN, refereeOver, SPRINT } from "../../shared/referee/fixture.ts";
import { savedBytes } from "../../support/everything.ts";
import { schoolOver } from "./sample-school.ts";
import { STORES } from "./stores.ts";

const [sample = "", everything] = process.argv.slice(2);
const kind = STORES.find(({ name }) => sample.startsWith(`${name}-`));
if (!kind) throw new Error(`Name the sample ${STORES.map(({ name }) => `${name}-N`).join(" or ")}.`);
const medium = kind.medium();
const fixture = refereeOver(medium.open());

const lobby = await fixture.room([human("سارة"), OPEN, OPEN], { listed: false, dieStyle: "gems", turnTimer: 30 });
await lobby.join("ben", "👨‍👩‍👧");

const extraRoll = await fixture.game([human("Zoë"), human(), COMPUTER], { rules: { start: "six", threeSixes: true } });
for (const die of [6, 4, 2]) await extraRoll.roll("ann", die);
fixture.die.load(3);
await extraRoll.must("ann", { type: "roll-for", ...extraRoll.thisRoll() });
await extraRoll.roll("ann", 6);

const diceOnTable = await fixture.game([human(), human(), { ...COMPUTER, level: "simple" }], { rules: { pick: true } });
await diceOnTable.roll("ann", 3, 3);
await diceOnTable.roll("ann", 5, 1);

const paused = await fixture.game([human("Ann"), OPEN], { pace: "calm", rules: { bump: true } }, ["ben"]);
await paused.roll("ann", 3);
await paused.roll("ben", 3);
await paused.must("ann", { type: "pause" });

const board = { name: "Our garden", size: 6, snakes: [[30, 4]], ladders: [[2, 21]] };
const ownBoard = await fixture.game([human(), human()], { board, rules: { finish: "bounce" } });
await ownBoard.roll("ann", 2);

const finished = await fixture.game([human("Ann"), human(), COMPUTER], { board: SPRINT });
await finished.roll("ann", 1);
await fixture.clock.advance(1);
await finished.must("ann", { type: "rematch" });
await finished.roll("ann", 1);

const timed = await fixture.game([human("Ann"), human()], { timeLimit: 600, counting: true, tv: true });
await fixture.clock.advance(5000);
await timed.roll("ann", 2);
await timed.must("ann", { type: "last-round" });

const match = await fixture.game([human("Ann"), human("Zoë")], { board: SPRINT, match: 2 });
await match.roll("ann", 1);
await match.must("ann", { type: "rematch" });

const items = [
  { prompt: "The capital of Peru?", right: ["Lima"], wrong: ["Quito", "La Paz"] },
  { prompt: "पानी", right: ["water"], wrong: [] },
];
const set = { kind: "set", name: "Mixed", items };
const sister = { ...human("Zoë"), topic: { kind: "sums", topic: "times", tables: [7] } };
const quiz = await fixture.game([human("Ann"), sister], { questions: set });
for (const { id, seat } of (await quiz.arrive("ann")).me.questions) {
  await quiz.must("ann", { type: "answer", id, text: seat === 0 ? "Quito" : "0" });
}
await quiz.roll("ann", 2);

const all = { lobby, extraRoll, diceOnTable, paused, ownBoard, finished, timed, match, quiz };
const questions = {};
for (const room of Object.values(all)) {
  questions[room.code] = (await room.arrive("ann")).me.questions;
  await room.depart("ann");
}

const isServer = kind.name === "sqlite";
const library = [
  ["ann", { kind: "board", id: "garden", changedAt: 1, value: { ...board, world: "jungle" } }],
  ["ann", { kind: "set", id: "mixed", changedAt: 2, value: set }],
  ...(isServer ? [["operator", { kind: "class", id: "4b", changedAt: 3, value: { name: "4B", names: ["Sam"] } }]] : []),
];
for (const [owner, item] of library) await medium.library().put(owner, item);

const school = isServer ? schoolOver(fixture) : null;
const lessons = school ? [await school.teach(set, { finish: true }), await school.teach(set, { finish: false })] : [];
if (everything) {
  const file = await savedBytes(school.linkAs("ann", true));
  writeFileSync(`tests/fixtures/${everything}.snakes`, file, { flag: "wx" });
}

const rooms = Object.entries(all).map(([about, each]) => {
  const { room, moves } = each.saved();
  return { about, code: room.code, version: room.version, view: viewOf(room), moves, questions: questions[room.code] };
});
const records = fixture.store.standings().map(({ key }) => fixture.store.record(key));
writeFileSync(`tests/fixtures/${sample}.expected.json`, `${JSON.stringify({ rooms, records, library, lessons })}\n`, {
  flag: "wx",
});
medium.copyTo(`tests/fixtures/${sample}.${kind.extension}`);
await medium.close();
