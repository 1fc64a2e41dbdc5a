import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { readXlsx } from "hucre";
import { LAN_NAME } from "../../../scripts/browser.ts";
import { readSettings } from "../../../server/db/data-folder.ts";
import { NAMES, newLesson, product, pupilOn } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { spawnServer, tempFolder } from "../../support/server.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, codeOf } from "../support/play.ts";
import { visit } from "../support/rooms.ts";
import { uncover } from "./teacher.ts";

const tap = (page: Page, name: string) =>
  page.locator(".pupil-names").getByRole("button", { name, exact: true }).click();
const putClass = (operator, name: string, names: string[]) =>
  operator.must("library:put", { kind: "class", id: name, changedAt: 1, value: { name, names } });

test("24 pupils share eight tablets through a kill, and the report is what each child answered", async ({ device }) => {
  test.slow();
  const folder = tempFolder();
  let server = await spawnServer(folder.path);
  try {
    const { port } = new URL(server.url);
    const address = `http://${LAN_NAME}:${port}`;
    const { operatorKey } = readSettings(folder.path);
    let operator = await connect(server.url, { operator: operatorKey });
    await putClass(operator, "3A", NAMES.slice(0, 26));
    const { code, send } = await newLesson(operator, { turnTimer: 120 }, { classId: "3A" });
    const answers = Object.fromEntries(NAMES.slice(0, 24).map((name) => [name, []]));

    async function tabletFor(names: string[]) {
      const page = await visit(device, `${address}/r/${code}`, { reducedMotion: "reduce", deviceScaleFactor: 1 });
      // Eight boards are drawn at once.
      page.setDefaultTimeout(60_000);
      for (const name of names) {
        if (name !== names[0]) await button(page, /^Add someone/).click();
        await tap(page, name);
      }
      await expect(page.locator(".pupils h2")).toContainText(names);
      /** Whoever the tablet names takes their turns, until all have given `count` answers. */
      return async function playUntil(count: number) {
        while (names.some((name) => answers[name].length < count)) {
          const next = page.locator(".number-pad, .feedback button, .dice-button[aria-disabled=false]").first();
          await next.waitFor();
          if (!(await page.locator(".number-pad").isVisible())) {
            await next.dispatchEvent("click", {}, { timeout: 1000 }).catch(() => {});
            continue;
          }
          const title = await page.locator(".question-top h2").innerText();
          const name = names.find((each) => title.includes(each));
          const [prompt] = /\d+ × \d+/.exec(await page.locator(".sum").innerText());
          const right = (NAMES.indexOf(name) + answers[name].length) % 4 > 0;
          await page.keyboard.type(`${product(prompt) + Number(!right)}\n`);
          await page.locator(right ? ".question-right" : ".question-wrong").waitFor();
          answers[name].push({ prompt, right });
        }
        return page;
      };
    }
    const tablets = [];
    for (let first = 0; first < 24; first += 3) tablets.push(await tabletFor(NAMES.slice(first, first + 3)));
    await send("start");
    const before = await Promise.all(tablets.map((playUntil) => playUntil(1)));
    await server.kill("SIGKILL");
    operator.close();
    server = await spawnServer(folder.path, ["--port", port]);
    for (const page of before) await expect(page.getByText("Connection lost")).toBeHidden({ timeout: 30_000 });
    for (const page of await Promise.all(tablets.map((playUntil) => playUntil(2)))) await page.goto("about:blank");

    operator = await connect(server.url, { operator: operatorKey });
    await operator.must("lesson:command", { code, command: { type: "finish" } });
    const { pupils, questions } = await operator.must("lesson:report", { code });
    operator.close();
    for (const { name, marks } of pupils) {
      const reported = marks.flatMap(([place, tries, right]) =>
        Array.from({ length: tries }, (_, at) => `${questions[place].prompt} ${at < right}`),
      );
      expect(reported.sort()).toEqual(answers[name].map(({ prompt, right }) => `${prompt} ${right}`).sort());
    }
    const teacher = await device({ preferences: { operator: operatorKey } });
    await teacher.goto(`${address}/#teach/${code}`);
    await uncover(teacher);
    await expect(teacher.locator(".lesson-pupils tbody th")).toHaveText(NAMES.slice(0, 26), { timeout: 30_000 });
    await expect(teacher.getByRole("row", { name: /Absent/ })).toHaveText([/Yusuf/, /Zara/]);
    const [download] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Save as .xlsx").click()]);
    const [{ rows }] = (await readXlsx(readFileSync(await download.path()))).sheets;
    expect(rows.slice(-2).map((cells) => cells.filter(Boolean).join())).toEqual(["Yusuf,Absent", "Zara,Absent"]);
  } finally {
    await server.kill();
    folder.remove();
  }
});

test("a wrong tap is undone, Home leads back, and the next child finds no name", async ({ server, device }) => {
  const operator = await connect(server.url, { operator: server.running.operatorKey });
  const { code, send } = await newLesson(operator, {}, { names: ["Ann", "Bea"] });
  await pupilOn(operator, code, "Cy");
  await send("start");
  const link = `${server.address}/r/${code}`;
  const page = await visit(device, link);
  await tap(page, "Ann");
  await button(page, "Who is on this device").click();
  await button(page, "Not me").click();
  await tap(page, "Bea");
  await expect(page.locator(".question-top")).toContainText("Bea");
  await page.goto(server.address);
  await button(page, /^Back to lesson/).click();
  await expect(page.locator(".question-top")).toContainText("Bea");

  await page.goto(server.address);
  await expect(button(page, /^Back to lesson/)).toBeVisible();
  await send("finish");
  await expect(button(page, /^Back to lesson/)).toBeHidden({ timeout: 25_000 });
  await page.goto(link);
  await button(page, "Done").click();
  await expect(page.getByText("This lesson has ended.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("This lesson has ended.")).toBeVisible();
  await expect(page.getByText("Bea")).toBeHidden();

  const next = await newLesson(operator);
  await page.getByRole("textbox").fill(next.code);
  await page.keyboard.press("Enter");
  await button(page, /^Join/).click();
  await expect(page.getByText("You are in!")).toBeVisible();
  await next.send("delete");
  await expect(page.getByRole("button", { name: "Go" })).toBeVisible();
  operator.close();
});

test("marks are covered after Back and a reload, and practice is for the report's class", async ({
  server,
  device,
}) => {
  const { operatorKey } = server.running;
  const [operator, first, spare] = await Promise.all(
    [{ operator: operatorKey }, {}, {}].map((as) => connect(server.url, as)),
  );
  await putClass(operator, "3A", ["Dev"]);
  await putClass(operator, "4B", ["Zed"]);
  const { code, send, report } = await newLesson(operator, {}, { classId: "3A" });
  const pupils = [await pupilOn(first, code, "Dev"), await pupilOn(spare, code, "Dev P")];
  await send("start");
  for (const pupil of pupils) await pupil.answer(false);
  for (const each of [first, spare]) each.close();

  const teacher = await device({ preferences: { operator: operatorKey, lesson: { classId: "4B", settings: {} } } });
  await teacher.goto(`${server.address}/#rooms`);
  await button(teacher, /^Back to lesson/).click();
  await expect(teacher.locator(".projector-class")).toHaveText("3A");
  await button(teacher, "Teacher's view").click();
  await uncover(teacher);
  await button(teacher, /^Dev P/).click();
  await teacher.getByRole("combobox", { name: "The same child as" }).selectOption({ index: 1 });
  await button(teacher, "Make them one").click();
  await button(teacher, "Make them one").click();
  await expect.poll(async () => (await report()).pupils).toMatchObject([{ name: "Dev", answered: 2 }]);
  await send("finish");

  async function expectCover() {
    await expect(teacher.getByText("This page shows children's marks.")).toBeVisible();
    await expect(teacher.getByText("Dev")).toHaveCount(0);
  }
  await expect(teacher.getByRole("heading", { name: /3A/ })).toBeVisible();
  await teacher.reload();
  await expectCover();
  await uncover(teacher);
  await button(teacher, "Practise what was missed").click();
  await button(teacher, /^Start.*3A/).click();
  await teacher.waitForURL(/\/r\//);
  expect(await operator.must("lesson:names", { code: codeOf(teacher) })).toEqual({ names: ["Dev"] });
  await teacher.goBack();
  await expectCover();
  operator.close();
});
