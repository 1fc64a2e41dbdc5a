import { expect, PHONE, test } from "../support/fixtures.ts";
import { button, entry, roll, rollButton, start, TWO_HUMANS } from "../support/play.ts";
import { answer, question, SEVENS } from "./asking.ts";

test("on a shared screen each question comes at its turn, Roll waits for it, and a right answer shows two dice", async ({
  setUp,
}) => {
  const preferences = { "extras-here": SEVENS, odds: true };
  const { page, load } = await setUp("single file", { ...PHONE, seats: TWO_HUMANS, preferences });
  await start(page);
  await expect(question(page)).toContainText("Fox");
  await expect(rollButton(page)).toBeDisabled();
  await expect(button(page, "Chances to win")).toHaveCount(0);
  await expect(page.getByText("to win")).toHaveCount(0);
  await answer(page);
  await expect(question(page)).toHaveCount(0);
  await expect(rollButton(page).locator(".die")).toHaveCount(2);
  await load(2, 3, 5);
  await rollButton(page).tap();
  await button(page, /^3:/).tap();

  await expect(question(page)).toContainText("Frog");
  await answer(page, { wrongly: true });
  await expect(rollButton(page).locator(".die")).toHaveCount(1);
  await roll(page);
  await expect(entry(page, 2)).toHaveText("Frog rolled 5 and moved to 5.");
});
