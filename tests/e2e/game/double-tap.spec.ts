import { expect, PHONE, test } from "../support/fixtures.ts";
import { button, fromMenu, rollButton, rollFaces, SHORT_BOARD, start, TWO_HUMANS } from "../support/play.ts";

/** A tap as iOS reports it, with `detail` 1. It carries its own time, so a busy machine changes nothing. */
function tap(page, { x, y }, timeStamp: number) {
  return page.evaluate(
    ([clientX, clientY, value]) => {
      const target = document.elementFromPoint(clientX, clientY);
      const common = { bubbles: true, cancelable: true, clientX, clientY };
      target.dispatchEvent(new PointerEvent("pointerdown", { ...common, pointerType: "touch" }));
      const click = new MouseEvent("click", { ...common, detail: 1 });
      target.dispatchEvent(Object.defineProperty(click, "timeStamp", { value }));
    },
    [x, y, timeStamp],
  );
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const LATER = 1e7;

test("a double tap stays off what its first half brought, by finger and by mouse", async ({ setUp }) => {
  const { page } = await setUp("hosted", { viewport: PHONE.viewport, seats: TWO_HUMANS });
  const dialog = page.getByRole("dialog");
  await start(page);
  const menu = await middleOf(button(page, "Menu"));

  await tap(page, menu, LATER);
  await expect(dialog).toBeVisible();
  await tap(page, { x: menu.x - 5, y: menu.y + 5 }, LATER + 250);
  await expect(dialog).toBeVisible();
  await tap(page, await middleOf(button(page, "Close")), LATER + 900);
  await expect(dialog).toHaveCount(0);

  await page.mouse.click(menu.x, menu.y);
  await expect(dialog).toBeFocused();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(dialog).toBeFocused();
});

test("two quick taps on neighbouring keys of the number pad both count", async ({ setUp }) => {
  const questions = { kind: "sums", topic: "times", tables: [7] };
  const { page } = await setUp("hosted", { viewport: PHONE.viewport, seats: TWO_HUMANS, settings: { questions } });
  await button(page, /^Start/).click();
  const [one, two] = [await button(page, /^1$/).boundingBox(), await button(page, /^2$/).boundingBox()];
  expect(two.x - one.x - one.width).toBeLessThan(25);
  await tap(page, { x: one.x + one.width - 5, y: one.y + 20 }, LATER);
  await tap(page, { x: two.x + 5, y: two.y + 20 }, LATER + 250);
  await expect(page.locator(".sum-box")).toHaveText("12");
});

test("a double tap adds one player, and two taps add two", async ({ server, device }) => {
  const page = await device();
  await page.goto(`${server.address}/#invite`);
  await button(page, /^Start/).click();
  const add = button(page, "Add a player on this device");
  const seated = page.locator(".seat-is-human");
  for (const [time, count] of [
    [LATER, 2],
    [LATER + 250, 2],
    [LATER + 900, 3],
  ]) {
    await expect(add).not.toHaveAttribute("aria-busy");
    await tap(page, await middleOf(add), time);
    await expect(add).not.toHaveAttribute("aria-busy");
    await expect(seated).toHaveCount(count);
  }
});

test("the tab's title does not give a win away while its squares are still being counted", async ({ setUp }) => {
  const game = await setUp("hosted", { seats: TWO_HUMANS, settings: { board: SHORT_BOARD } });
  const { page } = game;
  await start(page);
  await rollFaces(game, 3, 1, 6);
  await fromMenu(page, "Players");
  await button(page, "Change Fox").click();
  await page.getByRole("checkbox", { name: "Counts the squares" }).click();
  await expect(page.getByRole("checkbox", { name: "Counts the squares" })).toBeChecked();
  for (const _ of ["seat", "players"]) await page.keyboard.press("Escape");
  await game.load(5);
  await rollButton(page).click();
  await expect(button(page, /^Count/)).toBeVisible();
  expect(await page.title()).toMatch(/^Your turn!/);
});
