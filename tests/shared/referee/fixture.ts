import { expect, onTestFinished } from "vitest";
import { SqliteStore } from "../../../server/db/sqlite-store.ts";
import { seededRandom } from "../../../shared/game/random.ts";
import { Referee } from "../../../shared/referee/referee.ts";
import type { Store } from "../../../shared/referee/store.ts";
import { viewOf } from "../../../shared/room/view.ts";
import { fakeClock } from "../../support/clock.ts";
import { loadedDie } from "../../support/dice.ts";

export const human = (name?: string) => ({ kind: "human", name });
export const OPEN = { kind: "open" };
export const COMPUTER = { kind: "computer" };

/** A first roll of 1 wins, and so does a 2 and then a 3. Nothing else is in the way. */
export const SPRINT = {
  name: "Sprint",
  size: 5,
  snakes: [],
  ladders: [
    [1, 25],
    [5, 25],
  ],
};

export const refused = (reason: string) => ({ ok: false, reason });

/** The real Referee over a real store, with a clock that stands still and a die that can be loaded. */
export function refereeOver(store: Store, seed = 1) {
  const clock = fakeClock();
  const die = loadedDie(seed);
  const errors: unknown[] = [];
  const world = { store, clock, random: seededRandom(seed), rollDie: die.roll, onError: (error) => errors.push(error) };
  let requests = 0;

  const fixture = {
    store,
    clock,
    die,
    errors,
    referee: new Referee(world),
    create: (device: string, seats, settings = {}) =>
      fixture.referee.create({ device, isOperator: false }, { requestId: `${seed}-${requests++}`, seats, settings }),
    /** A new room that its host, "ann", has open. */
    async room(seats, settings = {}, host = "ann") {
      const room = fixture.at(must(await fixture.create(host, seats, settings)).code);
      await room.arrive(host);
      return room;
    },
    /** A game under way. Each guest has the room open and sits under their device's name. */
    async game(seats, settings = {}, guests: string[] = []) {
      const room = await fixture.room(seats, settings);
      for (const guest of guests) await room.join(guest, guest);
      await room.must("ann", { type: "start" });
      return room;
    },
    at: (code: string) => roomAt(fixture, code),
  };
  return fixture;
}

export function refereeFixture() {
  const store = new SqliteStore(":memory:", (line) => expect.fail(line));
  onTestFinished(() => store.close());
  return refereeOver(store);
}

export function must(answer) {
  if (!answer.ok) throw new Error(`Refused: ${answer.reason}`);
  return answer.value;
}

function roomAt(fixture, code: string) {
  const pages = new Map();
  const room = {
    code,
    saved: () => must(fixture.store.load(code)),
    /** As it is in the store. */
    view: () => viewOf(room.saved().room),
    names: () => room.view().seats.map(({ name }) => name),
    thisRoll: () => ({ gameId: room.view().gameId, rollNo: room.view().rollNo }),
    async arrive(device: string) {
      const events = [];
      const watcher = { device, send: (name, event) => events.push({ name, event }) };
      const snapshot = must(await fixture.referee.watch(watcher, code));
      pages.set(device, { watcher, events, snapshot });
      return snapshot;
    },
    depart: (device: string) => fixture.referee.unwatch(pages.get(device).watcher, code),
    async join(device: string, name?: string) {
      await room.arrive(device);
      await room.must(device, { type: "sit", name });
    },
    heard: (device: string, name: string) =>
      pages.get(device).events.flatMap((each) => (each.name === name ? [each.event] : [])),
    /** As this device was last told. */
    presence: (device: string) => room.heard(device, "room:presence").at(-1) ?? pages.get(device).snapshot.presence,
    me: (device: string) => room.heard(device, "room:me").at(-1) ?? pages.get(device).snapshot.me,
    send: (device: string, command) =>
      fixture.referee.command({ device, isOperator: device === "operator" }, code, command),
    must: async (device: string, command) => must(await room.send(device, command)),
    roll(device: string, ...faces: number[]) {
      fixture.die.load(...faces);
      return room.must(device, { type: "roll", ...room.thisRoll() });
    },
  };
  return room;
}
