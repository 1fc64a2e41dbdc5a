import { expect, FORMS, PHONE, test } from "../support/fixtures.ts";
import {
  button,
  entries,
  fromMenu,
  piece,
  rollButton,
  rollFaces,
  savedGames,
  start,
  TWO_HUMANS,
} from "../support/play.ts";

const boardWidth = async (page) => {
  const [first, tenth] = await Promise.all([1, 10].map((n) => page.locator(`[data-square="${n}"]`).boundingBox()));
  return tenth.x + tenth.width - first.x;
};

function withoutFullScreen() {
  delete Element.prototype.requestFullscreen;
  delete Element.prototype.webkitRequestFullscreen;
}

for (const form of FORMS) {
  test.describe(form, () => {
    test("a double click, a held Space and Space on a focused Roll each roll once, even on a six", async ({
      setUp,
    }) => {
      const { page, load } = await setUp(form, { seats: TWO_HUMANS });
      const rolled = async (count) => {
        await expect(entries(page)).toHaveCount(count);
        await expect(rollButton(page)).toBeEnabled();
      };
      await start(page);
      await load(6, 6, 6, 6, 2, 5);
      await rollButton(page).dblclick({ delay: 30 });
      await rolled(1);

      for (const [count, key] of [
        [2, "Space"],
        [3, "Enter"],
      ]) {
        for (let repeats = 0; repeats < 4; repeats++) {
          await page.keyboard.down(key);
          await rolled(count);
        }
        await page.keyboard.up(key);
      }
      await expect(rollButton(page)).toBeFocused();
      await page.keyboard.press("Space", { delay: 30 });
      await rolled(4);

      await fromMenu(page, "Players");
      await page.getByRole("dialog").getByRole("button", { name: /Frog/ }).click();
      await page.getByRole("textbox").pressSequentially("Jo Jo");
      await expect(page.getByRole("textbox")).toHaveValue("Jo Jo");
      await page.reload();
      await rolled(4);
    });

    test("full screen comes and goes by button and by key", async ({ setUp }) => {
      const { page } = await setUp(form);
      const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
      await start(page);
      for (const toggle of [() => button(page, "Full screen").click(), () => page.keyboard.press("f")]) {
        for (const wanted of [true, false]) {
          await toggle();
          await expect(button(page, "Full screen")).toHaveAttribute("aria-pressed", String(wanted));
          expect(await isFull()).toBe(wanted);
        }
      }
    });

    test("where the browser has no full screen, the board fills the page", async ({ setUp }) => {
      const game = await setUp(form, { ...PHONE, seats: TWO_HUMANS, before: withoutFullScreen });
      const { page } = game;
      await start(page);
      const ordinary = await boardWidth(page);
      await button(page, "Full screen").tap();
      await expect.poll(() => boardWidth(page)).toBeGreaterThan(ordinary);
      expect(await boardWidth(page)).toBeGreaterThan(0.9 * PHONE.viewport.width);
      await expect(rollButton(page)).toBeInViewport({ ratio: 1 });
      await rollFaces(game, 2);
      await button(page, "Full screen").tap();
      await expect.poll(() => boardWidth(page)).toBe(ordinary);
    });

    test("Back closes a dialog, and leaves a set-up or a game for the home screen", async ({ setUp }) => {
      const game = await setUp(form, { seats: TWO_HUMANS });
      const { page } = game;
      const dialog = page.getByRole("dialog");
      const playHere = button(page, /^Play here/);
      await button(page, "Back").click();
      await playHere.click();
      await button(page, /^Fox/).click();
      await page.goBack();
      await expect(dialog).toHaveCount(0);
      await expect(button(page, /^Start/)).toBeVisible();
      await page.goBack();

      await playHere.click();
      await button(page, /^Fox/).click();
      await button(page, "Done").click();
      await start(page);
      await rollFaces(game, 2);
      await fromMenu(page, "How to play");
      await page.goBack();
      await expect(dialog).toHaveCount(0);
      await button(page, "Menu").click();
      await page.keyboard.press("Escape");
      await page.goBack();
      await expect(savedGames(page)).toHaveCount(1);
      await page.goForward();
      await expect(piece(page, 0)).toHaveAttribute("data-at", "2");
    });

    test("an error in the page shows a way back into the game", async ({ setUp }) => {
      const { page, load } = await setUp(form, { settings: { pace: "fast" }, seats: TWO_HUMANS, allowErrors: true });
      await start(page);
      await page.evaluate(() => {
        Element.prototype.animate = () => {
          throw new Error("The browser could not animate.");
        };
      });
      await load(5);
      await rollButton(page).click();
      await expect(page.getByText("Your game is saved.")).toBeVisible();
      await button(page, "Back to the game").click();
      await expect(piece(page, 0)).toHaveAttribute("data-at", "5");
      await expect(rollButton(page)).toBeEnabled();
    });
  });
}
