import { expect, PHONE, test } from "../support/fixtures.ts";
import {
  button,
  entries,
  fromMenu,
  rollButton,
  rollFaces,
  SHORT_BOARD,
  start,
  TWO_HUMANS,
  winner,
} from "../support/play.ts";

test("a double tap stays off what its first half brought, and no title or lost download spoils a game", async ({
  setUp,
}) => {
  const settings = { board: SHORT_BOARD };
  const game = await setUp("hosted", { viewport: PHONE.viewport, seats: TWO_HUMANS, settings });
  const { page } = game;
  await start(page);
  await button(page, "Menu").dblclick({ delay: 100 });
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.route(/assets\/fairness/, (route) => route.abort());
  await button(page, "Are the dice fair?").click();
  await expect(page.getByText("There is no connection just now.")).toBeVisible();

  await rollFaces(game, 3, 1, 6);
  await game.load(5);
  const { x, y, width, height } = await rollButton(page).boundingBox();
  await page.mouse.click(x + width / 4, y + height * 0.6);
  await expect(winner(page)).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await fromMenu(page, "Players");
  await page.keyboard.press("Escape");
  await expect(entries(page)).toHaveCount(4);

  await button(page, "Play again").click();
  await rollFaces(game, 3, 1, 6);
  await button(page, "Menu").click();
  await page.getByRole("checkbox", { name: /^Counting/ }).check();
  await page.keyboard.press("Escape");
  await game.load(5);
  await rollButton(page).click();
  await expect(button(page, "Count")).toBeVisible();
  expect(await page.title()).toMatch(/^Your turn!/);
});
