// Adds a sample of a store as it is written today: npx tsx tests/server/db/add-sample.ts sqlite-7
// A second name, such as everything-1, also adds the file that Save everything makes of a SQLite sample.
import { writeFileSync } from "node:fs";
import { seededRandom } from "../../../shared/game/random.ts";
import { viewOf } from "../../../shared/room/view.ts";
import { takePartyStep } from "../../shared/party/commands.ts";
import { COMPUTER, human, OPEN, refereeOver, SPRINT } from "../../shared/referee/fixture.ts";
import { savedBytes } from "../../support/everything.ts";
import { jpeg, setWith } from "../../support/pictures.ts";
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

const party = await fixture.game([human("Ann"), human("Zoë")], { rules: { cards: true } });
const random = seededRandom(3);
while ((await party.arrive("ann")).me.bananas.length === 0) await takePartyStep(party, "ann", random);

const teams = await fixture.game([human(), human()], { questions: set, teams: true });
const { id } = (await teams.arrive("ann")).view.asked;
await teams.must("ann", { type: "reveal", id });
await teams.must("ann", { type: "mark", id, right: [1] });

const all = { lobby, extraRoll, diceOnTable, paused, ownBoard, finished, timed, match, quiz, party, teams };
const secrets = {};
for (const room of Object.values(all)) {
  const { questions, cards, bananas } = (await room.arrive("ann")).me;
  secrets[room.code] = { questions, cards, bananas };
  await room.depart("ann");
}

const isServer = kind.name === "sqlite";
const pictures = isServer ? [jpeg(1)].map(({ id, data }) => ({ id, data })) : [];
for (const { id, data } of pictures) await fixture.store.pictures.put(id, data);
const typed = { prompt: "Spell it", right: ["café"], wrong: [], typed: true };
const pictured = { ...setWith(pictures), items: [...setWith(pictures).items, typed] };
// Ann is the operator of a server, and her library follows that.
const owner = isServer ? "operator" : "ann";
const library = [
  [owner, { kind: "set", id: "pictured", changedAt: 4, value: pictured }],
  [owner, { kind: "board", id: "garden", changedAt: 1, value: { ...board, world: "jungle" } }],
  [owner, { kind: "set", id: "mixed", changedAt: 2, value: set }],
  ...(isServer ? [["operator", { kind: "class", id: "4b", changedAt: 3, value: { name: "4B", names: ["Sam"] } }]] : []),
];
for (const [owner, item] of library) await medium.library().put(owner, item);

const school = isServer ? schoolOver(fixture) : null;
const lessons = school
  ? [await school.teach(set, { finish: true, classId: "4b" }), await school.teach(set, { finish: false })]
  : [];
if (everything) {
  const file = await savedBytes(school.linkAs("ann", true));
  writeFileSync(`tests/fixtures/${everything}.snakes`, file, { flag: "wx" });
}

const rooms = Object.entries(all).map(([about, each]) => {
  const { room, moves } = each.saved();
  return { about, code: room.code, version: room.version, view: viewOf(room), moves, ...secrets[room.code] };
});
const records = fixture.store.standings().map(({ key }) => fixture.store.record(key));
writeFileSync(
  `tests/fixtures/${sample}.expected.json`,
  `${JSON.stringify({ rooms, records, library, lessons, pictures })}\n`,
  {
    flag: "wx",
  },
);
medium.copyTo(`tests/fixtures/${sample}.${kind.extension}`);
await medium.close();
