import { NAMES, pupilsOn } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { chooseFile } from "../questions/steps.ts";
import { button, codeOf, expect } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";
import { beginClassList, uncover } from "./teacher.ts";

export default async function tour({ server, device }, stop: Stop) {
  const teacher = await device();
  await beginClassList(teacher, server);
  await teacher.getByLabel("Name of the class").fill("Year 4");
  const names = teacher.getByLabel("Pupils, one on each line");
  await names.fill("Ann\tLee\t01/02/2019\nBen\tRoy\t09/10/2018");
  await expect(button(teacher, "Use reading 3")).toBeVisible();
  await stop("class list, which reading", teacher);
  await button(teacher, "Use reading 1").click();
  await expect(names).toHaveValue("Ann Lee\nBen Roy");
  const register = `Year 4\nName,Born\n${NAMES.map((name) => `${name},01/02/2019`).join("\n")}`;
  await chooseFile(teacher, "register.csv", Buffer.from(register));
  await expect(names).toHaveValue(NAMES.join("\n"));
  await stop("class list", teacher);
  await button(teacher, "Keep the list").click();
  await stop("lesson set-up", teacher);
  await button(teacher, /^Start/).click();
  await expect(teacher.getByText("Names appear here")).toBeVisible();
  await stop("projector, empty", teacher);

  const code = codeOf(teacher);
  const phone = await device();
  await phone.goto(`${server.address}/r/${code}`);
  await expect(button(phone, "Sam 2")).toBeVisible();
  await stop("pupil joins", phone);
  const pupils = await pupilsOn(() => connect(server.url), code, 29);
  try {
    await button(phone, "Sam 2").click();
    await expect(phone.getByText("You are in!")).toBeVisible();
    await stop("pupil waits", phone);
    await stop("projector, gathering", teacher);

    const operator = await connect(server.url, { operator: server.running.operatorKey });
    const topic = { kind: "sums", topic: "times", tables: [2] };
    await operator.must("lesson:command", { code, command: { type: "set-topic", pupil: pupils[4].id, topic } });
    operator.close();
    await button(teacher, /^Start/).click();
    await expect(phone.locator("[data-question]")).toBeVisible();
    await stop("pupil's table", phone);
    for (let round = 0; round < 6; round++) {
      await Promise.all(pupils.map((pupil, index) => pupil.play(index !== 4 && (index + round * 2) % 7 > 0)));
    }
    pupils[2].device.close();
    await expect(teacher.locator(".class-count")).toContainText(
      String(pupils.flatMap(({ answers }) => answers).filter(({ right }) => right).length),
    );
    await stop("projector, playing", teacher);
    await button(teacher, "Pause").click();
    await expect(phone.getByText("Eyes on the teacher")).toBeVisible();
    await stop("projector, paused", teacher);
    await stop("pupil, paused", phone);

    await button(teacher, "Teacher's view").click();
    await uncover(teacher);
    await expect(teacher.getByText("Away: 1")).toBeVisible();
    await stop("teacher's view", teacher);
    await stopAtDialog(stop, "teacher's view of a pupil", teacher, () => button(teacher, /^Amara/).click());
    await button(teacher, "Show on the projector").click();
  } finally {
    for (const pupil of pupils) pupil.device.close();
  }
  await phone.goto("about:blank");
  await expect(teacher.getByText("Eyes on the teacher")).toBeVisible();
  await button(teacher, "Finish").click();
  await teacher.getByRole("dialog").getByRole("button", { name: "Finish" }).click();
  await expect(teacher.getByText("Well done, everyone!")).toBeVisible();
  await stop("projector, celebration", teacher);
  await phone.goto(`${server.address}/r/${code}`);
  await expect(phone.getByText("Well played!")).toBeVisible();
  await stop("pupil's end", phone);
  await button(teacher, "Report").click();
  await uncover(teacher);
  await expect(teacher.locator(".lesson-grid tbody tr")).toHaveCount(30);
  await stop("report", teacher);
  await button(teacher, "Practise what was missed").click();
  await expect(teacher.getByRole("heading", { name: "Past lessons" })).toBeVisible();
  await stop("next lesson", teacher);
}
