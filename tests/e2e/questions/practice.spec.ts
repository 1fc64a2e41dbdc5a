import { newLesson, pupilOn, TIMES } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { button, entry, rollButton, SHORT_BOARD, winner } from "../support/play.ts";
import { wireTo } from "../support/rooms.ts";
import { dialog, panel, typeAnswer } from "./steps.ts";

const SPELLING = { kind: "set", name: "", items: [{ prompt: "Why?", right: ["because"], wrong: [], typed: true }] };

/** A table of two, where Ann moves first and a 3 wins. The page is the other pupil's. */
const test = base.extend({
  table: async ({ server, device }, use) => {
    const teacher = await connect(server.url, { operator: server.running.operatorKey });
    const phone = await connect(server.url);
    await use(async (questions) => {
      const board = { ...SHORT_BOARD, ladders: [[3, 25]] };
      const lesson = await newLesson(teacher, { questions, board, turnTimer: 600 });
      const ann = await pupilOn(phone, lesson.code, "Ann");
      const [page, wire] = [await device(), await wireTo(server.running.port)];
      await page.goto(`${wire.address}/r/${lesson.code}`);
      await button(page, /^Join/).click();
      await page.getByText("You are in!").waitFor();
      await lesson.send("start");
      await ann.table();
      await panel(page).waitFor();
      return { lesson, ann, page, wire };
    });
    for (const each of [teacher, phone]) each.close();
  },
});

test("no key gets through a pause, and Roll puts a marking away", async ({ table, server }) => {
  const { lesson, ann, page } = await table(TIMES);
  await lesson.send("pause");
  await expect(page.locator(".pupil-cover")).toBeFocused();
  await page.keyboard.type("5b");
  await lesson.send("resume");
  await expect(page.locator(".pupil-cover")).toHaveCount(0);
  await expect(panel(page).locator(".sum-box")).toHaveText("?");
  await expect(dialog(page)).toHaveCount(0);

  await typeAnswer(page, 1);
  server.die.load(1, 2);
  await ann.play(false);
  await rollButton(page).click();
  await expect(entry(page, 2)).toHaveAttribute("data-die", "2");
  await expect(button(page, "Check")).toBeVisible();
});

test("a word is fixed once it is sent, and the rest of one is not taken for shortcuts", async ({ table, server }) => {
  const { ann, page, wire } = await table(SPELLING);
  const field = panel(page).getByRole("textbox");
  await button(page, "Check").click();
  await expect(field).toBeFocused();
  wire.cut();
  await page.getByText("Connection lost").waitFor();
  await page.keyboard.type("becau\nse");
  await expect(field).toHaveValue("becau");
  wire.mend();
  await button(page, "Go on").click();

  await field.fill("be");
  server.die.load(3);
  await ann.play(false);
  await expect(winner(page)).toBeVisible();
  await page.keyboard.type("b");
  await expect(dialog(page)).toHaveCount(0);
  await expect(winner(page).getByRole("heading").first()).toBeFocused();
});

test("a long miss shows its answer, and makes way for the next child on the screen", async ({ device, server }) => {
  const teacher = await connect(server.url, { operator: server.running.operatorKey });
  const lesson = await newLesson(teacher, { questions: SPELLING, turnTimer: 30 });
  const page = await device({ viewport: { width: 320, height: 568 } });
  await page.goto(`${server.address}/r/${lesson.code}`);
  await button(page, /^Join/).click();
  await button(page, /^Add someone/).click();
  await dialog(page).getByRole("textbox").fill("Ben");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toHaveCount(0);
  await lesson.send("start");
  teacher.close();

  await panel(page).getByRole("textbox").fill("be ".repeat(40));
  await page.keyboard.press("Enter");
  await expect(panel(page).getByText("because", { exact: true })).toBeInViewport({ ratio: 0.9 });
  server.die.load(2);
  server.clock.leap(31_000);
  await expect(panel(page).getByRole("heading")).toHaveText("Question for Ben");
  await expect(panel(page).getByRole("textbox")).toHaveValue("");
});
