import { expect, test } from "vitest";
import { databaseFile } from "../../../server/db/data-folder.ts";
import { copyDatabase } from "../../../server/db/database-file.ts";
import { LARGEST_SET_BYTES, MOST_KEPT } from "../../../shared/library/kinds.ts";
import { newToken } from "../../support/device.ts";
import { tempFolder } from "../../support/server.ts";
import { OPEN, plan, refused, SPRINT, serverFixture, setOf, times } from "./fixture.ts";

const board = (id: string, changedAt = 1, name = id) => ({ kind: "board", id, changedAt, value: { ...SPRINT, name } });
const names = async (device, kind = "board") =>
  (await device.must("library:list", { kind })).map(({ value }) => value.name);

test("a device's boards are its own, and outlive a restart and a backup", async () => {
  const { server, join } = await serverFixture();
  const [ann, ben] = [await join(), await join()];
  for (const id of ["b", "a", "c"]) await ann.must("library:put", board(id));
  await ben.must("library:put", board("a", 9, "Ben's"));
  await ben.must("library:delete", { kind: "board", id: "b" });
  await ann.must("library:delete", { kind: "board", id: "c" });
  expect(await ben.must("library:get", { kind: "board", id: "b" })).toBeNull();

  const folder = tempFolder();
  copyDatabase(databaseFile(server.dataDir), databaseFile(folder.path));
  await server.restart({ dataDir: folder.path });
  expect(await names(await join({ token: ann.token }))).toEqual(["a", "b"]);
  expect(await names(await join({ token: ben.token }))).toEqual(["Ben's"]);
  await server.stop();
  folder.remove();
});

test("a late change never undoes a later one, and only the owner's other pages are told", async () => {
  const { join } = await serverFixture();
  const [tab, stranger] = [await join(), await join()];
  const other = await join({ token: tab.token });
  const answers = await Promise.all([board("a", 5, "New"), board("a", 4, "Old")].map((b) => tab.ask("library:put", b)));
  expect(answers.map(({ ok }) => ok)).toEqual([true, true]);
  expect(await tab.must("library:put", board("a", 3, "Older"))).toEqual({ kept: false });
  expect([await names(other), await names(stranger)]).toEqual([["New"], []]);
  expect(other.heard("library:changed")).toContainEqual({ kind: "board" });
  expect([tab.heard("library:changed"), stranger.heard("library:changed")]).toEqual([[], []]);
});

test("class lists belong to the operator on any device, and a deleted one leaves the disk", async () => {
  const { operator, files } = await serverFixture();
  const [laptop, phone] = [await operator(), await operator()];
  const value = { name: "4B", names: ["Zephyrine"] };
  await laptop.must("library:put", { kind: "class", id: "a", changedAt: 1, value });
  expect(await phone.must("library:list", { kind: "class" })).toEqual([{ id: "a", changedAt: 1, value }]);
  expect(files()).toContain("Zephyrine");
  await phone.must("library:delete", { kind: "class", id: "a" });
  expect(files()).not.toContain("Zephyrine");
});

test("the operator's boards and sets follow the operator, with those that the device had before", async () => {
  const { server, join, operator } = await serverFixture();
  const laptop = await join();
  await laptop.must("library:put", board("a", 1, "Earlier"));
  await (await operator()).must("library:put", board("a", 2, "Elsewhere"));
  const teacher = await join({ token: laptop.token, operator: server.running.operatorKey });
  await teacher.must("library:put", { kind: "set", id: "quiz", changedAt: 1, value: setOf(1) });
  const browser = await operator();
  expect([await names(browser), await names(browser, "set")]).toEqual([["Elsewhere", "Earlier"], ["Quiz"]]);
  expect(await names(await join())).toEqual([]);
});

test("two edits of one state that arrive together are both kept, and the copy takes the rest of its run", async () => {
  const device = await (await serverFixture()).join();
  const edit = (run, at, size) =>
    device.must("library:put", {
      ...board("a", at),
      history: [
        ["1", 1],
        [run, at],
      ],
      value: { ...SPRINT, size },
    });
  await device.must("library:put", board("a"));
  const [first, second] = await Promise.all([edit("one", 3, 6), edit("two", 2, 7)]);
  expect([first, second]).toEqual([{ kept: true }, { kept: true, copy: expect.any(String) }]);
  expect([await edit("two", 4, 8), await edit("two", 2, 7)]).toEqual([second, { kept: false }]);
  expect((await device.must("library:list", { kind: "board" })).map(({ value }) => value)).toMatchObject([
    { name: "Sprint", size: 6 },
    { name: "Sprint (2)", size: 8 },
  ]);
});

test("a full library takes changes and no more items", async () => {
  const { join, disk } = await serverFixture();
  const device = await join();
  const set = (id, changedAt = 1) => ({ kind: "set", id: `${id}`, changedAt, value: setOf(1) });
  await Promise.all(times(MOST_KEPT.set, (id) => device.must("library:put", set(id))));
  expect(await device.ask("library:put", set("more"))).toEqual(refused("too-many"));
  expect(await device.must("library:put", set(0, 2))).toEqual({ kept: true });
  disk.exec("UPDATE library SET value = 'ruined', summary = 'ruined' WHERE id = '1'");
  expect(await device.must("library:put", set(1))).toEqual({ kept: true });
});

test.each(["websocket", "polling"])("over %s a set of 3 MB gets through, and is listed by name", async (way) => {
  const { server, join } = await serverFixture({ rateLimit: 50 });
  const token = newToken();
  // Each on a connection of its own, since the clock stands still and no allowance grows back.
  const ask = async (name, payload) =>
    (await join({ token, operator: server.running.operatorKey }, { transports: [way] })).ask(name, payload);
  const questions = setOf(1000, 3000);
  expect(JSON.stringify(questions).length).toBeGreaterThan(3_000_000);

  const item = { kind: "set", id: "big", changedAt: 1, value: questions };
  expect((await ask("library:put", item)).ok).toBe(true);
  const { value: list } = await ask("library:list", { kind: "set" });
  expect(list).toEqual([{ id: "big", changedAt: 1, value: { name: "Quiz", count: 1000 } }]);
  const { code } = (await ask("room:create", plan({ questions }, [OPEN, OPEN]))).value;
  expect((await ask("room:command", { code, command: { type: "configure", settings: { questions } } })).ok).toBe(true);
  expect((await ask("lesson:create", { ...plan({ questions }), minutes: 10 })).ok).toBe(true);
});

test("a set past the limit is too-big, and so is a large request that takes no set", async () => {
  const device = await (await serverFixture()).join();
  const questions = setOf(1000, 3500);
  expect(JSON.stringify(questions).length).toBeGreaterThan(LARGEST_SET_BYTES);
  const item = { kind: "set", id: "big", changedAt: 1, value: questions };
  expect(await device.ask("library:put", item)).toEqual(refused("too-big"));
  expect(await device.ask("room:create", plan({ questions }))).toEqual(refused("too-big"));
  expect(await device.ask("games:list", { questions: setOf(1000) })).toEqual(refused("too-big"));
});

test("lists read no set's questions, and a request that does read them pays for it", async () => {
  const { server, join, game } = await serverFixture();
  const host = await join();
  const questions = setOf(1000, 1000);
  await host.must("library:put", { kind: "set", id: "big", changedAt: 1, value: questions });
  await host.watch(await host.create([OPEN, OPEN], { questions }));
  await game(host, { questions });
  const { database } = server.running.referee.store;
  async function rowsFor(name, ask) {
    const before = database.rowsRead;
    return [await host.must(name, ask), database.rowsRead - before];
  }
  for (const name of ["games:list", "rooms:watch"]) {
    const [rooms, rows] = await rowsFor(name, { hosted: true });
    expect(rooms.map(({ view }) => view.questions)).toEqual(
      times(2, () => ({ kind: "set", name: "Quiz", count: 1000 })),
    );
    expect(rows).toBeLessThan(10);
  }
  expect((await rowsFor("library:list", { kind: "set" }))[1]).toBe(1);
  expect((await rowsFor("library:get", { kind: "set", id: "big" }))[1]).toBeGreaterThan(500);
});

test.each([
  [board("a"), "UPDATE library SET value = 'ruined', summary = 'ruined'"],
  [{ kind: "set", id: "a", changedAt: 1, value: setOf(2) }, "UPDATE sets SET question_set = 'ruined'"],
])("a damaged $kind is mended by putting a saved copy of it", async (item, damage) => {
  const { join, disk } = await serverFixture();
  const device = await join();
  await device.must("library:put", item);
  disk.exec(damage);
  expect(await device.must("library:put", item)).toEqual({ kept: true });
  expect(await device.must("library:get", { kind: item.kind, id: "a" })).toEqual(item);
});

test.each([board("a"), { kind: "set", id: "a", changedAt: 1, value: setOf(2) }])(
  "a $kind whose summary alone is damaged is listed as before",
  async (item) => {
    const { join, disk } = await serverFixture();
    const device = await join();
    const lists = () => Promise.all(["list", "damaged"].map((name) => device.must(`library:${name}`, item)));
    await device.must("library:put", item);
    const [before] = await lists();
    disk.exec("UPDATE library SET summary = 'ruined'");
    expect(await lists()).toEqual([before, []]);
  },
);
