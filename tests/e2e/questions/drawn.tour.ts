import { newLesson, pupilOn } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { uncover } from "../lesson/teacher.ts";
import { button, expect, radio, rollButton, SHORT_BOARD } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";
import { asking, startTeams } from "../teams/steps.ts";
import { panel } from "./steps.ts";

const TEN_TO_THREE = { kind: "sums", topic: "time", step: 5, only: [34] };
const THREE_EIGHTHS = { kind: "sums", topic: "fractions", upTo: 8, only: [46] };

export default async function tour({ server, device }, stop: Stop) {
  const settings = { pace: "instant", rules: {}, board: { ...SHORT_BOARD, ladders: [[3, 25]] } };
  const seats = [TEN_TO_THREE, THREE_EIGHTHS].map((topic) => ({ kind: "human", topic }));
  const page = await device({ preferences: { settings, "seats-here": seats } });
  await page.goto(`${server.address}/#here`);
  await page.locator("summary", { hasText: /^Questions/ }).click();
  await radio(page, "Sums").first().check();
  await radio(page, "Telling the time").first().check();
  await radio(page, "Five minutes").check();
  await stop("choosing the time", page);
  await button(page, /^Start/).click();
  await expect(panel(page).getByRole("img", { name: /^The short hand/ })).toBeVisible();
  await stop("a clock", page);
  await panel(page)
    .getByRole("button", { name: /^(?!2:50)\d+:/ })
    .first()
    .click();
  await button(page, "Go on").click();
  server.die.load(1);
  await rollButton(page).click();
  await expect(panel(page).getByRole("img", { name: /^Circle/ })).toBeVisible();
  await stop("a fraction", page);
  await panel(page)
    .getByRole("button", { name: /^(?!3\/8)\d\/\d/ })
    .first()
    .click();
  await expect(button(page, "Go on")).toBeVisible();
  await stop("a wrong fraction", page);
  await button(page, "Go on").click();
  server.die.load(3);
  await rollButton(page).click();
  await stopAtDialog(stop, "drawings to practise", page, () => button(page, "My answers").click());

  const clock = await device({ preferences: asking([], { questions: TEN_TO_THREE }) });
  await startTeams(clock, `${server.address}/`);
  await stop("teams' clock", clock);
  const bar = await device({ preferences: asking([], { questions: { ...THREE_EIGHTHS, only: [47] } }) });
  await startTeams(bar, `${server.address}/`);
  await button(bar, "Reveal").press("Enter");
  await expect(bar.locator(".quiz-right")).toContainText("3/8");
  await stop("teams' fraction", bar);

  const [operator, phone] = [
    await connect(server.url, { operator: server.running.operatorKey }),
    await connect(server.url),
  ];
  const lesson = await newLesson(operator, { questions: TEN_TO_THREE });
  const pupil = await pupilOn(phone, lesson.code, "Ann");
  await lesson.send("start");
  const { room, me } = await pupil.table();
  await phone.must("room:command", { code: room, command: { type: "answer", id: me.questions[0].id, text: "10:10" } });
  await lesson.send("finish");
  for (const each of [operator, phone]) each.close();
  const teacher = await device();
  await teacher.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await button(teacher, /^Run a lesson/).waitFor();
  await teacher.goto(`${server.address}/r/${lesson.code}`);
  await button(teacher, "Report").click();
  await uncover(teacher);
  await expect(teacher.locator(".lesson-grid thead .prompt")).toHaveText("Clock 2:50");
  await stop("a report of clocks", teacher);
}
