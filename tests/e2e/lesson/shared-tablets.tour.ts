import { databaseFile } from "../../../server/db/data-folder.ts";
import { Database } from "../../../server/db/database.ts";
import { newLesson, pupilOn } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { button, expect } from "../support/play.ts";
import { type Stop, stopAtDialog, tourServer } from "../support/tour.ts";
import { uncover } from "./teacher.ts";

export default async function tour({ server, device }, stop: Stop) {
  const operator = await connect(server.url, { operator: server.running.operatorKey });
  const value = { name: "Year 3A", names: ["Alexandria-Josephine", "Ben", "आरव", "Dev", "Elif", "Finn"] };
  await operator.must("library:put", { kind: "class", id: "3a", changedAt: 1, value });
  const { code, send } = await newLesson(operator, {}, { classId: "3a" });
  const spare = await pupilOn(await connect(server.url), code, "Dev P");
  spare.device.close();

  const tablet = await device();
  // The handover lasts until the tour has seen it.
  await tablet.addInitScript(`const after = setTimeout; setTimeout = (run, ms) => after(run, ms === 1500 ? 1e6 : ms)`);
  await tablet.goto(`${server.address}/r/${code}`);
  await button(tablet, value.names[0]).click();
  await button(tablet, /^Add someone/).click();
  await button(tablet, "Ben").waitFor();
  await stop("adding a pupil", tablet);
  await button(tablet, "Ben").click();
  await button(tablet, /^Add someone/).click();
  await tablet.getByRole("textbox").fill("आरव");
  // Sent twice, it adds one child, and so leaves room for Dev.
  await tablet.locator("[role=dialog] form").evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
  await button(tablet, /^Add someone/).click();
  await tablet.getByRole("dialog").getByRole("button", { name: "Dev" }).click();
  await expect(tablet.getByText("Four is the most")).toBeVisible();
  await stop("full tablet", tablet);
  await send("start");
  await expect(tablet.locator(".handover")).toBeVisible();
  await stop("handover", tablet);
  await stopAtDialog(stop, "who is on a tablet", tablet, () => button(tablet, "Who is on this device").click());
  await tablet.goBack();
  await expect(button(tablet, /^Back to lesson/)).toBeVisible();
  await stop("pupil at home", tablet);

  const teacher = await device({ preferences: { operator: server.running.operatorKey } });
  await teacher.goto(`${server.address}/r/${code}`);
  await expect(teacher.locator(".projector-class")).toBeVisible();
  await stop("projector, with its class", teacher);
  const bottomOf = (selector: string) =>
    teacher.evaluate((first) => document.querySelector(first).getBoundingClientRect().bottom, selector);
  expect(await bottomOf(".small-piece")).toBeLessThan((await bottomOf(".small-board")) + 1);
  await button(teacher, "Teacher's view").click();
  await expect(teacher.getByText("This page shows")).toBeVisible();
  await stop("covered", teacher);
  await uncover(teacher);
  await stopAtDialog(stop, "joining two pupils", teacher, () => button(teacher, /^Dev P/).click());
  await send("finish");
  operator.close();
  await expect(teacher.getByText("Absent")).toHaveCount(2);
  await stop("report with absentees", teacher);
  await button(teacher, "Elif").click();
  await stop("erasing an absentee", teacher);
  await button(teacher, "Remove from the lesson").click();
  await expect(teacher.getByText("Absent")).toHaveCount(1);
  await tablet.goto(`${server.address}/r/${code}`);
  await expect(button(tablet, "Done")).toBeVisible();
  await stop("shared tablet's end", tablet);
  await button(tablet, "Done").click();
  await expect(tablet.getByText("Ben")).toBeHidden();

  const disk = new Database(databaseFile(server.dataDir));
  disk.run("UPDATE lesson_settings SET settings = 'rubbish'");
  disk.close();
  await server.restart(tourServer());
  await teacher.reload();
  await expect(teacher.getByText("This lesson is damaged")).toBeVisible();
  await stop("damaged lesson", teacher);
}
