import { connect } from "../../support/device.ts";
import { expect, PHONE, test } from "../support/fixtures.ts";
import { button, entry, roll, rollButton, start, TWO_HUMANS } from "../support/play.ts";
import { visit } from "../support/rooms.ts";
import { answer, question, SEVENS, typeProduct } from "./asking.ts";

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

test("Roll asks for an answer only until one is given", async ({ setUp }) => {
  const { page } = await setUp("single file", { seats: TWO_HUMANS, preferences: { "extras-here": SEVENS } });
  await start(page);
  await expect(rollButton(page)).toContainText("Answer first, Fox");
  await typeProduct(page);
  await expect(button(page, "Go on")).toBeVisible();
  await expect(rollButton(page)).toContainText("Your turn, Fox");
  await rollButton(page).click();
  await expect(button(page, "Go on")).toBeHidden();
});

test("on a shared screen, the question of a player who was rolled for makes way for the next player's", async ({
  server,
  device,
}) => {
  const host = await connect(server.url);
  const code = await host.create(TWO_HUMANS, { ...SEVENS.settings, rules: {} });
  await host.command(code, { type: "start" });
  const page = await visit(device, `${server.address}/r/${code}`, { preferences: { token: host.token } });
  await expect(question(page)).toContainText("Question for Fox");

  server.die.load(2);
  const { gameId, rollNo } = (await host.watch(code)).view;
  await host.command(code, { type: "roll-for", gameId, rollNo });
  await expect(question(page)).toContainText("Question for Frog");
  await expect(rollButton(page)).toContainText("Answer first, Frog");
});

test("when the menu closes, the focus goes back to the question or its marking", async ({ setUp }) => {
  const { page } = await setUp("single file", { seats: TWO_HUMANS, preferences: { "extras-here": SEVENS } });
  async function openAndCloseMenu() {
    await button(page, "Menu").click();
    await expect(page.getByRole("dialog")).toBeFocused();
    await page.keyboard.press("Escape");
  }
  await start(page);
  await expect(question(page)).toBeVisible();
  await openAndCloseMenu();
  await expect(question(page).getByRole("region")).toBeFocused();
  await typeProduct(page);
  await expect(button(page, "Go on")).toBeVisible();
  await openAndCloseMenu();
  await expect(button(page, "Go on")).toBeFocused();
});
