import { expect, test } from "vitest";
import { LAST_ROUND_MS } from "../../../server/lesson/live-lesson.ts";
import { ENDING_MS } from "../../../server/lesson/tables.ts";
import { DEFAULT_RATE_LIMIT } from "../../../server/socket/limits.ts";
import { TABLE_REMATCH_MS } from "../../../shared/room/policy.ts";
import { refused, SPRINT, times } from "../socket/fixture.ts";
import { classroom } from "./classroom.ts";
import { pupilOn, totalsIn, totalsOf } from "./pupils.ts";

const phaseOf = async (lesson) => (await lesson.overview()).phase;

test("a lesson runs from its code to the bell, and its report is what was answered", async () => {
  const { lesson, pupils, clock, teacher, kinds } = await classroom(5, {}, { minutes: 0.25 });
  const [first] = pupils;
  expect(await first.update()).toMatchObject({ phase: "gathering", room: null });
  expect(await first.device.must("lesson:join", { code: lesson.code, name: "Other" })).toEqual({ pupil: first.id });
  expect(await first.device.ask("room:watch", { code: lesson.code })).toEqual(refused("is-a-lesson"));

  await lesson.send("start");
  expect(await kinds()).toEqual(["hhh", "hh"]);
  const { room, presence } = await first.table();
  expect(first.device.heard("lesson:update")).toMatchObject([{ phase: "playing", room }]);
  expect(presence.standIn).toBeNull();
  for (let round = 0; round < 3; round++)
    for (const [index, pupil] of pupils.entries()) await pupil.play(index !== round);

  await clock.advance(14_000);
  expect((await first.table()).view.lastRound).toBe(false);
  await clock.advance(1000);
  expect((await first.table()).view.lastRound).toBe(true);
  for (let round = 0; round < 2; round++) for (const pupil of pupils) await pupil.play();
  await clock.advance(1000);
  expect([(await first.table()).view.phase, await phaseOf(lesson)]).toEqual(["over", "playing"]);
  await clock.advance(ENDING_MS);
  expect(await first.update()).toMatchObject({ phase: "over", scores: { own: totalsOf(pupils).pupils[first.id] } });
  expect(totalsIn(await lesson.report())).toEqual(totalsOf(pupils));
  expect(first.answers.length).toBeGreaterThan(2);

  await clock.advance(2 * TABLE_REMATCH_MS);
  expect((await first.table()).view.phase).toBe("over");
  expect(await teacher.must("lesson:list")).toMatchObject([{ code: lesson.code, phase: "over", pupilCount: 5 }]);
});

test("a pause holds a sleeping table and stops the time, and only the teacher lifts it", async () => {
  const { lesson, pupils, clock, teacher } = await classroom(2);
  await lesson.send("start");
  await clock.advance(3000);
  await lesson.send("pause");
  await clock.advance(20_000);
  const { room, view } = await pupils[0].table();
  expect(view.phase).toBe("paused");
  for (const device of [pupils[0].device, teacher]) {
    for (const type of ["resume", "delete", "reset"])
      expect(await device.command(room, { type })).toEqual(refused("not-host"));
  }
  expect((await lesson.overview()).msLeft).toBe(597_000);
  await lesson.send("resume");
  expect((await pupils[0].table()).view.phase).toBe("playing");
});

test("a finished table begins again, though not during a pause", async () => {
  const { lesson, pupils, clock, server } = await classroom(2, { board: SPRINT, questions: null });
  await lesson.send("start");
  server.die.load(3);
  await pupils[0].play();
  await lesson.send("pause");
  await clock.advance(2 * TABLE_REMATCH_MS);
  expect((await pupils[0].table()).view.phase).toBe("over");
  await lesson.send("resume");
  await clock.advance(TABLE_REMATCH_MS);
  expect((await pupils[0].table()).view).toMatchObject({ phase: "playing", rollNo: 0 });
});

test("a game stays counted when its winner's seat goes to someone else", async () => {
  const { lesson, pupils, latecomer, server } = await classroom(2, { board: SPRINT, questions: null });
  await lesson.send("start");
  server.die.load(3);
  await pupils[0].play();
  await lesson.send("remove", { pupil: pupils[0].id });
  await latecomer("Zed");
  expect((await pupils[1].table()).view.seats.map(({ wins }) => wins)).toEqual([0, 0]);
  expect((await lesson.overview()).games).toBe(1);
});

test("Finish ends a lesson whose tables are asleep at once, and one whose pupils are idle within a minute", async () => {
  for (const isWatched of [false, true]) {
    const { lesson, pupils, clock } = await classroom(4);
    await lesson.send("start");
    if (isWatched) for (const pupil of pupils) await pupil.table();
    await lesson.send("finish");
    await clock.advance(1000);
    await expect.poll(() => phaseOf(lesson)).toBe(isWatched ? "playing" : "over");
    await clock.advance(LAST_ROUND_MS);
    await expect.poll(() => phaseOf(lesson)).toBe("over");
    expect((await pupils[0].table()).view.phase).toBe("over");
  }
});

test("a latecomer takes a free place, a computer's seat or a new table, and has a question at once", async () => {
  const { lesson, pupils, latecomer, kinds } = await classroom(3);
  await lesson.send("start");
  await pupils[0].play();
  const seen = [];
  for (const name of ["Di", "Ed", "Flo"]) {
    const { view, me } = await (await latecomer(name)).table();
    expect([view.seats[me.seats[0]].name, me.questions.length]).toEqual([name, 1]);
    seen.push(await kinds());
  }
  expect(seen).toEqual([["hhhh"], ["hhhh", "hc"], ["hhhh", "hh"]]);
});

test("a removed pupil's seat is a computer's only until the next game, and their device needs leave to return", async () => {
  const { lesson, pupils, kinds, clock, server } = await classroom(3, { board: SPRINT, questions: null });
  await lesson.send("start");
  server.die.load(1, 3);
  await pupils[0].play();
  const { id, device } = pupils[2];
  await lesson.send("remove", { pupil: id });
  expect(await kinds()).toEqual(["hhc"]);
  await pupils[1].play();
  await clock.advance(TABLE_REMATCH_MS + 1000);
  expect(await kinds()).toEqual(["hh"]);

  expect(await device.ask("lesson:join", { code: lesson.code })).toEqual(refused("removed"));
  expect(device.heard("lesson:gone")).toEqual([{ code: lesson.code, reason: "no-such-pupil" }]);
  await lesson.send("readmit");
  expect((await device.ask("lesson:join", { code: lesson.code })).ok).toBe(true);
});

test("two Sams stay two people, and a released pupil goes on from a new device", async () => {
  const { lesson, latecomer, join } = await classroom(0, {}, { names: ["Sam", "Sam", "Zoë"] });
  const stranger = await join();
  const names = async () => (await stranger.must("lesson:names", { code: lesson.code })).names;
  expect(await names()).toEqual(["Sam", "Sam 2", "Zoë"]);
  const [sam, other] = [await latecomer("Sam"), await latecomer("sam")];
  expect(await names()).toEqual(["Zoë"]);
  await lesson.send("start");
  await sam.play();
  await other.play(false);

  await lesson.send("release", { pupil: sam.id, released: true });
  expect(await names()).toEqual(["Sam", "Zoë"]);
  const { room, me } = await sam.table();
  const moved = await pupilOn(stranger, lesson.code, "Sam");
  expect(moved.id).toBe(sam.id);
  expect((await moved.table()).me).toEqual(me);
  expect(await sam.device.ask("room:watch", { code: room })).toEqual(refused("no-such-room"));

  await lesson.send("rename", { pupil: other.id, name: "Sam B" });
  expect((await moved.table()).view.seats.map(({ name }) => name)).toEqual(["Sam", "Sam B"]);
  expect((await lesson.report()).pupils).toMatchObject([
    { name: "Sam", answered: 1, right: 1 },
    { name: "Sam B", answered: 1, right: 0 },
  ]);
});

test("a pupil's own topic is asked at once, and nobody else at the table is told", async () => {
  const { lesson, pupils } = await classroom(2);
  await lesson.send("start");
  await pupils[1].table();
  await lesson.send("set-topic", { pupil: pupils[0].id, topic: { kind: "sums", topic: "dots", upTo: 5 } });
  expect((await pupils[0].table()).me.questions[0].prompt).toMatch(/^●+$/);
  const told = [await pupils[1].table(), ...["room:diff", "room:me", "lesson:update"].map(pupils[1].device.heard)];
  expect(JSON.stringify(told)).not.toMatch(/dots|●/);
});

test("the teacher sees who is away, idle or struggling", async () => {
  const { lesson, pupils, clock } = await classroom(3, { board: "castle", practice: false });
  const [weak, idle, away] = pupils;
  await lesson.send("start");
  await idle.table();
  away.device.close();
  await expect.poll(async () => (await lesson.overview()).pupils[2].status).toBe("away");
  while (weak.answers.length < 3) {
    await weak.play(false);
    await clock.advance(5000);
  }
  expect((await lesson.overview()).pupils).toMatchObject([
    { status: "here", struggling: true },
    { status: "idle", struggling: false },
    { status: "away", struggling: false },
  ]);
});

test("a pupil may reload on their turn and have the whole wait, but cannot hold a table up by doing it again", async () => {
  const { lesson, pupils, clock, server } = await classroom(2);
  const [ann, ben] = pupils;
  await lesson.send("start");
  await ben.table();
  const { room } = await ann.table();
  async function reload() {
    await ann.device.must("room:unwatch", { code: room });
    return (await ann.table()).presence.countdown;
  }
  await clock.advance(20_000);
  expect(await reload()).toEqual({ seat: 0, ms: 30_000 });
  server.die.load(1, 1);
  for (let count = 0; count < 3; count++) {
    await clock.advance(3000);
    await reload();
  }
  expect((await ben.table()).view).toMatchObject({ rollNo: 1, turn: 1 });

  await ann.answer();
  await ben.play(false);
  expect(await reload()).toMatchObject({ seat: 0, ms: expect.toSatisfy((ms) => ms >= 30_000) });
});

test("120 pupils join from one address at the default limits, and the next is refused", async () => {
  const { lesson, join, kinds } = await classroom(0, {}, {}, { rateLimit: DEFAULT_RATE_LIMIT });
  const pupils = await Promise.all(times(120, async (index) => pupilOn(await join(), lesson.code, `Pupil ${index}`)));
  expect(await (await join()).ask("lesson:join", { code: lesson.code, name: "Extra" })).toEqual(refused("lesson-full"));
  await lesson.send("start");
  await Promise.all(pupils.map((pupil) => pupil.play()));
  expect(await kinds()).toEqual(times(30, () => "hhhh"));
  expect(totalsIn(await lesson.report())).toEqual(totalsOf(pupils));
});
