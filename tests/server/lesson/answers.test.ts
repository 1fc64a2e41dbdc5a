import { expect, test } from "vitest";
import { classroom } from "./classroom.ts";
import { newLesson, pupilOn } from "./pupils.ts";

const setOf = (items) => ({ kind: "set", name: "Quiz", items });
const TWOS = { kind: "sums", topic: "times", tables: [2] };

/** Answers the question in hand with what `choose` makes of it, and then plays the turn. */
async function say(pupil, choose) {
  const { room, me } = await pupil.table();
  const [question] = me.questions;
  await pupil.device.must("room:command", {
    code: room,
    command: { type: "answer", id: question.id, text: choose(question) },
  });
  return question;
}

async function rounds(pupils, count: number, choose) {
  for (let round = 0; round < count; round++) {
    for (const pupil of pupils) {
      await say(pupil, choose);
      for (let table = await pupil.table(); table.me.seats.includes(table.view.turn); table = await pupil.table()) {
        const { gameId, rollNo, dice } = table.view;
        await pupil.device.must("room:command", {
          code: table.room,
          command: { type: dice ? "pick" : "roll", gameId, rollNo, index: 0 },
        });
      }
    }
  }
}

test("three questions with one prompt are three rows, and practice is of the one missed", async () => {
  const items = [
    ["friend", "freind"],
    ["because", "becuase"],
    ["necessary", "neccessary"],
  ].map(([right, wrong]) => ({
    prompt: "Which is spelt correctly?",
    right: [right],
    wrong: [wrong],
  }));
  const { teacher, lesson, pupils } = await classroom(2, { questions: setOf(items) });
  await lesson.send("start");
  await rounds(pupils, 3, ({ options }) => options.find((text) => ["friend", "because", "neccessary"].includes(text)));
  const report = await lesson.report();
  expect(report.questions[0]).toMatchObject({
    item: 2,
    answered: 2,
    right: 0,
    answer: "necessary",
    commonestWrong: "neccessary",
  });
  expect(report.questions.map(({ answer }) => answer).sort()).toEqual(["because", "friend", "necessary"]);
  expect(report.pupils.map(({ marks }) => marks.length)).toEqual([3, 3]);
  expect((await teacher.must("lesson:missed", { code: lesson.code })).items).toEqual([items[2]]);
});

test("a pupil's own sums are marked, left out of the class's practice, and come back to that pupil", async () => {
  const { teacher, lesson, pupils, join } = await classroom(2);
  await lesson.send("set-topic", { pupil: pupils[1].id, topic: TWOS });
  await lesson.send("start");
  const [usual, easier] = [await say(pupils[0], () => "0"), await say(pupils[1], () => "0")];
  const report = await lesson.report();
  expect(report.questions).toMatchObject([
    { prompt: usual.prompt, item: expect.any(Number) },
    { prompt: easier.prompt, item: null },
  ]);
  expect(report.pupils.map(({ marks }) => marks)).toEqual([[[0, 1, 0]], [[1, 1, 0]]]);

  const { items } = await teacher.must("lesson:missed", { code: lesson.code });
  const practice = await newLesson(teacher, { questions: setOf(items) }, { practises: lesson.code });
  const again = [
    await pupilOn(await join(), practice.code, "Amara"),
    await pupilOn(await join(), practice.code, "ben"),
  ];
  await practice.send("start");
  const asked = [];
  await rounds(again, 2, ({ prompt, input }) => String(asked.push([prompt, input]) * 0));
  expect(asked).toEqual([usual, easier, usual, easier].map(({ prompt }) => [prompt, "number"]));
});

test("if only a pupil's own sums were missed, the class practises the lesson's questions", async () => {
  const { teacher, lesson, pupils } = await classroom(2, { questions: TWOS });
  await lesson.send("set-topic", { pupil: pupils[0].id, topic: { kind: "sums", topic: "dots", upTo: 5 } });
  await lesson.send("start");
  await say(pupils[0], () => "0");
  expect(await teacher.must("lesson:missed", { code: lesson.code })).toMatchObject({
    items: [],
    settings: { questions: TWOS },
  });
});

test.each([
  ["a long option", ({ options }) => options?.[0] ?? "1"],
  ["the widest letters", () => "🐍".repeat(400)],
])("an answer of %s to a long question is stored in under 100 bytes", async (_, choose) => {
  const long = (text: string) => text.padEnd(1000, "क");
  const items = ["a", "b", "c"].map((each) => ({
    prompt: each.repeat(4000),
    right: [long(each)],
    wrong: each === "a" ? [] : [long("no")],
  }));
  const { lesson, pupils, disk } = await classroom(4, { questions: setOf(items) });
  await lesson.send("set-topic", {
    pupil: pupils[0].id,
    topic: { ...TWOS, tables: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] },
  });
  await lesson.send("start");
  await rounds(pupils, 3, choose);
  const { rows, largest } = disk.one(
    "SELECT sum(ncell) AS rows, max(mx_payload) AS largest FROM dbstat WHERE name = 'lesson_answers'",
  );
  const index = disk.one("SELECT max(mx_payload) AS largest FROM dbstat WHERE name = 'answers_by_code'");
  expect(rows).toBe(12);
  expect(largest + index.largest).toBeLessThan(100);
});
