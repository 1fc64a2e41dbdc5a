import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
