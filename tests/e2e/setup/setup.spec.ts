import { BOARDS } from "../../../shared/game/boards.ts";
import { expect, FORMS, test } from "../support/fixtures.ts";
import {
  fromMenu,
  nameField,
  piece,
  players,
  radio,
  rollButton,
  rollFaces,
  start,
  TWO_HUMANS,
  typeNames,
} from "../support/play.ts";

const options = (page, group: string) => page.getByRole("group", { name: group, exact: true }).locator("label");

async function endGame(page) {
  await fromMenu(page, /^New game/);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^New game/ })
    .click();
}

/** Paths alone, without their colours. */
const shapesOf = (element) =>
  [...element.querySelectorAll("svg *")].map((part) => part.getAttribute("d") ?? part.textContent).join();

/** The numbers of the squares as they lie on the screen, the bottom row first and each row from the left. */
const layoutOf = (page) =>
  page.locator("[data-square]").evaluateAll((cells) =>
    cells
      .map((cell) => [Number(cell.dataset.square), cell.getBoundingClientRect()])
      .sort(([, a], [, b]) => (Math.abs(a.y - b.y) > a.height / 2 ? b.y - a.y : a.x - b.x))
      .map(([square]) => square),
  );

function winding(size: number) {
  const row = (number) => Array.from({ length: size }, (_, column) => number * size + column + 1);
  return Array.from({ length: size }, (_, number) => (number % 2 ? row(number).reverse() : row(number))).flat();
}

for (const form of FORMS) {
  test.describe(form, () => {
    test("boards of every size are chosen from thumbnails, and their squares wind up from the bottom left", async ({
      setUp,
    }) => {
      const game = await setUp(form, { seats: TWO_HUMANS });
      const { page } = game;
      const boards = options(page, "Board");
      await expect(boards.getByRole("radio", { checked: true })).toHaveAccessibleName(/Classic.*10×10/);
      const thumbnails = await Promise.all((await boards.all()).map((board) => board.evaluate(shapesOf)));
      expect(new Set(thumbnails).size).toBe(BOARDS.length);
      for (const size of [8, 9, 10, 11, 12]) {
        expect(await boards.filter({ hasText: `${size}×${size}` }).count()).toBeGreaterThanOrEqual(2);
      }

      for (const { name, size, ladders } of BOARDS.filter(({ id }) => id === "jungle" || id === "snow")) {
        const [foot, top] = ladders[0];
        await boards.filter({ hasText: name }).click();
        await start(page);
        expect(await layoutOf(page)).toEqual(winding(size));
        await rollFaces(game, foot);
        await expect(piece(page, 0)).toHaveAttribute("data-at", String(top));
        await endGame(page);
      }
    });

    test("there are dice that differ by more than colour, and the one with numerals is used when chosen", async ({
      setUp,
    }) => {
      const game = await setUp(form, { seats: TWO_HUMANS });
      const { page } = game;
      await expect(radio(page, "Dots")).toBeChecked();
      const dice = await Promise.all(
        (await options(page, "Die").all()).map((die) => die.locator(".die-side").evaluate(shapesOf)),
      );
      expect(new Set(dice).size).toBeGreaterThanOrEqual(4);
      const numeralFive = await options(page, "Die")
        .filter({ hasText: "Numbers" })
        .locator(".die-side")
        .evaluate(shapesOf);
      await radio(page, "Numbers").check();
      await start(page);
      await rollFaces(game, 5);
      await expect.poll(() => rollButton(page).locator(".die-side").evaluate(shapesOf)).toBe(numeralFive);
    });

    test("New game is filled in as last time, and the device remembers its preset and its name", async ({ setUp }) => {
      const { page, address } = await setUp(form, { settings: { rules: undefined } });
      const [first, other] = form === "hosted" ? ["Six to start", "Classic"] : ["Classic", "Six to start"];
      await expect(radio(page, first)).toBeChecked();
      const choices = [other, "3", /Farm/, "Paws"];
      for (const choice of choices) await radio(page, choice).check();
      await typeNames(page, "Ada");
      await start(page);
      await expect(players(page)).toHaveCount(3);
      await expect(players(page).first()).toContainText(other === "Classic" ? "Square 0" : "Needs a 6");

      await endGame(page);
      const nextDay = await page.context().newPage();
      await nextDay.goto(`${address}#here`);
      for (const each of [page, nextDay]) {
        for (const choice of choices) await expect(radio(each, choice)).toBeChecked();
        await expect(nameField(each, 0)).toHaveValue("Ada");
      }
    });
  });
}
