import { newLesson, pupilOn } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { button, expect } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";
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
  for (const name of ["आरव", "Dev"]) {
    await button(tablet, /^Add someone/).click();
    await tablet.getByRole("dialog").getByRole("button", { name }).click();
  }
  await expect(tablet.getByText("Four is the most")).toBeVisible();
  await stop("full tablet", tablet);
  await send("start");
  await expect(tablet.locator(".handover")).toBeVisible();
  await stop("handover", tablet);
  await stopAtDialog(stop, "who is on a tablet", tablet, () => button(tablet, "Who is on this device").click());
  await tablet.goto(server.address);
  await expect(button(tablet, /^Back to lesson/)).toBeVisible();
  await stop("pupil at home", tablet);

  const teacher = await device({ preferences: { operator: server.running.operatorKey } });
  await teacher.goto(`${server.address}/r/${code}`);
  await expect(teacher.locator(".projector-class")).toBeVisible();
  await stop("projector, with its class", teacher);
  await button(teacher, "Teacher's view").click();
  await expect(teacher.getByText("This page shows")).toBeVisible();
  await stop("covered", teacher);
  await uncover(teacher);
  await stopAtDialog(stop, "joining two pupils", teacher, () => button(teacher, /^Dev P/).click());
  await send("finish");
  operator.close();
  await expect(teacher.getByText("Absent")).toBeVisible();
  await stop("report with absentees", teacher);
  await tablet.goto(`${server.address}/r/${code}`);
  await expect(button(tablet, "Done")).toBeVisible();
  await stop("shared tablet's end", tablet);
}
