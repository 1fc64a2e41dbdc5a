import { readFileSync } from "node:fs";
import { parseTable } from "../../../shared/files/table.ts";
import { newLesson, pupilOn } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, codeOf } from "../support/play.ts";
import { uncover } from "./teacher.ts";

const item = (prompt, right, wrong) => ({ prompt, right: [right], wrong: [wrong] });
const items = [
  item("Which is spelt correctly?", "friend", "freind"),
  item("Which is spelt correctly?", "necessary", "neccessary"),
  item("What is the capital city of France?", "Paris", "Lyon"),
  item("What is the capital city of Peru?", "Lima", "Cusco"),
];

test("a report tells alike questions apart, and keeps a pupil's own sums to that pupil", async ({ server, device }) => {
  const operator = await connect(server.url, { operator: server.running.operatorKey });
  const devices = [await connect(server.url), await connect(server.url)];
  const lesson = await newLesson(operator, { questions: { kind: "set", name: "Quiz", items }, practice: false });
  const pupils = [await pupilOn(devices[0], lesson.code, "Ann"), await pupilOn(devices[1], lesson.code, "Ben")];
  await lesson.send("set-topic", { pupil: pupils[1].id, topic: { kind: "sums", topic: "dots", upTo: 4 } });
  await lesson.send("start");
  for (const pupil of Array(6).fill(pupils).flat()) {
    const { room, me } = await pupil.table();
    const [{ id, prompt, options }] = me.questions;
    const text =
      options?.find((each) => ["friend", "neccessary", "Paris", "Lima"].includes(each)) ??
      `${Math.min(prompt.length, 3)}`;
    await pupil.device.must("room:command", { code: room, command: { type: "answer", id, text } });
    await pupil.play();
  }
  await lesson.send("finish");
  for (const each of [operator, ...devices]) each.close();

  const teacher = await device();
  await teacher.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await button(teacher, /^Run a lesson/).waitFor();
  await teacher.goto(`${server.address}/r/${lesson.code}`);
  await button(teacher, "Report").click();
  await uncover(teacher);
  await expect(teacher.locator(".lesson-missed li")).toContainText(["neccessary", "Own topic: Ben"]);
  await expect(teacher.locator(".lesson-pupils tbody th")).toHaveText(["Ann", "BenOwn topic"]);
  expect((await teacher.locator(".lesson-grid thead .prompt").allTextContents()).sort()).toEqual([
    ...["* ● 1", "* ● 2", "* ● 3", "* ● 4"],
    ...["What is… France?", "What is… Peru?", "Which is… (friend)", "Which is… (necessary)"],
  ]);
  const [download] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Save as CSV").click()]);
  const [headings] = parseTable(readFileSync(await download.path(), "utf8").trim(), ",").rows;
  expect(headings.cells).toEqual(expect.arrayContaining(["Which is spelt correctly? (friend)", "[Own topic] ●●●●"]));

  await button(teacher, "Practise what was missed").click();
  await teacher.waitForURL(/#lesson/);
  await teacher.reload();
  await expect(teacher.getByText("Pupils who had their own topic keep it")).toBeVisible();
  await button(teacher, /^Start/).click();
  await teacher.waitForURL(/\/r\//);
  const tablet = await connect(server.url);
  const ben = await pupilOn(tablet, codeOf(teacher), "Ben");
  await button(teacher, /^Start the/).click();
  await expect.poll(async () => (await ben.update()).room).not.toBeNull();
  expect((await ben.table()).me.questions).toMatchObject([{ prompt: "●●●●" }]);
  tablet.close();
});
