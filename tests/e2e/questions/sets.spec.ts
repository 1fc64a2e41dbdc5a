import { readFileSync } from "node:fs";
import { KAHOOT_HEADINGS, workbook } from "../../shared/files/questions/workbooks.ts";
import { expect, FORMS, test } from "../support/fixtures.ts";
import { button } from "../support/play.ts";
import { chooseFile, dialog, paste, QUIZ } from "./steps.ts";

async function openSets(setUp, form) {
  const { page, address } = await setUp(form, { pages: "shipped" });
  await page.goto(`${address}#questions`);
  await button(page, "Paste or open a file").click();
  return page;
}
const prompts = (scope) => scope.locator(".item-prompt");

for (const form of FORMS) {
  test(`a set is previewed, kept, edited, and exported as it reads back (${form})`, async ({ setUp }) => {
    const page = await openSets(setUp, form);
    await paste(page, QUIZ);
    await expect(dialog(page).locator(".item-right")).toHaveText([/Lima$/, /Eight$/]);
    await expect(dialog(page)).toContainText("Row 3: No right answer is given.");
    await page.getByLabel("Name of the set").fill("Week 3");
    await button(page, "Add 2 questions").click();

    await button(page, "Edit question 1").click();
    await page.getByLabel("Right answer 1").fill("");
    await button(page, /^Save$/).click();
    await expect(dialog(page).getByRole("alert")).toHaveText("No right answer is given.");
    await page.getByLabel("Right answer 1").fill("Lima, on the coast");
    await button(page, /^Save$/).click();
    await button(page, "Add a question").click();
    await page.keyboard.type("=1+1 <b>is?</b>");
    await page.getByLabel("Right answer 1").fill("2");
    await button(page, /^Save$/).click();
    await button(page, "Edit question 2").click();
    await dialog(page).getByRole("button", { name: "Delete" }).click();
    await expect(prompts(page)).toHaveCount(2);
    await button(page, "Undo").click();

    await page.reload();
    await button(page, "Week 3 3 questions").click();
    await expect(prompts(page)).toHaveText(["Capital of Peru?", "Legs, on a spider?", "=1+1 <b>is?</b>"]);
    const kept = await page.locator(".item").allTextContents();
    expect(kept[0]).toContain("Lima, on the coast");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as .xlsx").click()]);
    await page.goBack();
    await button(page, "Paste or open a file").click();
    await chooseFile(page, download.suggestedFilename(), readFileSync(await download.path()));
    await expect(dialog(page).locator(".item")).toHaveText(kept);
    await expect(page.getByLabel("Name of the set")).toHaveValue("Week 3");
  });

  test(`two tabs that edit one set keep each other's changes (${form})`, async ({ setUp }) => {
    const page = await openSets(setUp, form);
    await paste(page, QUIZ);
    await button(page, "Add 2 questions").click();
    await button(page, "Edit question 2").click();

    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, /2 questions$/).click();
    await button(other, "Edit question 1").click();
    await dialog(other).getByRole("button", { name: "Delete" }).click();
    await expect(prompts(page)).toHaveText(["Legs, on a spider?"]);

    await page.getByLabel("Right answer 1").fill("8");
    await button(page, /^Save$/).click();
    for (const tab of [page, other]) await expect(tab.locator(".item-right")).toHaveText([/8$/]);
  });

  test(`a workbook of 1,000 questions is imported and searched (${form})`, async ({ setUp }) => {
    const rows = Array.from({ length: 1000 }, (_, at) => [
      at,
      `${at} + 1, ${"so ".repeat(150)}?`,
      at,
      at + 1,
      0,
      0,
      20,
      2,
    ]);
    const page = await openSets(setUp, form);
    await chooseFile(page, "sums.xlsx", workbook({ Sheet1: [KAHOOT_HEADINGS, ...rows] }));
    await button(page, "Add 1000 questions").click();
    await page.getByLabel("Find a question").fill("998 +");
    await expect(page.locator(".item-right")).toHaveText([/999$/]);
  });
}

test("the preview asks for the encoding, offers the likely readings, and adds nothing until then", async ({
  setUp,
}) => {
  const page = await openSets(setUp, "hosted");
  await chooseFile(page, "zahlen.txt", Buffer.from("Frage~Richtig~Falsch\nFünf?~5~6\nZwölf?~12~2\n", "latin1"));
  await expect(dialog(page).getByRole("alert")).toContainText("letters cannot be read");
  await page.getByLabel("Letters").selectOption("windows-1252");
  await expect(dialog(page).getByRole("alert")).toContainText("Which reading is right?");
  await expect(button(page, /^Add \d/)).toHaveCount(0);
  await button(page, "Use reading 2").click();
  await button(page, "Choose another reading").click();
  await button(page, "Use reading 1").click();
  await expect(prompts(page)).toHaveText(["Fünf?", "Zwölf?"]);
  await expect(dialog(page).locator(".item-right")).toHaveText([/5$/, /12$/]);
});

/** Starts `code` in place of the worker that opens workbooks. */
const replaceFirstWorker = (page, code) =>
  page.evaluate((source) => {
    const Real = Worker;
    window.Worker = class extends Real {
      constructor() {
        super(URL.createObjectURL(new Blob([source])));
        window.Worker = Real;
      }
    };
  }, code);

for (const [what, code, message] of [
  ["a browser cannot parse", "/(?<", "too old to open workbooks"],
  ["never ends", "for (;;);", "took too long to read"],
]) {
  test(`a workbook reader that ${what} is explained, and pasting still works`, async ({ setUp }) => {
    const page = await openSets(setUp, "single file");
    await replaceFirstWorker(page, code);
    await chooseFile(page, "quiz.xlsx", workbook({ Quiz: [["Tea?", "Yes"]] }));
    await expect(dialog(page).getByRole("alert")).toContainText(message, { timeout: 15_000 });
    await button(page, "Remove the file").click();
    await paste(page, QUIZ);
    await expect(prompts(page)).toHaveCount(2);
  });
}

test("a browser that cannot write workbooks is sent to CSV, which works", async ({ setUp }) => {
  const page = await openSets(setUp, "single file");
  await paste(page, QUIZ);
  await button(page, "Add 2 questions").click();
  await replaceFirstWorker(page, "/(?<");
  await button(page, "Save as .xlsx").click();
  await expect(page.getByText("Save as CSV instead.").first()).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as CSV").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain('"Capital of Peru?"');
});

test("a line that is typed just before Add is kept, though the preview has not caught up", async ({ setUp }) => {
  const page = await openSets(setUp, FORMS[0]);
  await paste(page, "Question\tRight answer\nCapital of Peru?\tLima");
  await button(page, "Add 1 question").evaluate(async (add) => {
    const box = document.querySelector("textarea");
    box.value += "\nCapital of Chile?\tSantiago";
    box.dispatchEvent(new Event("input"));
    // The dialog is drawn again, but no reader can answer before the click.
    await Promise.resolve();
    add.click();
  });
  await expect(dialog(page)).toHaveCount(0);
  await expect(prompts(page)).toHaveText(["Capital of Peru?", "Capital of Chile?"]);
});
