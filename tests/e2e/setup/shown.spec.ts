import { addSet, dialog, panel, paste, QUIZ } from "../questions/steps.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, fromMenu, radio, rollButton, start } from "../support/play.ts";
import { asking, SHORT, startTeams } from "../teams/steps.ts";
import { familyGame } from "../tv/family.ts";

const notes = (page) => page.locator(".fold-notes li");
const openQuestions = (page) => page.locator("summary", { hasText: /^Questions/ }).click();

test("the older of two unnamed sets stays chosen through the editor, a game and a reload", async ({ setUp }) => {
  const { page, address } = await setUp("hosted", { settings: { rules: { start: "six" } } });
  await addSet(page, QUIZ);
  await expect(radio(page, "Classic")).toBeChecked();
  await button(page, "Add a set").click();
  await paste(page, "Question,Correct answer,Wrong 1\nPerro?,Dog,Cat");
  await button(page, /^Add 1 question/).click();
  await radio(page, /2 questions/).check();
  async function expectChosen() {
    await openQuestions(page);
    await expect(radio(page, /2 questions/)).toBeChecked();
    await expect(radio(page, /^My questions/)).toHaveCount(2);
  }
  await button(page, "Make or print a board").click();
  await expect(button(page, "Print")).toBeVisible();
  await page.goBack();
  await expectChosen();
  await button(page, /^Start/).click();
  await fromMenu(page, /^New game/);
  await dialog(page)
    .getByRole("button", { name: /^New game/ })
    .click();
  await expectChosen();
  await page.goto(`${address}#here`);
  await button(page, /^Start/).click();
  await expect(panel(page)).toContainText(/Peru|spider/);
});

test("a remembered set that was deleted turns a family's questions off, and a class is asked for one", async ({
  setUp,
  server,
}) => {
  const choices = { set: { kind: "set", name: "Gone", count: 2, id: "gone" } };
  const { page, address } = await setUp("hosted", { preferences: { "extras-here": choices, lesson: choices } });
  await expect(notes(page)).toHaveText(["Pace: Instant"]);
  await page.goto(`${address}#operator=${server.running.operatorKey}`);
  await page.reload();
  await expect(page.locator(".way-lesson")).toBeVisible();
  for (const screen of ["teams", "lesson"]) {
    await page.goto(`${address}#${screen}`);
    await page.reload();
    await expect(radio(page, "My sets")).toBeChecked();
    if (screen === "lesson") for (const kind of ["Sums", "My sets"]) await radio(page, kind).check();
    await button(page, /^Start/).click();
    await expect(page.getByText("Choose or add a set of questions first.").first()).toBeVisible();
    await expect(radio(page, "Instant")).toBeHidden();
    expect(page.url()).toContain(`#${screen}`);
  }
});

test("Little ones shows its voice, and leaves it off after Back", async ({ setUp }) => {
  const { page } = await setUp("single file");
  await page.getByRole("checkbox", { name: /^Little ones/ }).check();
  await expect(notes(page).filter({ hasText: "count aloud" })).toBeVisible();
  await button(page, /^(Back|Home)$/).click();
  expect(await page.evaluate(() => localStorage["snakes:voice"])).toBeUndefined();
});

test("an abandoned edit returns marked, and can be discarded", async ({ setUp }) => {
  const { page, address } = await setUp("single file");
  await addSet(page, QUIZ);
  await page.goto(`${address}#questions`);
  await button(page, /^My questions/).click();
  const [edit, prompt] = [button(page, /^Edit question 1/), dialog(page).getByRole("textbox").first()];
  await edit.click();
  await prompt.fill("Capital of Chile?");
  await page.keyboard.press("Escape");
  await edit.click();
  await expect(dialog(page)).toContainText("have not been saved");
  await expect(prompt).toHaveValue("Capital of Chile?");
  await button(page, "Discard").click();
  await expect(prompt).toHaveValue("Capital of Peru?");
});

test("the computer is two taps from Home and one in the single file, past nothing for a teacher", async ({
  server,
  device,
  setUp,
}) => {
  const hosted = await device();
  await hosted.goto(server.address);
  await button(hosted, /^Play here/).click();
  for (const page of [hosted, (await setUp("single file")).page]) {
    await expect(radio(page, "Computer").last()).toBeChecked();
    await expect(radio(page, "Sums")).toBeHidden();
    expect(await page.locator(".setup").textContent()).not.toMatch(/class(?!ic)|lesson|pupil|teacher|team/i);
    await start(page);
  }
});

test("no game menu has more than eight entries, nor has its More", async ({ server, device, setUp }) => {
  const { tv, phones } = await familyGame({ server, device }, ["Ann", "Ben"], {});
  const { page: host } = await setUp("hosted");
  await start(host);
  const { page: teams, address } = await setUp("single file", { preferences: asking([SHORT]) });
  await startTeams(teams, address);
  await expect(rollButton(host)).toBeVisible();
  for (const page of [tv, ...phones, host, teams]) {
    await button(page, "Menu").press("Enter");
    const shown = dialog(page).locator(".menu-items button, summary, input, select").filter({ visible: true });
    await expect(button(page, "How to play")).toBeVisible();
    const entries = await shown.count();
    expect(entries).toBeLessThanOrEqual(8);
    await dialog(page).getByText("More", { exact: true }).click();
    await expect(button(page, "Keys")).toBeVisible();
    expect((await shown.count()) - entries).toBeLessThanOrEqual(8);
  }
});
