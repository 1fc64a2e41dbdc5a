import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { LAN_NAME } from "../../../scripts/browser.ts";
import { readSettings } from "../../../server/db/data-folder.ts";
import { parseTable } from "../../../shared/files/table.ts";
import { newLesson, pupilOn } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { spawnServer, tempFolder } from "../../support/server.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, codeOf, fromMenu, start } from "../support/play.ts";
import { scan, visit, wireTo } from "../support/rooms.ts";
import { uncover } from "./teacher.ts";

const confirm = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name }).click();
const eyes = (page: Page) => page.getByRole("heading", { name: "Eyes on the teacher" });

/** Runs in the page as one task, since a question may step aside at any moment. Gives the sum, if there was one. */
async function answerSum(isRight: boolean) {
  const keys = [...document.querySelectorAll(".number-pad button")];
  if (keys.length === 0) return null;
  const [prompt, one, other] = /(\d+) × (\d+)/.exec(document.querySelector(".sum").textContent);
  for (const digit of String(one * other + Number(!isRight))) keys.find((key) => key.textContent === digit).click();
  await null;
  keys.at(-1).click();
  return prompt;
}

/** A pupil on a phone, who notes each answer as the page marks it. */
async function phoneFor(device, link: string, name: string) {
  const page = await visit(device, link, { reducedMotion: "reduce" });
  await page.getByLabel("Your name").fill(name);
  await button(page, /^Join/).click();
  const answers: { prompt: string; right: boolean }[] = [];
  return {
    page,
    name,
    answers,
    /** Does the one thing that the page asks for, if there is any. */
    async step(isRight = true) {
      const prompt = await page.evaluate(answerSum, isRight);
      if (prompt) {
        await page.locator(isRight ? ".question-right" : ".question-wrong").waitFor();
        answers.push({ prompt, right: isRight });
      } else if (await page.locator(".question-right, .question-wrong").isVisible()) await page.keyboard.press("Enter");
      else await page.evaluate(() => document.querySelector(".dice-button[aria-disabled=false]")?.click());
    },
  };
}

/** Everyone plays until each has given `count` more answers. The first of them is wrong. */
async function playRounds(phones, count: number) {
  const firsts = phones.map(({ answers }) => answers.length);
  async function fewestAfterStep() {
    await Promise.all(phones.map((phone, index) => phone.step(phone.answers.length > firsts[index])));
    return Math.min(...phones.map(({ answers }, index) => answers.length - firsts[index]));
  }
  await expect.poll(fewestAfterStep, { intervals: [20], timeout: 90_000 }).toBeGreaterThanOrEqual(count);
}

test("a lesson survives a late pupil, a locked phone and a kill, and a second class follows it", async ({ device }) => {
  test.slow();
  const folder = tempFolder();
  let server = await spawnServer(folder.path);
  try {
    const { port } = new URL(server.url);
    const address = `http://${LAN_NAME}:${port}`;
    const lesson = { minutes: 15, classId: "", settings: { pace: "instant" } };
    const teacher = await device({ preferences: { lesson }, reducedMotion: "reduce" });
    await teacher.goto(`${address}/#operator=${readSettings(folder.path).operatorKey}`);
    await button(teacher, /^Run a lesson/).click();
    await button(teacher, /^Devices too/).click();
    await button(teacher, /^Start/).click();
    const link = await scan(teacher);
    const code = codeOf(teacher);
    expect(link).toBe(`${server.url}/r/${code}`);

    const wire = await wireTo(Number(port));
    const sam = await phoneFor(device, link, "Sam");
    await expect(teacher.getByRole("listitem")).toHaveText(["Sam"]);
    const other = await phoneFor(device, `${wire.address}/r/${code}`, "Sam");
    await expect(teacher.getByRole("listitem")).toHaveText(["Sam", "Sam 2"]);
    await button(teacher, /^Start/).click();
    await playRounds([sam, other], 2);

    const late = await phoneFor(device, link, "=Zoë");
    await playRounds([sam, other, late], 1);
    wire.cut();
    await playRounds([sam, late], 2);
    wire.mend();
    await expect(other.page.getByText("Connection lost")).toBeHidden();

    // Whoever is in the middle of a question comes back to it after a pause.
    while (!(await late.page.locator(".dice-button", { hasText: /answer first/i }).isVisible())) {
      if (!(await late.page.locator(".number-pad").isVisible())) await late.step();
      for (const phone of [sam, other]) await phone.step();
    }
    await button(teacher, "Pause").click();
    const phones = [sam, other, late];
    for (const { page } of phones) await expect(eyes(page)).toBeVisible();
    await server.kill("SIGKILL");
    server = await spawnServer(folder.path, ["--port", port]);
    await sam.page.reload();
    await expect(eyes(sam.page)).toBeVisible();
    await button(teacher, "Carry on").click();
    for (const { page } of phones) await expect(eyes(page)).toBeHidden();
    await expect(late.page.locator("[data-question] :focus")).toBeVisible();
    await playRounds(phones, 1);

    await button(teacher, "Finish").click();
    await confirm(teacher, "Finish");
    await expect(teacher.getByRole("timer")).toHaveText("Last round!");
    // A last round that nobody is there for is played out at once.
    for (const { page } of phones) await page.goto("about:blank");
    await expect(teacher.getByText("Well done, everyone!")).toBeVisible();
    await sam.page.goto(link);
    const rightOf = (answers) => answers.filter(({ right }) => right).length;
    const all = phones.flatMap(({ answers }) => answers);
    await expect(teacher.locator(".class-count")).toHaveText(`${rightOf(all)} Right answers`);
    await expect(sam.page.getByText(`You got ${rightOf(sam.answers)} of ${sam.answers.length} right.`)).toBeVisible();

    await button(teacher, "Report").click();
    await uncover(teacher);
    const [download] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Save as CSV").click()]);
    const csv = readFileSync(await download.path(), "utf8");
    expect(csv).toContain(`"'=Zoë"`);
    const [headings, ...rows] = parseTable(csv.trim(), ",").rows.map(({ cells }) => cells);
    const prompts = headings.slice(4);
    expect(new Set(prompts)).toEqual(new Set(all.map(({ prompt }) => prompt)));
    const rowOf = (name: string, { answers }) => [
      ...[name, answers.length, rightOf(answers), Math.round((100 * rightOf(answers)) / answers.length)].map(String),
      ...prompts
        .map((asked) => answers.filter(({ prompt }) => prompt === asked))
        .map((tries) => (tries.length > 0 ? `${rightOf(tries)} of ${tries.length}` : "")),
    ];
    expect(rows).toEqual([rowOf("=Zoë", late), rowOf("Sam", sam), rowOf("Sam 2", other)]);
    await expect(teacher.locator(".lesson-pupils tbody td:nth-child(2)")).toHaveText(rows.map((row) => row[1]));

    // The next class has the same tablets, and practises what this one missed.
    await button(teacher, "Practise what was missed").click();
    await button(teacher, /^Start/).click();
    await teacher.waitForURL(/\/r\//);
    await sam.page.getByRole("textbox").fill(codeOf(teacher));
    await sam.page.keyboard.press("Enter");
    await sam.page.getByLabel("Your name").fill("Priya");
    await button(sam.page, /^Join/).click();
    await expect(teacher.getByRole("listitem")).toHaveText(["Priya"]);
    await button(teacher, /^Start/).click();
    const [asked] = /\d+ × \d+/.exec(await sam.page.locator(".sum").innerText());
    await expect(sam.page.locator(".number-pad")).toBeVisible();
    expect(all.filter(({ right }) => !right).map(({ prompt }) => prompt)).toContain(asked);
  } finally {
    await server.kill();
    folder.remove();
  }
});

test("the teacher renames a pupil, moves them to a new device and removes them", async ({ server, device }) => {
  const operator = await connect(server.url, { operator: server.running.operatorKey });
  const { code, send, report } = await newLesson(operator, {}, { names: ["Ann", "Ben"] });
  const ann = await pupilOn(await connect(server.url), code, "Ann");
  await send("start");
  await ann.answer();
  ann.device.close();

  const teacher = await visit(device, `${server.address}/#operator=${server.running.operatorKey}`);
  await expect(button(teacher, /^Run a lesson/)).toBeVisible();
  await teacher.goto(`${server.address}/#teach/${code}`);
  await uncover(teacher);
  await button(teacher, /^Ann.*Away/).click();
  await teacher.getByRole("textbox", { name: "Name" }).fill("Annie");
  await button(teacher, "Rename").click();
  await button(teacher, /^Annie/).click();
  await teacher.getByLabel("Move to a new device").click();
  await expect(teacher.getByText("Open the lesson's code on the new device")).toBeVisible();

  const phone = await visit(device, `${server.address}/r/${code}`);
  await button(phone, "Annie").click();
  await expect(phone.getByText("Tiger table")).toBeVisible();
  expect((await report()).pupils).toMatchObject([{ id: ann.id, name: "Annie", answered: 1 }]);

  await button(teacher, "Remove from the lesson").click();
  await confirm(teacher, "Remove from the lesson");
  await button(phone, "Ben").click();
  await expect(phone.getByText("Ask your teacher to let you back in.")).toBeVisible();
  await button(teacher, "Delete this lesson").click();
  await confirm(teacher, "Delete");
  await expect(teacher.getByRole("heading", { name: "Run a lesson" })).toBeVisible();
  expect(await operator.must("lesson:list")).toEqual([]);
  operator.close();
});

test("the projector shows the class after a game was played in the same page", async ({ setUp, server }) => {
  const { operatorKey } = server.running;
  const { page } = await setUp("hosted", { preferences: { operator: operatorKey } });
  await start(page);
  await fromMenu(page, "Home");
  await button(page, /^Run a lesson/).click();
  await button(page, /^Devices too/).click();
  await button(page, /^Start/).click();
  await expect(page.getByText("Names appear here")).toBeVisible();
  const ann = await pupilOn(await connect(server.url), codeOf(page), "Ann");
  await expect(page.getByRole("listitem")).toBeInViewport({ ratio: 0.99 });
  ann.device.close();
});

test("a class list outlives its closed dialog, and says so if the server refuses it", async ({ server, device }) => {
  const page = await device({ preferences: { operator: server.running.operatorKey } });
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((message) => {
      const [, id] = /^42(\d+)\["library:put"/.exec(`${message}`) ?? [];
      if (id) socket.send(`43${id}[{"ok":false,"reason":"too-many"}]`);
      else real.send(message);
    });
  });
  await page.goto(`${server.address}/#lesson`);
  await button(page, "Paste a class list").click();
  await page.getByLabel("Pupils, one on each line").fill("Ann\nBen");
  await page.keyboard.press("Escape");
  await button(page, "Paste a class list").click();
  await expect(page.getByLabel("Pupils, one on each line")).toHaveValue("Ann\nBen");
  await button(page, "Keep the list").click();
  await expect(page.getByRole("alert")).toHaveText(/Keep this page open\. The server has no room/);
});

test("a teacher who leaves while a lesson is being made stays where they went", async ({ server, device }) => {
  const page = await device({ preferences: { operator: server.running.operatorKey } });
  let sendHeld = null;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((message) => {
      if (message.includes("lesson:create")) sendHeld = () => real.send(message);
      else real.send(message);
    });
  });
  await page.goto(`${server.address}/#lesson`);
  await button(page, /^Start/).click();
  await button(page, "Back").click();
  await expect.poll(() => sendHeld).not.toBeNull();
  sendHeld();
  await page.waitForFunction(() => localStorage.getItem("snakes:lesson"));
  expect(page.url()).toBe(`${server.address}/`);
});
