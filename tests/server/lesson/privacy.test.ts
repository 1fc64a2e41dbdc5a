import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Database } from "../../../server/db/database.ts";
import { SqliteStore } from "../../../server/db/sqlite-store.ts";
import { tempFolder } from "../../support/server.ts";
import { sqliteMedium } from "../db/stores.ts";
import { human, refused, SPRINT } from "../socket/fixture.ts";
import { classroom } from "./classroom.ts";

/** Whether these bytes are anywhere in the data folder, even in free space or in the log. */
function isOnDisk({ dataDir }, text: string) {
  const files = readdirSync(dataDir, { recursive: true }).map((name) => join(dataDir, name));
  return files.some((file) => statSync(file).isFile() && readFileSync(file).includes(text));
}

test("pupils are in no record and no list of rooms", async () => {
  const { lesson, pupils, server, teacher, join } = await classroom(2, {
    board: SPRINT,
    listed: true,
    questions: null,
  });
  const stranger = await join();
  const lists = async () => [
    await stranger.must("rooms:watch"),
    await stranger.must("records:list"),
    await teacher.must("operator:rooms"),
  ];
  await lesson.send("start");
  await pupils[0].table();
  expect(await lists()).toEqual([[], [], []]);
  server.die.load(3);
  await pupils[0].play();
  expect((await pupils[0].table()).view.winner).toBe(0);
  expect(await lists()).toEqual([[], [], []]);
});

test("a pupil is not taken for the player of the same name in the records", async () => {
  const { lesson, pupils, server, join, game } = await classroom(2);
  const host = await join();
  server.die.load(3);
  await host.roll(await game(host, { board: SPRINT }, [human("Amara"), human("Zed")]));
  expect(await host.must("records:list")).toMatchObject([{ name: "Amara" }, { name: "Zed" }]);
  await lesson.send("start");
  const { room } = await pupils[0].table();
  expect(await host.must("records:room", { code: room })).toEqual([null, null]);
});

test("a finished lesson's tables are shown only to its pupils and the operator", async () => {
  const { lesson, pupils, clock, teacher, join, server } = await classroom(2);
  await lesson.send("start");
  const { room } = await pupils[0].update();
  await lesson.send("finish");
  await clock.advance(1000);
  await expect.poll(async () => (await lesson.overview()).phase).toBe("over");

  expect(await (await join()).ask("room:watch", { code: room })).toEqual(refused("no-such-room"));
  expect(server.running.referee.liveRooms()).toEqual([]);
  for (const device of [pupils[1].device, teacher]) expect((await device.watch(room)).view.seats[0].name).toBe("Amara");
});

test.each(["playing", "over"])(
  "a pupil who is removed while the lesson is %s leaves nothing on disk",
  async (phase) => {
    const { lesson, pupils, server, clock, latecomer } = await classroom(2, {}, { names: ["Zebedee"] });
    const zebedee = await latecomer("Zebedee");
    await lesson.send("start");
    const { room, me } = await zebedee.table();
    await zebedee.device.command(room, { type: "answer", id: me.questions[0].id, text: "a giveaway" });
    for (const pupil of pupils) await pupil.play();
    if (phase === "over") {
      await lesson.send("finish");
      await clock.advance(61_000);
    }
    expect((await lesson.overview()).phase).toBe(phase);
    const traces = () => ["Zebedee", "a giveaway", "Amara"].filter((text) => isOnDisk(server, text));
    expect(traces()).toHaveLength(3);
    await lesson.send("remove", { pupil: zebedee.id });
    expect(traces()).toEqual(["Amara"]);
    expect((await lesson.report()).pupils).toMatchObject([{ answered: 1 }, { answered: 1 }]);
  },
);

test("a deleted lesson leaves nothing on disk, and its pupils are told", async () => {
  const { lesson, pupils, server, teacher } = await classroom(5);
  await lesson.send("start");
  await pupils[0].play();
  const { room } = await pupils[0].table();
  const traces = () => ["Amara", "Elif", pupils[0].id, room].filter((text) => isOnDisk(server, text));
  expect(traces()).toHaveLength(4);
  await lesson.send("delete");
  expect(traces()).toEqual([]);
  expect(await pupils[0].device.ask("room:watch", { code: room })).toEqual(refused("no-such-room"));
  expect(pupils[0].device.heard("lesson:gone")).toEqual([{ code: lesson.code, reason: "no-such-lesson" }]);
  expect(await teacher.ask("lesson:report", { code: lesson.code })).toEqual(refused("no-such-lesson"));
});

test.each(["gathering", "playing", "over"])("a name that is changed while %s is on disk no more", async (phase) => {
  const { lesson, server, clock, latecomer } = await classroom(2);
  const { id } = await latecomer("Zebedee");
  if (phase !== "gathering") await lesson.send("start");
  if (phase === "over") {
    await lesson.send("finish");
    await clock.advance(61_000);
  }
  expect(isOnDisk(server, "Zebedee")).toBe(true);
  await lesson.send("rename", { pupil: id, name: "Z" });
  expect(isOnDisk(server, "Zebedee")).toBe(false);
});

test("a name that is edited out of a class list is on disk no more", async () => {
  const { teacher, server } = await classroom(1);
  const put = (changedAt, names) =>
    teacher.must("library:put", { kind: "class", id: "3a", changedAt, value: { name: "3A", names } });
  await put(1, ["Yan", "Zebedee"]);
  expect(isOnDisk(server, "Zebedee")).toBe(true);
  await put(2, ["Yan"]);
  expect(isOnDisk(server, "Zebedee")).toBe(false);
});

test("a removal during a backup succeeds, and is finished when the backup ends or after a kill", async () => {
  const { lesson, server, latecomer } = await classroom(2);
  const { id } = await latecomer("Zebedee");
  await lesson.send("start");
  const backup = new Database(join(server.dataDir, "snakes.db"), { readOnly: true });
  backup.exec("BEGIN");
  backup.all("SELECT 1 FROM lessons");
  await lesson.send("remove", { pupil: id });
  const killed = tempFolder();
  onTestFinished(killed.remove);
  for (const name of ["snakes.db", "snakes.db-wal"]) cpSync(join(server.dataDir, name), join(killed.path, name));
  const traces = () => [server, { dataDir: killed.path }].map((folder) => isOnDisk(folder, "Zebedee"));
  expect(traces()).toEqual([true, true]);

  backup.exec("COMMIT");
  backup.close();
  const restarted = new SqliteStore(join(killed.path, "snakes.db"), () => {});
  await expect.poll(traces, { timeout: 15_000 }).toEqual([false, false]);
  await restarted.close();
}, 20_000);

test("once the server is idle, snakes.db alone holds everything", async () => {
  const { lesson, pupils, server } = await classroom(2);
  await lesson.send("start");
  await pupils[0].play();
  const file = join(server.dataDir, "snakes.db");
  await expect.poll(() => statSync(`${file}-wal`).size, { timeout: 15_000 }).toBe(0);
  const copy = sqliteMedium(file);
  onTestFinished(copy.close);
  expect(copy.rows("SELECT 1 FROM lesson_answers")).toHaveLength(1);
}, 20_000);

test("a name that an earlier version left in free space is wiped at the first start, and only then", async () => {
  const old = sqliteMedium("tests/fixtures/sqlite-7.db");
  onTestFinished(old.close);
  const leaveBehind = () =>
    old.sql(`PRAGMA secure_delete = OFF; CREATE TABLE gone AS SELECT '${"Zebedee ".repeat(9999)}'; DROP TABLE gone`);
  for (const isLeft of [false, true]) {
    leaveBehind();
    old.open();
    expect(readFileSync(old.file).includes("Zebedee")).toBe(isLeft);
  }
});

test("guessing at lessons' codes is limited as guessing at rooms' is, and shuts no pupil out", async () => {
  const { lesson, pupils, join } = await classroom(1, {}, {}, { rateLimit: 50 });
  const guesser = await join();
  for (const device of [guesser, pupils[0].device]) {
    const guess = () => device.ask("lesson:names", { code: "AAAA" });
    expect(await guess()).toEqual(refused("no-such-lesson"));
    for (let count = 0; count < 30; count++) await guess();
  }
  expect(await guesser.ask("lesson:names", { code: lesson.code })).toEqual(refused("too-fast"));
  expect((await pupils[0].update()).phase).toBe("gathering");
});
