import { teach } from "../../server/lesson/teach.ts";
import { connect } from "../../support/device.ts";
import { button, expect } from "../support/play.ts";
import type { Stop } from "../support/tour.ts";
import { uncover } from "./teacher.ts";

export default async function tour({ server, device }, stop: Stop) {
  const operator = await connect(server.url, { operator: server.running.operatorKey });
  const value = { name: "Year 4", names: ["Alexandria Montgomery", "Jhon", "عائشہ"] };
  await operator.must("library:put", { kind: "class", id: "a", changedAt: 1, value });
  for (const marks of ["nnn", "ynn", "yyy"]) {
    await teach(operator, () => connect(server.url), "a", { [value.names[0]]: marks, Jhon: "nny" });
  }
  operator.close();
  const teacher = await device();
  await teacher.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await button(teacher, /^Run a lesson/).waitFor();
  await teacher.goto(`${server.address}/#lesson`);
  await teacher.getByLabel("Class list").selectOption("a");
  await button(teacher, "Change this list").click();
  await teacher.getByLabel("Pupils, one on each line").fill(`${value.names[0]}\nJohn\nZara`);
  await button(teacher, "Keep the list").click();
  await expect(teacher.getByLabel(/^.?John/)).toHaveValue("1");
  await stop("class list, who is who", teacher);
  await button(teacher, "Keep the list").click();
  await button(teacher, "Progress").click();
  await uncover(teacher);
  await expect(teacher.getByText("Improving")).toBeVisible();
  await stop("progress", teacher);
}
