import { expect, test } from "vitest";
import { LessonCommand } from "../../../shared/lesson/commands.ts";
import { LESSON_REQUESTS } from "../../../shared/protocol/lesson-messages.ts";
import { newToken } from "../../support/device.ts";
import { serverFixture } from "../socket/fixture.ts";
import { newLesson, pupilOn } from "./pupils.ts";

const ok = "ok";
const [OPER, PUPIL] = ["not-operator", "no-such-pupil"];

// biome-ignore format: a table
const TABLE = {
  //                          stranger pupil operator
  "lesson:names":             [ok,    ok,   ok],
  "lesson:join":              [ok,    ok,   ok],
  "lesson:leave":             [PUPIL, ok,   PUPIL],
  "lesson:done":              [ok,    ok,   ok],
  "lesson:watch":             [PUPIL, ok,   ok],
  "lesson:unwatch":           [ok,    ok,   ok],
  "lesson:create":            [OPER,  OPER, ok],
  "lesson:oversee":           [OPER,  OPER, ok],
  "lesson:report":            [OPER,  OPER, ok],
  "lesson:missed":            [OPER,  OPER, ok],
  "lesson:list":              [OPER,  OPER, ok],
  "class:progress":           [OPER,  OPER, ok],
  "class:erase":              [OPER,  OPER, ok],
  "lesson:command start":     [OPER,  OPER, ok],
  "lesson:command pause":     [OPER,  OPER, ok],
  "lesson:command resume":    [OPER,  OPER, ok],
  "lesson:command finish":    [OPER,  OPER, ok],
  "lesson:command readmit":   [OPER,  OPER, ok],
  "lesson:command delete":    [OPER,  OPER, ok],
  "lesson:command remove":    [OPER,  OPER, ok],
  "lesson:command remove-absent": [OPER, OPER, ok],
  "lesson:command rename":    [OPER,  OPER, ok],
  "lesson:command set-topic": [OPER,  OPER, ok],
  "lesson:command release":   [OPER,  OPER, ok],
  "lesson:command merge":     [OPER,  OPER, ok],
};

test("the table leaves out no request and no command", () => {
  const rows = Object.keys(TABLE).map((row) => row.split(" "));
  const types = LessonCommand.def.options.flatMap(({ shape }) => [...shape.type._zod.values]);
  expect(new Set(rows.map(([name]) => name))).toEqual(new Set(Object.keys(LESSON_REQUESTS)));
  expect(new Set(rows.flatMap(([, type]) => type ?? []))).toEqual(new Set(types));
});

test("each role may make just the requests that the table says, and a refusal changes nothing", async () => {
  const { join, operator, stored } = await serverFixture();
  const cast = [await join(), await join(), await operator()];
  await cast[2].must("library:put", { kind: "class", id: "a", changedAt: 1, value: { name: "", names: [] } });
  const found = {};
  for (const row of Object.keys(TABLE)) {
    const [name, type] = row.split(" ");
    const { code, send } = await newLesson(cast[2]);
    const { id } = await pupilOn(cast[1], code, "Ann");
    const { id: into } = await pupilOn(cast[1], code, "Ben", true);
    if (type !== "start") await send("start");
    const command = { type, pupil: id, into, name: "New", topic: null, released: true };
    found[row] = [];
    for (const device of cast) {
      const before = stored();
      const answer = await device.ask(name, {
        code,
        command,
        pupil: id,
        id: "a",
        child: "0",
        requestId: newToken(),
        minutes: 5,
      });
      if (!answer.ok) expect(stored()).toBe(before);
      found[row].push(answer.ok ? ok : answer.reason);
    }
  }
  expect(found).toEqual(TABLE);
  expect(cast.slice(0, 2).flatMap((device) => device.heard("lesson:overview"))).toEqual([]);
});
