import { expect, test } from "vitest";
import { DEFAULT_RATE_LIMIT, limitsFor } from "../../../server/socket/limits.ts";
import { MOST_MINUTES } from "../../../shared/lesson/commands.ts";
import { refused, SPRINT } from "../socket/fixture.ts";
import { classroom } from "./classroom.ts";
import { pupilOn, totalsIn, totalsOf } from "./pupils.ts";

const PLAIN = { name: "Plain", size: 12, snakes: [], ladders: [] };

async function started(settings = {}) {
  const room = await classroom(2, { board: PLAIN, ...settings });
  await room.lesson.send("start");
  for (const pupil of room.pupils) await pupil.table();
  return room;
}

async function send(pupil, type: string, fields = {}) {
  const { room, view } = await pupil.table();
  return pupil.device.command(room, { type, gameId: view.gameId, rollNo: view.rollNo, ...fields });
}

test("every answer counts, and only the first since a turn decides the dice", async () => {
  const { lesson, pupils, server } = await started();
  const [ann, ben] = pupils;
  for (const isRight of [false, true, true]) await ben.answer(isRight);
  for (const isRight of [true, false]) await ann.answer(isRight);
  server.die.load(1, 2, 3);
  await send(ann, "roll");
  await ann.answer(true);
  await send(ann, "pick", { index: 1 });
  await send(ben, "roll");
  const { moves, me } = await ann.table();
  expect(moves.map(({ die, other }) => [die, other])).toEqual([
    [2, 1],
    [3, undefined],
  ]);
  expect(me.questions.map(({ extra }) => extra)).toEqual([undefined]);
  expect(await send(ann, "roll")).toEqual(refused("unanswered"));
  expect(pupils.map(({ answers }) => answers.length)).toEqual([3, 3]);
  expect(totalsIn(await lesson.report())).toEqual(totalsOf(pupils));
  expect((await lesson.overview()).pupils).toMatchObject([{ right: 2 }, { right: 2 }]);
});

test("an extra answer restarts no timer", async () => {
  const { pupils, clock } = await started();
  const left = async () => (await pupils[0].table()).presence.countdown.ms;
  for (const expected of [30_000, 20_000]) {
    await clock.advance(10_000);
    await pupils[0].answer();
    expect(await left()).toBe(expected);
  }
});

test("an answer that a winning move overtakes still counts", async () => {
  const { lesson, pupils, server } = await started({ board: SPRINT });
  const [{ id }] = (await pupils[1].table()).me.questions;
  server.die.load(3);
  await pupils[0].play(false);
  expect((await pupils[1].table()).view.phase).toBe("over");
  expect((await send(pupils[1], "answer", { id, text: "0" })).ok).toBe(true);
  expect((await lesson.report()).pupils[1].answered).toBe(1);
});

test("there is one question a turn if the teacher says so, and on a shared tablet", async () => {
  const off = await started({ practice: false });
  const shared = await classroom(1);
  await pupilOn(shared.pupils[0].device, shared.lesson.code, "Ben", true);
  await shared.lesson.send("start");
  for (const [pupil] of [off.pupils, shared.pupils]) {
    await pupil.answer();
    await pupil.answer();
    expect(pupil.answers).toHaveLength(1);
  }
});

test("a lesson and its tables that were stored without the setting have it on", async () => {
  const { pupils, server, restart, lesson, teacher } = await started({ practice: false });
  server.running.referee.store.database.exec(`
    UPDATE lesson_settings SET settings = json_remove(settings, '$.practice');
    UPDATE rooms SET room = json_remove(room, '$.settings.practice')`);
  await restart();
  expect((await pupils[0].table()).view.practice).toBe(true);
  expect((await teacher.must("lesson:missed", { code: lesson.code })).settings.practice).toBe(true);
});

test("the limit on saves lets 120 pupils at one address answer every three seconds through the longest lesson", () => {
  const { perSecond, burst } = limitsFor(DEFAULT_RATE_LIMIT).saves.address;
  const [answers, rollsAndPicks] = [120 / 3, (30 * 2) / 4];
  expect((answers + rollsAndPicks - perSecond) * MOST_MINUTES * 60).toBeLessThan(burst);
});
