import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Library } from "../../../client/backend/library.ts";
import { keysUnder } from "../../../client/storage/key-value.ts";
import { storage } from "../../../client/storage/storage.ts";
import { seededRandom } from "../../../shared/game/random.ts";
import { createEmitter } from "../../../shared/protocol/link.ts";
import { originalId } from "../../../shared/records/records.ts";
import { singleFile } from "../../shared/protocol/everything/backends.ts";
import { human, must, refused, SPRINT } from "../../shared/referee/fixture.ts";
import { contentsOf, loadFile, savedBytes } from "../../support/everything.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => {
  vi.useRealTimers();
  for (const key of keysUnder(storage, "snakes:")) storage.removeItem(key);
});

/** A device with two tabs. In an outage, some requests are lost on their way and some on their way back. */
function deviceWith(hasNetwork: boolean, seed: number, random) {
  const device = { ...singleFile(seed), isOut: false, tabs: [], reopen };
  function reopen(place: number) {
    const tab = createEmitter();
    async function request(name, ask) {
      if (device.tabs[place] !== tab) return new Promise(() => {});
      if (device.isOut && random(2)) return refused("offline");
      const answer = await device.request(name, ask);
      if (/put|delete/.test(name)) device.tabs[1 - place].emit("library:changed", { kind: "set" });
      return device.isOut ? refused("offline") : answer;
    }
    device.tabs[place] = tab;
    tab.library = new Library({ hasNetwork, on: tab.on, request }, "set");
  }
  for (const place of [0, 1]) reopen(place);
  return device;
}

test.each([1, 2, 3, 4, 5, 6])("seed %i: no edit is lost and no game counts twice, across two devices", async (seed) => {
  const random = seededRandom(seed);
  const pick = (list) => list[random(list.length || 1)];
  const devices = [deviceWith(true, seed, random), deviceWith(false, seed + 100, random)];
  const [hosted] = devices;
  const files = [];
  /** Every question that was typed, less those that someone saw and deleted. */
  const owed = new Set();
  const finished = new Set();
  let typed = 0;

  async function opened(device) {
    const { library } = pick(device.tabs);
    const base = pick([...library.items.get(), undefined]);
    const set = base ? (await library.load(base.id)).value : { kind: "set", name: "Quiz", items: [] };
    return set && { library, base, set, id: base?.id ?? `set-${typed}` };
  }
  async function edit(device) {
    const { library, base, set, id } = (await opened(device)) ?? {};
    if (!set) return;
    const prompt = `Question ${typed++}`;
    must(library.put(id, { ...set, items: [...set.items, { prompt, right: ["yes"], wrong: [] }] }, base));
    owed.add(prompt);
  }
  async function remove(device) {
    const { library, base, set } = (await opened(device)) ?? {};
    if (!base || library.entry(base.id)?.changedAt !== base.changedAt) return;
    library.delete(base.id);
    for (const { prompt } of set.items.slice(0, base.value.count)) owed.delete(prompt);
  }
  async function play(device) {
    await device.clock.advance(1);
    const game = pick([...must(await device.request("games:list", {})), undefined]);
    if (!game) return (await device.room([human("Ann"), human("Ben")], { board: SPRINT }, "here")).must("here", START);
    await device.at(game.code).roll("here", pick([1, 1, 2]));
    if (must(device.store.peek(game.code)).phase === "over") finished.add(originalId(game.view.gameId));
  }
  const START = { type: "start" };
  const save = async (device) => files.push(await savedBytes(device));
  async function load(device, file = pick(files.slice(-4))) {
    if (file) expect(must(await loadFile(device, file)).stoppedBy).toBeUndefined();
    for (const tab of device.tabs) tab.emit("library:changed", { kind: "set" });
  }
  const outage = () => Object.assign(hosted, { isOut: !hosted.isOut });
  const reopen = (device) => device.reopen(random(2));

  for (let step = 0; step < 150; step++) {
    await pick([edit, edit, edit, edit, remove, play, play, play, save, load, outage, reopen])(pick(devices));
    await vi.advanceTimersByTimeAsync(pick([1, 50, 2500]));
  }
  hosted.isOut = false;
  hosted.reopen(0);
  await vi.advanceTimersByTimeAsync(20_000);
  for (const [from, to] of [devices, [...devices].reverse()]) await load(to, await savedBytes(from));

  expect(Math.min(owed.size, finished.size)).toBeGreaterThan(1);
  for (const device of devices) {
    const { library, games } = await contentsOf(await savedBytes(device));
    const kept = library.flatMap(({ value }) => value.items.map(({ prompt }) => prompt));
    expect([...owed].filter((prompt) => !kept.includes(prompt))).toEqual([]);
    expect(device.store.standings().reduce((sum, { wins }) => sum + wins, 0)).toBe(finished.size);
    expect(games.filter(({ room }) => finished.has(room.gameId))).toEqual([]);
  }
});
