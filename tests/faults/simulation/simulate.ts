import assert from "node:assert/strict";
import { SqliteStore } from "../../../server/db/sqlite-store.ts";
import { FAREWELL_MS } from "../../../shared/lesson/views.ts";
import { Ledger, shownOf } from "./ledger.ts";
import { startLesson } from "./lesson.ts";
import { boot } from "./machine.ts";
import { startPlayer } from "./player.ts";
import { Timeline } from "./timeline.ts";

const STORM_SECONDS = 60;
/** Longer than any message, absence or timeout lasts. */
const QUIET_MS = 45_000;
const PATIENCE_MS = 3_600_000;

// Small, so that several games fit into one storm.
const BOARD = {
  name: "Small",
  size: 5,
  snakes: [[17, 6]],
  ladders: [
    [3, 14],
    [9, 22],
    [20, 25],
  ],
};

const CARDS = {
  kind: "set",
  name: "Cards",
  items: ["1", "2", "3"].map((back) => ({ prompt: `Card ${back}`, right: [back], wrong: [] })),
};

/** A storm of faults over two rooms and a lesson, and then a calm. Returns how often each thing happened. */
export async function simulate(seed: number) {
  const timeline = new Timeline(seed);
  const ledger = new Ledger();
  const store = new SqliteStore(":memory:", (line) => ledger.broken.push(new Error(line)));
  const world = { timeline, ledger, store, machine: boot(timeline, store, ledger) };
  try {
    const players = ["a", "b"].flatMap((name) => seatTable(world, name));
    const lesson = startLesson(world, { board: BOARD, pace: "instant", questions: CARDS });
    await storm(world);
    await calm(world, players, lesson);
    const games = store.standings().reduce((total, { wins }) => total + wins, 0);
    return {
      ...timeline.counts,
      "games finished": games,
      ...(ledger.matchesWon > 0 && { "matches won": ledger.matchesWon }),
    };
  } catch (error) {
    const cause = ledger.broken[0] ?? error;
    throw new Error(`Seed ${seed} failed; repeat it with: npm run test:seeds -- 1 ${seed}\n${cause}`, { cause });
  } finally {
    await store.close();
  }
}

function seatTable(world, name: string) {
  const { timeline } = world;
  const either = () => timeline.random(2) === 0;
  const rules = {
    start: timeline.oneOf(["free", "free", "six", "one-or-six"]),
    finish: timeline.oneOf(["exact", "bounce", "past"]),
    threeSixes: either(),
    bump: either(),
    pick: either(),
    cards: either(),
  };
  const pace = timeline.oneOf(["instant", "instant", "fast", "normal"]);
  const others = Array.from({ length: 1 + timeline.random(3) }, () => timeline.oneOf(["open", "open", "computer"]));
  const questions = timeline.oneOf([null, null, { kind: "sums", topic: "dots", upTo: 2 }, CARDS]);
  const teams = questions !== null && timeline.random(3) === 0;
  const seats = [{ kind: "human", name }, ...others.map((kind) => ({ kind: teams ? "human" : kind }))];
  const timeLimit = timeline.oneOf([0, 0, 12]);
  const match = timeline.oneOf([0, 2, 3]);
  const tv = timeline.random(4) === 0;
  const settings = { board: BOARD, rules, pace, turnTimer: either() ? 2 : 0, timeLimit, questions, match, tv, teams };
  const table = { plan: { requestId: name, settings, seats } };
  return [
    startPlayer(world, name, table, "host"),
    ...(teams ? [] : [1, 2]).map((guest) => startPlayer(world, `${name}${guest}`, table, "guest")),
    startPlayer(world, `${name} screen`, table, "watcher"),
  ];
}

async function storm(world) {
  const { timeline, store, ledger } = world;
  for (let second = 0; second < STORM_SECONDS; second++) {
    await timeline.pass(1000);
    if (!timeline.strikes("crashes", 4)) continue;
    world.machine.isUp = false;
    await timeline.pass(timeline.random(3000));
    for (const code of ledger.rooms.keys()) ledger.checkKept(store.load(code).value.room);
    world.machine = boot(timeline, store, ledger);
  }
  timeline.hasFaults = false;
}

async function calm({ timeline, store, ledger, machine }, players, lesson) {
  const rooms = () => [...ledger.rooms.keys()].map((code) => ({ code, ...ledger.latest(code) }));
  const ordinary = () => rooms().filter(({ view }) => !view.lesson);
  const allOver = () => lesson.isOver() && ordinary().length >= 2 && rooms().every(({ view }) => view.phase === "over");
  do {
    assert.deepEqual(ledger.broken, []);
    assert(timeline.now() < PATIENCE_MS, "A game never ended.");
    await timeline.pass(QUIET_MS);
    if (lesson.isOver()) for (const person of lesson.people) person.leave();
  } while (!allOver());
  await timeline.pass(15_000);

  assert.equal(ordinary().length, 2, "A repeated request made another room.");
  for (const { code, version, view, moves } of rooms()) {
    const saved = store.load(code).value;
    assert.deepEqual([saved.room.version, shownOf(saved.room), saved.moves], [version, view, moves]);
    ledger.checkAnswers(saved.room);
    if (view.lesson) continue;
    assert.equal(store.unfinished(saved.room.host).length, Number(ledger.isMatchOpen(code)));
    if (ledger.isMatchOpen(code)) timeline.count("matches left between games");
  }
  lesson.check();
  ledger.checkRecords(store.standings());
  for (const { name, table, shown } of players.filter(({ hasLeft }) => !hasLeft)) {
    const watcher = { device: name, send() {} };
    assert.deepEqual(shown, (await machine.referee.watch(watcher, table.code)).value);
    await machine.referee.unwatch(watcher, table.code);
  }

  for (const player of players) player.leave();
  await timeline.pass(QUIET_MS + FAREWELL_MS);
  assert.deepEqual([machine.referee.liveRooms(), machine.timers.size, ledger.broken], [[], 0, []]);
}
