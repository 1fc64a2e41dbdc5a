import { newLesson, pupilOn } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { button, expect, rollButton } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";
import { dialog, panel, paste } from "./steps.ts";

const PROMPT = "I stayed in ____ it was raining.";

export default async function tour({ server, device }, stop: Stop) {
  const page = await device();
  await page.goto(`${server.address}/#questions`);
  await button(page, "Paste or open a file").click();
  await paste(page, `Question,Answer\n${PROMPT},because\nThe day after Tuesday,Wednesday`);
  await button(page, "Add 2 questions").click();
  await dialog(page).waitFor({ state: "detached" });
  await page.getByLabel("All are answered by typing").check();
  await stop("a typed set", page);
  await stopAtDialog(stop, "a typed question", page, () => button(page, "Edit question 1").click());
  await button(page, "Edit question 2").click();
  await dialog(page).getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.locator(".item").getByText("Answered by typing")).toHaveCount(2);

  const [teacher, other] = [
    await connect(server.url, { operator: server.running.operatorKey }),
    await connect(server.url),
  ];
  try {
    const items = [{ prompt: PROMPT, right: ["because"], wrong: [], typed: true }];
    const lesson = await newLesson(teacher, { questions: { kind: "set", name: "Spelling", items }, turnTimer: 600 });
    const first = await pupilOn(other, lesson.code, "Ann");
    await page.goto(`${server.address}/r/${lesson.code}`);
    await button(page, /^Join/).click();
    await page.getByText("You are in!").waitFor();
    await lesson.send("start");
    await first.table();
    const field = panel(page).getByRole("textbox");
    await expect(field).toHaveAttribute("autocorrect", "off");
    await page.keyboard.type("becuase");
    await stop("typing", page);
    await field.press("Enter");
    await expect(panel(page).locator("mark")).toHaveText(["ua", "au"]);
    await stop("a misspelling", page);

    // An extra question steps aside for the pupil's turn, and comes back as they left it.
    await button(page, "Go on").click();
    await field.fill("BEC");
    const { width, height } = page.viewportSize();
    await page.setViewportSize({ width, height: 300 });
    for (const part of [field, panel(page).getByText(PROMPT)]) await expect(part).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width, height });
    server.die.load(1, 2);
    await first.play(false);
    await expect(panel(page)).toBeHidden();
    await rollButton(page).click();
    await expect(field).toHaveValue("BEC");
    await field.fill("BECAUSE");
    await field.press("Enter");
    await button(page, "Go on").click();
    await field.fill("because");
    await field.press("Enter");
    await expect(button(page, "Go on")).toHaveAccessibleDescription("Right!");
    await stop("an extra answer", page);
  } finally {
    for (const each of [teacher, other]) each.close();
  }
}
