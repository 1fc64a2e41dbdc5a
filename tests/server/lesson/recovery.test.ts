import { expect, test } from "vitest";
import { RECONNECT_MS } from "../../../server/lesson/live-lesson.ts";
import { classroom } from "./classroom.ts";
import { totalsIn, totalsOf } from "./pupils.ts";

/** From now on only `count` more writes reach the disk, as if the process then died. Returns whether any was lost. */
function dieAfter(server, count: number) {
  const { writes } = server.running.referee.store;
  const add = writes.add.bind(writes);
  let left = count;
  writes.add = (write) => (left-- > 0 ? add(write) : Promise.reject(new Error("dead")));
  return () => left < 0;
}

// Seating two tables takes five writes: the lesson, two new rooms, and the start of each.
test.each([1, 2, 3, 4])("seating that is cut short after %i writes is finished at the next start", async (count) => {
  const { lesson, pupils, server, restart, kinds, disk } = await classroom(5);
  const wasCutShort = dieAfter(server, count);
  await lesson.send("start");
  expect(wasCutShort()).toBe(true);
  await restart();
  expect(await kinds()).toEqual(["hhh", "hh"]);
  expect(disk.all("SELECT code FROM rooms")).toHaveLength(2);
  for (const pupil of pupils) expect((await pupil.table()).me.questions).toHaveLength(1);
});

test("a pause that reached no table before a crash holds them all after it, with no answer or question lost", async () => {
  const { lesson, pupils, server, restart, clock } = await classroom(5);
  await lesson.send("start");
  for (const pupil of pupils) await pupil.play();
  await clock.advance(4000);
  const { me } = await pupils[0].table();
  dieAfter(server, 1);
  await lesson.send("pause");
  await restart();
  for (const pupil of pupils) expect((await pupil.table()).view.phase).toBe("paused");
  expect((await pupils[0].table()).me).toEqual(me);
  expect(await lesson.overview()).toMatchObject({ phase: "paused", msLeft: 596_000 });
  expect(totalsIn(await lesson.report())).toEqual(totalsOf(pupils));
});

test("a restart in the last round gives the pupils time to come back", async () => {
  const { lesson, restart, clock } = await classroom(2);
  await lesson.send("start");
  await lesson.send("finish");
  await restart();
  await clock.advance(RECONNECT_MS - 1000);
  expect((await lesson.overview()).phase).toBe("playing");
  await clock.advance(1000);
  expect((await lesson.overview()).phase).toBe("over");
});

test("time does not pass while the computer sleeps", async () => {
  const { lesson, clock } = await classroom(2);
  await lesson.send("start");
  await clock.sleep(3_600_000);
  expect(await lesson.overview()).toMatchObject({ lastRound: false, msLeft: 600_000 });
});

test("a damaged table is replaced, and its pupils keep their answers", async () => {
  const { lesson, pupils, restart, disk } = await classroom(2);
  await lesson.send("start");
  await pupils[0].answer();
  disk.run("UPDATE rooms SET room = 'rubbish'");
  await restart();
  expect((await pupils[0].table()).view.phase).toBe("playing");
  expect(totalsIn(await lesson.report())).toEqual(totalsOf(pupils));
});

test("a lesson whose settings are damaged can still be deleted, with its names and answers", async () => {
  const { lesson, pupils, restart, disk, teacher, stored } = await classroom(2);
  await lesson.send("start");
  await pupils[0].answer();
  const { room } = await pupils[0].table();
  disk.run("UPDATE lesson_settings SET settings = 'rubbish'");
  await restart();
  await pupils[0].device.watch(room);
  expect((await teacher.ask("lesson:oversee", { code: lesson.code })).reason).toBe("damaged");
  await lesson.send("delete");
  expect(stored()).not.toMatch(/Amara|×|rubbish/);
  expect((await pupils[0].device.ask("room:watch", { code: room })).reason).toBe("no-such-room");
});
