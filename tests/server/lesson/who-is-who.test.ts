import { expect, test } from "vitest";
import { absentees } from "../../../shared/lesson/class-list.ts";
import { Lesson } from "../../../shared/lesson/lesson.ts";
import { FAREWELL_MS } from "../../../shared/lesson/views.ts";
import { refused } from "../socket/fixture.ts";
import { classroom } from "./classroom.ts";
import { newLesson, pupilOn, totalsIn, totalsOf } from "./pupils.ts";

async function listedClass(...names: string[]) {
  const room = await classroom(0, {}, { names });
  const { code } = room.lesson;
  const stranger = await room.join();
  return {
    ...room,
    code,
    stranger,
    free: async () => (await stranger.must("lesson:names", { code })).names,
    leave: ({ device, id }) => device.ask("lesson:leave", { code, pupil: id }),
    async finish() {
      await room.lesson.send("finish");
      await room.clock.advance(61_000);
      await expect.poll(async () => (await room.lesson.overview()).phase).toBe("over");
    },
  };
}

test("a listed name goes to one child, and Not me frees it until they have answered", async () => {
  const { lesson, latecomer, stranger, code, free, leave } = await listedClass("Ann", "Bea");
  const wrong = await latecomer("Ann");
  expect(await stranger.ask("lesson:join", { code, name: "ann" })).toEqual(refused("name-taken"));
  expect(await leave({ device: stranger, id: wrong.id })).toEqual(refused("no-such-pupil"));
  await lesson.send("start");
  expect((await leave(wrong)).ok).toBe(true);
  expect(await free()).toEqual(["Ann", "Bea"]);

  const bea = await pupilOn(wrong.device, code, "Bea");
  await latecomer("ann");
  await bea.answer();
  expect(bea.device.heard("lesson:update").at(-1).pupils).toMatchObject([{ name: "Bea", hasAnswered: true }]);
  expect(await leave(bea)).toEqual(refused("stale"));
  expect((await lesson.report()).pupils.map(({ name }) => name)).toEqual(["Bea", "Ann"]);
});

test("a removed pupil's name is free again, and only those who never came are absent", async () => {
  const { lesson, latecomer, free, finish, restart } = await listedClass("Ann", "Bea", "Cy", "Di");
  for (const name of ["Ann", "Bea"]) await lesson.send("remove", { pupil: (await latecomer(name)).id });
  expect(await free()).toEqual(["Ann", "Bea", "Cy", "Di"]);
  const ann = await latecomer("Ann");
  await latecomer("Di");
  await finish();
  await restart();
  expect((await lesson.report()).absent).toEqual(["Cy"]);
  await lesson.send("remove", { pupil: ann.id });
  expect((await lesson.report()).absent).toEqual(["Cy"]);
});

test("an absent child's name can be erased from a report, and a pupil's place stays", async () => {
  const { lesson, latecomer, finish, files } = await listedClass("Ann", "Bartholomew", "Cy");
  await latecomer("Ann");
  await finish();
  expect(files()).toContain("Bartholomew");
  for (const name of ["Bartholomew", "Ann"]) await lesson.send("remove-absent", { name });
  expect(await lesson.report()).toMatchObject({ absent: ["Cy"], pupils: [{ name: "Ann" }] });
  expect(files()).not.toContain("Bartholomew");
});

test("a shared tablet is kept out only when its last pupil is removed", async () => {
  const { lesson, latecomer, code } = await listedClass();
  const ann = await latecomer("Ann");
  await lesson.send("remove", { pupil: (await pupilOn(ann.device, code, "Silly", true)).id });
  const bea = await pupilOn(ann.device, code, "Bea", true);
  for (const { id } of [ann, bea]) await lesson.send("remove", { pupil: id });
  expect(await ann.device.ask("lesson:join", { code, name: "Cy" })).toEqual(refused("removed"));
});

test("a renamed pupil keeps their place on the list, unless the new name has its own", async () => {
  const { lesson, latecomer, stranger, code, free } = await listedClass("Benedikt", "Cy");
  const { id } = await latecomer("Benedikt");
  await lesson.send("rename", { pupil: id, name: "Ben" });
  expect(await free()).toEqual(["Cy"]);
  expect(await stranger.ask("lesson:join", { code, name: "Benedikt" })).toEqual(refused("name-taken"));
  await lesson.send("rename", { pupil: id, name: "Cy" });
  expect(await free()).toEqual(["Benedikt"]);
});

test("a removed device cannot take the seat of a pupil who is moving, nor go on watching", async () => {
  const { lesson, pupils, join, teacher } = await classroom(5);
  const [removed, moving, , elsewhere] = pupils;
  await lesson.send("start");
  const { room } = await removed.table();
  await lesson.send("remove", { pupil: removed.id });
  await lesson.send("release", { pupil: moving.id, released: true });
  expect(await removed.device.ask("lesson:join", { code: lesson.code, name: "Ben" })).toEqual(refused("removed"));

  await moving.play();
  for (const device of [removed.device, elsewhere.device, await join()]) {
    expect(await device.ask("room:watch", { code: room })).toEqual(refused("no-such-room"));
    expect(device.heard("room:diff").filter(({ move }) => move)).toEqual([]);
  }
  expect(removed.device.heard("room:gone")).toEqual([{ code: room, reason: "no-such-room" }]);
  expect((await teacher.watch(room)).view.seats.map(({ name }) => name)).toContain("Ben");
});

test.each(["playing", "over"])("two pupils who are one child are joined while the lesson is %s", async (phase) => {
  const { lesson, latecomer, finish, restart } = await listedClass();
  const dev = await latecomer("Dev");
  await lesson.send("start");
  await dev.answer();
  const spare = await latecomer("Dev");
  await spare.answer(false);
  if (phase === "over") await finish();
  await lesson.send("merge", { pupil: spare.id, into: dev.id });
  const one = [{ id: dev.id, name: "Dev", answered: 2, right: 1 }];
  expect((await lesson.overview()).pupils).toMatchObject(one);
  if (phase === "playing") expect((await spare.table()).me.seats).toEqual([0]);
  await restart();
  expect((await lesson.report()).pupils).toMatchObject(one);
});

test("a lesson belongs to its class", async () => {
  const { teacher } = await classroom(0);
  const value = { name: "3A", names: ["Ann", "Bea"] };
  await teacher.must("library:put", { kind: "class", id: "a", changedAt: 1, value });
  const { code, report } = await newLesson(teacher, {}, { classId: "a" });
  expect(await teacher.must("lesson:names", { code })).toEqual({ names: value.names });
  expect((await teacher.must("lesson:list"))[0]).toMatchObject({ code, class: { id: "a", name: "3A" } });
  expect((await report()).absent).toEqual(value.names);
  const unknown = await teacher.ask("lesson:create", { requestId: "r", minutes: 5, classId: "b" });
  expect(unknown).toEqual(refused("no-such-class"));
});

test("a class's name that a removed pupil had tapped is free after a restart, and absent if nobody takes it", async () => {
  const { teacher, join, restart } = await classroom(0);
  const value = { name: "3A", names: ["Ann", "Bea"] };
  await teacher.must("library:put", { kind: "class", id: "a", changedAt: 1, value });
  const { code, send, report } = await newLesson(teacher, {}, { classId: "a" });
  await send("remove", { pupil: (await pupilOn(await join(), code, "Ann")).id });
  await restart();
  expect(await teacher.must("lesson:names", { code })).toEqual({ names: ["Ann", "Bea"] });
  const bea = await pupilOn(await join(), code, "Bea");
  await send("finish");
  await send("remove", { pupil: bea.id });
  expect((await report()).absent).toEqual(["Ann"]);
});

test("a child's name and score go at Done, when the device joins another lesson, or in a few minutes", async () => {
  const { lesson, latecomer, teacher, clock, code, finish } = await listedClass();
  const pupils = [await latecomer("Ann"), await latecomer("Bea"), await latecomer("Cy")];
  await lesson.send("start");
  const { room } = await pupils[0].update();
  await finish();
  const sees = async ({ device }) =>
    (await device.ask("lesson:watch", { code })).ok || (await device.ask("room:watch", { code: room })).ok;
  expect(await Promise.all(pupils.map(sees))).toEqual([true, true, true]);
  await pupils[0].device.must("lesson:done", { code });
  await pupilOn(pupils[1].device, (await newLesson(teacher)).code, "Next");
  expect(await Promise.all(pupils.map(sees))).toEqual([false, false, true]);
  await clock.advance(FAREWELL_MS);
  expect(await sees(pupils[2])).toBe(false);
  expect(pupils[2].device.heard("lesson:gone")).toHaveLength(1);
});

test("a device that joins another lesson leaves one that was never finished, and the pupil's answers stay", async () => {
  const { lesson, latecomer, teacher, code, join } = await listedClass();
  const ann = await latecomer("Ann");
  await lesson.send("start");
  await ann.answer();
  const { room } = await ann.update();
  await pupilOn(ann.device, (await newLesson(teacher)).code, "Next");
  expect(await ann.device.ask("lesson:watch", { code })).toEqual(refused("no-such-pupil"));
  expect(await ann.device.ask("room:watch", { code: room })).toEqual(refused("no-such-room"));
  expect((await pupilOn(await join(), code, "Ann")).id).toBe(ann.id);
  expect(totalsIn(await lesson.report())).toEqual(totalsOf([ann]));
});

test("a shared tablet takes latecomers up to four, and moves table with them if it must", async () => {
  const { lesson, latecomer, code, kinds } = await listedClass();
  const [ann, solo] = [await latecomer("Ann"), await latecomer("Solo")];
  const add = (name: string) => pupilOn(ann.device, code, name, true);
  const tablet = [ann, await add("Bea")];
  await lesson.send("start");
  tablet.push(await add("Cy"));
  expect(await kinds()).toEqual(["hhhh"]);
  await lesson.send("set-topic", { pupil: tablet[2].id, topic: { kind: "sums", topic: "times", tables: [2] } });
  for (const [index, pupil] of tablet.entries()) await pupil.answer(index !== 1);

  tablet.push(await add("Di"));
  const { view, me } = await ann.table();
  expect(me.seats.map((seat) => view.seats[seat].name)).toEqual(["Ann", "Bea", "Cy", "Di"]);
  expect(new Set(view.seats.map(({ character }) => character)).size).toBe(4);
  expect(await ann.device.ask("lesson:join", { code, name: "Ed", another: true })).toEqual(refused("device-full"));

  await lesson.send("release", { pupil: tablet[1].id, released: true });
  expect((await pupilOn(solo.device, code, "Bea", true)).id).toBe(tablet[1].id);
  expect([(await ann.table()).me.seats.length, (await solo.table()).me.seats.length]).toEqual([3, 2]);
  expect(totalsIn(await lesson.report()).pupils).toEqual(totalsOf([...tablet, solo]).pupils);
});

test("one idle child on a shared tablet does not cut short the next one's time", async () => {
  const { lesson, latecomer, code, clock, server } = await listedClass();
  const ann = await latecomer("Ann");
  await pupilOn(ann.device, code, "Bea", true);
  await lesson.send("start");
  await ann.table();
  server.die.load(1);
  await clock.advance(30_000);
  expect((await ann.table()).presence.countdown).toMatchObject({ seat: 1, ms: 30_000 });
  expect((await lesson.overview()).pupils.map(({ status }) => status)).toEqual(["idle", "here"]);
});

test("a lesson stored before places had ids keeps each pupil's place", () => {
  const pupil = { id: "p", name: "bea", named: true, character: "fox", device: "d", table: 0, released: false };
  const times = { createdAt: 1, minutes: 5, playedMs: 0, lastRoundAt: null, games: 0 };
  const stored = { ...times, format: 1, code: "BDGT", questions: null, phase: "playing", removed: [] };
  expect(absentees(Lesson.parse({ ...stored, pupils: [pupil], names: ["Ann", "Bea"] }))).toEqual(["Ann"]);
});
