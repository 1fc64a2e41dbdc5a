import { expect, FORMS, test } from "../support/fixtures.ts";
import { button, fromMenu, piece, radio, rollFaces, SHORT_BOARD, start, TWO_HUMANS, winner } from "../support/play.ts";

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

function fillStorage() {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.filler = filler + "x".repeat(size);
      filler = localStorage.filler;
    } catch {
      // Too big: try half as much.
    }
  }
}

for (const form of FORMS) {
  test.describe(form, () => {
    test("a browser that is too old says so", async ({ setUp }) => {
      const { page } = await setUp(form, { pages: "shipped", before: () => delete Element.prototype.animate });
      await expect(page.getByText(/this browser is too old/)).toBeVisible();
      await expect(page.getByRole("button")).toHaveCount(0);
    });

    test("a browser that blocks storage says so, and the game still plays", async ({ setUp }) => {
      const game = await setUp(form, { before: blockStorage });
      const { page } = game;
      await expect(page.getByRole("alert")).toContainText("This browser blocks storage");
      await radio(page, "Classic").check();
      await start(page);
      await rollFaces(game, 2);
      await expect(piece(page, 0)).toHaveAttribute("data-at", "2");
    });

    test("a browser whose storage is full says so, plays on, and saves once there is room", async ({ setUp }) => {
      const game = await setUp(form, { settings: { board: SHORT_BOARD }, seats: TWO_HUMANS });
      const { page } = game;
      await expect(button(page, /^Start/)).toBeVisible();
      await page.evaluate(fillStorage);
      await start(page);
      await expect(page.getByRole("alert")).toContainText("storage is full");
      await rollFaces(game, 3, 1, 6, 5);
      await expect(winner(page)).toBeVisible();

      await page.evaluate(() => localStorage.removeItem("filler"));
      await button(page, /^New game/).click();
      await start(page);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await fromMenu(page, "Home");
      await page.reload();
      await button(page, "Records").click();
      await expect(page.getByRole("row", { name: /^Fox/ }).getByRole("cell")).toHaveText(["1", "0", "1"]);
    });

    test("a damaged preference is set aside with a message, and the game starts without it", async ({ setUp }) => {
      const { page } = await setUp(form, { preferences: { myself: "torn" } });
      await expect(page.getByRole("alert")).toContainText("It has been set aside");
      await start(page);
      expect(await page.evaluate(() => Object.values(localStorage))).toContain('"torn"');
    });
  });
}
