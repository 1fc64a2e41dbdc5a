import { expect, test } from "../support/fixtures.ts";
import { button, TWO_HUMANS } from "../support/play.ts";
import { addSet, panel } from "./steps.ts";

test("a card with nothing to borrow is answered by typing", async ({ setUp }) => {
  const { page } = await setUp("hosted", { seats: TWO_HUMANS });
  await addSet(page, "Question,Answer\nCapital of Peru?,Lima");
  await button(page, /^Start/).click();
  await panel(page).getByRole("textbox").pressSequentially("lima");
  await page.keyboard.press("Enter");
  await expect(panel(page)).toHaveClass(/question-right/);
});

test("mathematics typed among Urdu is held left to right, and is saved as it was typed", async ({ setUp }) => {
  const { page, address } = await setUp("hosted", { pages: "shipped" });
  await page.goto(`${address}#questions`);
  await button(page, "Paste or open a file").click();
  await page.getByLabel("Or paste your questions").fill("Question,Answer\nHalf of 2?,1");
  await button(page, /^Add 1 question/).click();
  await button(page, "Add a question").click();
  await page.keyboard.type("حل کریں: 1/2 + 1/89");
  for (const key of ["Backspace", "Backspace", "4"]) await page.keyboard.press(key);
  await expect(page.locator("textarea:focus")).toHaveValue("حل کریں: \u202d1/2 + 1/4\u202c");
  await page.getByLabel("Right answer 1").fill("3/4");
  await button(page, /^Save$/).click();
  await expect(page.locator(".item-prompt").last()).toHaveText("حل کریں: 1/2 + 1/4");
});
