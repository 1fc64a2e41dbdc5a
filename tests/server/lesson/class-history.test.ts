import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Lessons } from "../../../server/lesson/lessons.ts";
import { LAST_ROUND_MS } from "../../../server/lesson/live-lesson.ts";
import { seededRandom } from "../../../shared/game/random.ts";
import { linkTo } from "../../shared/protocol/everything/backends.ts";
import { loadFile, savedBytes } from "../../support/everything.ts";
import { refused, serverFixture } from "../socket/fixture.ts";
import { newLesson, pupilOn } from "./pupils.ts";
import { teach } from "./teach.ts";

const times = (...tables: number[]) => ({ kind: "sums", topic: "times", tables });
const promptsOf = ({ answers }) => answers.map(({ prompt }) => prompt);

async function school(...names: string[]) {
  const fixture = await serverFixture();
  const teacher = await fixture.operator();
  let edits = 0;
  const list = (...names: string[]) =>
    teacher.must("library:put", { kind: "class", id: "a", changedAt: 10 * ++edits, value: { name: "3A", names } });
  await list(...names);
  return {
    ...fixture,
    teacher,
    list,
    async lesson(marks, settings = {}, levels = {}) {
      const lesson = await teach(teacher, fixture.join, "a", marks, settings, levels);
      await fixture.clock.advance(LAST_ROUND_MS + 1000);
      await expect.poll(async () => (await lesson.overview()).phase).toBe("over");
      return lesson;
    },
    async rows(operator = teacher) {
      const { pupils } = await operator.must("class:progress", { id: "a" });
      const text = (score) => (score ? `${score.right}/${score.answered}` : "-");
      return pupils.map(({ name, scores }) => [name, ...scores.map(text)].join(" "));
    },
  };
}

test("a history outlives a mended name, a new order, the wrong list, and Save and Load", async () => {
  const { lesson, list, rows, teacher } = await school("Jhon", "Bea", "Cy");
  await lesson({ Jhon: "yn", Bea: "y", Walker: "n" });
  await list("Walker", "Cy", "John", "Zara");
  await lesson({ John: "yyy", Zara: "n", Walker: "y" });
  expect(await rows()).toEqual(["Walker 0/1 1/1", "Cy - -", "John 1/2 3/3", "Zara - 0/1", "Bea 1/1 -"]);
  await list("Someone Else");
  await list("Bea", "John");
  const expected = ["Bea 1/1 -", "John 1/2 3/3", "Walker 0/1 1/1", "Cy - -", "Zara - 0/1"];
  expect(await rows()).toEqual(expected);
  const { pupils } = await teacher.must("class:progress", { id: "a" });
  expect(pupils.map(({ absent }) => absent)).toEqual([[], [], [], [0, 1], []]);

  const elsewhere = await (await serverFixture()).operator();
  await loadFile(linkTo(elsewhere), await savedBytes(linkTo(teacher)));
  expect(await rows(elsewhere)).toEqual(expected);
});

test("a child keeps their level for a topic, through an absence, until it is changed", async () => {
  const { lesson, teacher, join } = await school("Ann", "Ben");
  const levels = async (settings = {}) =>
    (await (await lesson({ Ann: "", Ben: "" }, settings)).overview()).pupils.map(({ topic }) => topic);
  await lesson({ Ann: "y", Ben: "y" }, {}, { Ben: times(2) });
  await lesson({ Ann: "y" });
  const { pupils } = await teacher.must("class:progress", { id: "a" });
  expect(pupils.map(({ ownLevel }) => ownLevel)).toEqual([[], [0]]);
  expect(await levels({ questions: { kind: "sums", topic: "add", upTo: 9 } })).toEqual([undefined, undefined]);
  expect(await levels({ questions: times(9) })).toEqual([undefined, times(2)]);

  const next = await newLesson(teacher, {}, { classId: "a" });
  const { id } = await pupilOn(await join(), next.code, "Benjy");
  await next.send("rename", { pupil: id, name: "Ben" });
  expect((await next.overview()).pupils).toMatchObject([{ topic: times(2) }]);
  await next.send("set-topic", { pupil: id });
  expect(await levels()).toEqual([undefined, undefined]);
});

test("each child's own misses come first when the topic returns, at another level too", async () => {
  const { lesson } = await school("Ann", "Ben");
  const { Ann, Ben } = (await lesson({ Ann: "ynn", Ben: "n" })).pupils;
  const { pupils } = await lesson({ Ann: "yy", Ben: "y" }, { questions: times(3, 4, 5, 6, 7, 8) });
  expect([promptsOf(pupils.Ann), promptsOf(pupils.Ben)]).toEqual([promptsOf(Ann).slice(1), promptsOf(Ben)]);
});

test("a child's misses come first in a set that has been renamed", async () => {
  const { lesson } = await school("Ann");
  const items = Array.from({ length: 90 }, (_, at) => ({
    prompt: `${at} × 2`,
    right: [`${at * 2}`],
    wrong: [`${at * 2 + 1}`],
  }));
  const called = (name) => ({ questions: { kind: "set", name, items }, setId: "doubles" });
  const { Ann } = (await lesson({ Ann: "nn" }, called("Draft"))).pupils;
  expect(promptsOf((await lesson({ Ann: "yy" }, called("Doubles"))).pupils.Ann)).toEqual(promptsOf(Ann));
});

test.each([
  ["class:erase", { id: "a", child: "0" }, "UPDATE", 9],
  ["library:delete", { kind: "class", id: "a" }, "DELETE", 0],
])(
  "%s is saved in small parts, and the next start finishes one that stopped halfway",
  async (name, ask, write, left) => {
    const { lesson, teacher, disk, server, files } = await school("Zebedee", "Quentin");
    const { code } = await lesson({ Zebedee: "y", Quentin: "y" });
    for (let count = 1; count < 9; count++) await lesson({ Zebedee: "y", Quentin: "y" });
    const naming = () => disk.all("SELECT code FROM lessons WHERE instr(lesson, 'Zebedee')");
    disk.exec(
      `CREATE TRIGGER stop BEFORE ${write} ON lessons WHEN old.code = '${code}' BEGIN SELECT raise(FAIL, 'Stopped'); END`,
    );
    expect(await teacher.ask(name, ask)).toEqual(refused("not-saved"));
    expect(naming()).toEqual([{ code }]);
    disk.exec("DROP TRIGGER stop");
    await server.restart();
    expect(files().includes("Zebedee")).toBe(false);
    expect(disk.all("SELECT 1 FROM lesson_answers")).toHaveLength(left);
    expect(disk.all("SELECT 1 FROM erasures")).toEqual([]);
  },
);

test("a class's list is deleted only together with the note that its lessons are to go", async () => {
  const { lesson, teacher, disk } = await school("Ann");
  await lesson({ Ann: "y" });
  disk.exec("CREATE TRIGGER stop BEFORE INSERT ON erasures BEGIN SELECT raise(FAIL, 'Stopped'); END");
  expect(await teacher.ask("library:delete", { kind: "class", id: "a" })).toEqual(refused("not-saved"));
  expect(await teacher.must("library:list", { kind: "class" })).toMatchObject([{ id: "a" }]);
});

/** Begins an erasure with no lesson in memory, and stops between noting it and writing its first part. */
async function midErasure({ server, clock }, due) {
  const { referee } = server.running;
  const lessons = new Lessons(referee.store, { referee, clock, random: seededRandom(1), onError: expect.unreachable });
  const erased = lessons.erasures.add(due);
  while (lessons.store.erasuresDue().length === 0) await nextTurn();
  return { lessons, erased };
}

test("a lesson that is changed while a child's erasure from it is being written does not save them again", async () => {
  const here = await school("Zebedee", "Quentin");
  const { code, pupils } = await here.lesson({ Zebedee: "y", Quentin: "y" });
  const { lessons, erased } = await midErasure(here, [{ code, only: { child: "0", pupil: pupils.Zebedee.id } }]);
  const renamed = lessons.command(code, { type: "rename", pupil: pupils.Quentin.id, name: "Quin" });
  expect(await Promise.all([erased, renamed])).toMatchObject([{ ok: true }, { ok: true }]);
  expect(lessons.store.find(code)).toMatchObject({ names: [{ name: "Quin" }], pupils: [{ name: "Quin" }] });
});

test("a lesson that is opened while its class is being deleted is gone, and stops nothing", async () => {
  const here = await school("Ann");
  const due = [];
  while (due.length < 9) due.push({ code: (await here.lesson({ Ann: "" })).code });
  const { lessons, erased } = await midErasure(here, due);
  const opened = [0, 4].map((at) => lessons.withLesson(due[at].code, (live) => live.forget("")));
  expect(await Promise.all(opened)).toEqual([refused("no-such-lesson"), refused("no-such-lesson")]);
  expect([await erased, lessons.store.list()]).toEqual([{ ok: true, value: {} }, []]);
});

test("erasing the first of three Sams leaves the others their own names", async () => {
  const { lesson, rows, teacher } = await school("Sam", "Sam", "Sam");
  await lesson({ Sam: "n", "Sam 2": "y", "Sam 3": "yy" });
  await teacher.must("class:erase", { id: "a", child: "0" });
  await lesson({ "Sam 2": "n" });
  expect(await rows()).toEqual(["Sam 2 1/1 0/1", "Sam 3 2/2 -"]);
});

test("a second tab is told of an erasure, and is shown nothing of one that is under way", async () => {
  const { lesson, rows, teacher, operator } = await school("Ann");
  for (let count = 0; count < 12; count++) await lesson({ Ann: "", Walker: "" });
  const tab = await operator();
  const { pupils } = await tab.must("class:progress", { id: "a" });
  await teacher.must("class:erase", { id: "a", child: pupils[1].id });
  await expect.poll(() => tab.heard("library:changed")).toEqual([{ kind: "class" }]);
  expect(await rows(tab)).toHaveLength(1);

  const told = new Promise((resolve) => tab.socket.once("library:changed", resolve));
  const deleted = teacher.must("library:delete", { kind: "class", id: "a" });
  await told;
  expect(await tab.ask("class:progress", { id: "a" })).toEqual(refused("no-such-class"));
  await deleted;
});

test("erasing a child, and then the class, leaves nothing of them on the disk", async () => {
  const { lesson, list, rows, teacher, files, disk, join } = await school("Zebedee", "Quentin");
  await lesson({ Zebedee: "yn", Quentin: "y" });
  await lesson({ Quentin: "n" });
  await list("Zebedeh", "Quentin");
  const running = await newLesson(teacher, {}, { classId: "a" });
  await pupilOn(await join(), running.code, "Zebedeh");
  await running.send("start");
  await teacher.must("class:erase", { id: "a", child: "0" });
  expect(await rows()).toEqual(["Quentin 1/1 0/1 -"]);
  expect([files().includes("Zebede"), files().includes("Quentin")]).toEqual([false, true]);
  expect(disk.all("SELECT 1 FROM lesson_answers")).toHaveLength(2);

  const other = await newLesson(teacher);
  await teacher.must("library:delete", { kind: "class", id: "a" });
  expect(await teacher.ask("class:progress", { id: "a" })).toEqual(refused("no-such-class"));
  expect(await teacher.must("lesson:list")).toMatchObject([{ code: other.code }]);
  expect(files().includes("Quentin")).toBe(false);
});
