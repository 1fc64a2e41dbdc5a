import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Library } from "../../../client/backend/library.ts";
import { observable } from "../../../client/browser/observable.ts";
import { keysUnder } from "../../../client/storage/key-value.ts";
import { storage } from "../../../client/storage/storage.ts";
import { libraryHandlers } from "../../../shared/protocol/library.ts";
import { createEmitter } from "../../../shared/protocol/link.ts";
import { localMedium } from "../../server/db/stores.ts";

const FORMAT_1 = readFileSync("tests/fixtures/own-board-1.txt", "utf8").trim();
const ATTIC = JSON.parse(FORMAT_1).board;
const named = (name: string) => ({ ...ATTIC, name });
const shown = (library) => library.items.get().map(({ id, value }) => `${id} ${value.name}`);
const inBrowser = () => keysUnder(storage, "snakes:");
const settle = () => vi.advanceTimersByTimeAsync(20_000);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
  for (const key of inBrowser()) storage.removeItem(key);
});

/** A server's library, and tabs of one browser. `fault` refuses each write, after making it if `losesAnswers`. */
function hosted() {
  const store = localMedium().library();
  const tabs = [];
  const server = {
    fault: null,
    losesAnswers: false,
    requests: 0,
    kept: () => store.list("", "board").map(({ id, value }) => `${id} ${value.name}`),
    reconnect() {
      for (const tab of tabs) tab.emit("connection", "online");
    },
    openTab() {
      const tab = createEmitter();
      tabs.push(tab);
      const tellOthers = (_, kind) => {
        for (const other of tabs) if (other !== tab) other.emit("library:changed", { kind });
      };
      const handlers = libraryHandlers(store, { device: "ann", isOperator: false }, tellOthers);
      async function request(name, ask) {
        server.requests++;
        if (!server.fault || name === "library:list") return handlers[name](ask);
        if (server.losesAnswers) await handlers[name](ask);
        return { ok: false, reason: server.fault };
      }
      return new Library({ hasNetwork: true, connection: observable("online"), on: tab.on, request }, "board");
    },
  };
  return server;
}

test("on one device, edits of a set outlive a page that closes before IndexedDB has them", async () => {
  const set = (name) => ({ kind: "set", name, items: [{ prompt: "Capital of Peru?", right: ["Lima"], wrong: [] }] });
  const openPage = (request) => new Library({ hasNetwork: false, on: () => {}, request }, "set");
  const closed = openPage(() => new Promise(() => {}));
  for (const name of ["Draft", "Week 3"]) closed.put("a", set(name));

  const kept = [];
  const next = openPage(async (name, ask) => {
    if (name === "library:put") kept.push(ask.value);
    return { ok: true, value: name === "library:list" ? [] : { kept: true } };
  });
  expect(shown(next)).toEqual(["a Week 3"]);
  await settle();
  expect([kept, inBrowser()]).toEqual([[set("Week 3")], []]);
});

test.each(["offline", "not-saved", "too-many", "lost answer"])(
  "a board in the browser moves in with its id, and stays there through %s until it has",
  async (fault) => {
    storage.setItem("snakes:board:old-1", FORMAT_1);
    const server = Object.assign(
      hosted(),
      fault === "lost answer" ? { fault: "offline", losesAnswers: true } : { fault },
    );
    const library = server.openTab();
    await settle();
    expect([shown(library), storage.getItem("snakes:board:old-1")]).toEqual([["old-1 Attic"], FORMAT_1]);
    expect(library.problem.get()).toBe(server.fault);

    server.fault = null;
    if (fault === "too-many") server.reconnect();
    await settle();
    expect([shown(library), server.kept(), inBrowser()]).toEqual([["old-1 Attic"], ["old-1 Attic"], []]);
    expect(library.problem.get()).toBeNull();
  },
);

test("a board that the server has no room for is sent once, and again when a deletion has made room", async () => {
  const server = hosted();
  const library = server.openTab();
  library.put("old", named("Old"));
  await settle();
  Object.assign(server, { fault: "too-many", requests: 0 });
  library.put("new", named("New"));
  await settle();
  expect([server.requests, await library.allSent(), inBrowser()]).toEqual([
    1,
    "too-many",
    [expect.stringMatching(/^snakes:board:new:/)],
  ]);

  server.fault = null;
  library.put("old", named("Older"));
  await settle();
  expect([server.kept(), library.problem.get()]).toEqual([["old Older"], "too-many"]);
  library.delete("old");
  await settle();
  expect([server.kept(), library.problem.get(), inBrowser()]).toEqual([["new New"], null, []]);
});

test("a server that cannot save is asked every two seconds, however many changes wait", async () => {
  const server = Object.assign(hosted(), { fault: "not-saved" });
  const library = server.openTab();
  for (const name of ["L", "Lo", "Lof", "Loft"]) {
    library.put("a", named(name));
    await vi.advanceTimersByTimeAsync(100);
  }
  server.requests = 0;
  await settle();
  expect(server.requests).toBe(10);
});

test("a change that was never sent is sent by the next visit", async () => {
  Object.assign(hosted(), { fault: "offline" }).openTab().put("a", ATTIC);
  const server = hosted();
  server.openTab();
  await settle();
  expect(server.kept()).toEqual(["a Attic"]);
});

test("a run of changes shows at once and ends on the last, though the clock goes back", async () => {
  const server = hosted();
  const library = server.openTab();
  for (const name of ["L", "Lo", "Lof", "Loft"]) {
    vi.setSystemTime(Date.now() - 1000);
    library.put("a", named(name));
    expect(shown(library)).toEqual([`a ${name}`]);
  }
  await settle();
  expect([server.kept(), inBrowser()]).toEqual([["a Loft"], []]);
});

test("two tabs keep each other's boards, and neither brings back what the other deleted", async () => {
  const server = Object.assign(hosted(), { fault: "offline" });
  const one = server.openTab();
  one.put("a", named("One"));
  one.put("gone", ATTIC);
  await settle();
  await vi.advanceTimersByTimeAsync(500);
  const other = server.openTab();
  other.put("b", named("Other"));
  one.delete("gone");
  await vi.advanceTimersByTimeAsync(0);
  server.fault = null;
  await settle();
  for (const list of [server.kept(), shown(one), shown(other)]) expect(list).toEqual(["a One", "b Other"]);
});

test("what two tabs change offline is all kept, though both are closed first", async () => {
  const server = hosted();
  const [one, other] = [server.openTab(), server.openTab()];
  one.put("a", ATTIC);
  await settle();
  server.fault = "offline";
  for (const name of ["O", "One"]) one.put("a", named(name));
  other.put("a", named("Other"));
  await settle();
  vi.clearAllTimers();
  server.fault = null;
  const next = server.openTab();
  await settle();
  expect(
    next.items
      .get()
      .map(({ value }) => value.name)
      .sort(),
  ).toEqual(["One", "Other"]);
  expect([shown(next), inBrowser(), next.clash.get()]).toEqual([server.kept(), [], "bothKept"]);
});

test("a deletion made offline outlives its tab, and spares what was edited since", async () => {
  const server = hosted();
  const [closed, other] = [server.openTab(), server.openTab()];
  for (const id of ["a", "b"]) closed.put(id, ATTIC);
  await settle();
  server.fault = "offline";
  for (const id of ["a", "b"]) closed.delete(id);
  await settle();
  vi.clearAllTimers();
  server.fault = null;
  other.put("b", named("Edited"));
  await settle();
  const next = server.openTab();
  await settle();
  expect([server.kept(), shown(next), inBrowser()]).toEqual([["b Edited"], ["b Edited"], []]);
});

test("200 boards move in within the rate that a connection is allowed, with another tab watching", async () => {
  const server = hosted();
  const watching = server.openTab();
  for (let id = 0; id < 200; id++) storage.setItem(`snakes:board:${id}`, FORMAT_1);
  server.openTab();
  await vi.advanceTimersByTimeAsync(1000);
  expect(server.requests).toBeLessThan(50);
  await settle();
  expect([server.kept().length, shown(watching).length]).toEqual([200, 200]);
});

test("what the library cannot hold is refused at once, and changes nothing", () => {
  const library = hosted().openTab();
  expect(library.put("a", named("W".repeat(61)))).toEqual({ ok: false, reason: "bad-request" });
  expect([shown(library), inBrowser()]).toEqual([[], []]);
});
