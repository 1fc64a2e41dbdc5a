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
  SHORT_BOARD,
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
      await expect(boards.getByRole("radio", { checked: true })).toHaveAccessibleName(/Picture Book.*10×10/);
      const thumbnails = () =>
        boards.locator(".board-thumbnail").evaluateAll((all) => all.map(({ style }) => style.backgroundImage));
      await expect.poll(async () => new Set(await thumbnails()).size).toBe(BOARDS.length);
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

test("Little ones is one tap, and so is putting things back", { tag: "@quick" }, async ({ setUp }) => {
  const { page } = await setUp("hosted", { settings: { rules: { start: "six" }, board: "farm" } });
  const littleOnes = page.getByRole("checkbox", { name: /^Little ones/ });
  await littleOnes.check();
  await expect(radio(page, /5×5/)).toBeChecked();
  await littleOnes.uncheck();
  await expect(page.locator(".fold-notes li")).toHaveText(["Pace: Instant"]);
  for (const choice of [/Farm/, "Six to start"]) await expect(radio(page, choice)).toBeChecked();
  await littleOnes.check();
  await start(page);
  await expect(page.locator("[data-square]")).toHaveCount(25);
  expect(await page.evaluate(() => localStorage["snakes:voice"])).toBe("true");
});

test("switching Little ones off leaves on a voice that was on before", async ({ setUp }) => {
  const { page } = await setUp("single file", { preferences: { voice: true } });
  const littleOnes = page.getByRole("checkbox", { name: /^Little ones/ });
  await littleOnes.check();
  await littleOnes.uncheck();
  await start(page);
  expect(await page.evaluate(() => localStorage["snakes:voice"])).toBe("true");
});

test("what a closed fold has changed is shown, and is what is played", async ({ setUp, server }) => {
  const { page } = await setUp("hosted", { settings: { rules: { bump: true }, turnTimer: 15 } });
  const fold = page.getByText("Clock and match");
  await fold.click();
  for (const choice of ["10 minutes", "First to 2 wins"]) await radio(page, choice).check();
  await fold.click();
  await expect(page.locator(".fold-notes li")).toHaveText([
    "10 minutes on the clock",
    "First to 2 wins",
    "Land on someone to send them back",
    "Pace: Instant",
  ]);
  await start(page);
  const [{ room }] = server.running.referee.liveRooms();
  expect(room.settings).toMatchObject({ timeLimit: 600, match: 2, turnTimer: 0, rules: { bump: true } });
});

test("of two own boards with one name, the one that was played is chosen, as it is now", async ({ setUp }) => {
  const own = (size: number) => ({ format: 1, changedAt: 1, board: { ...SHORT_BOARD, name: "My board", size } });
  const preferences = { "board:a": own(7), "board:b": own(5) };
  const { page, address } = await setUp("single file", { preferences });
  await radio(page, /My board.*5×5/).check();
  await start(page);
  await page.evaluate((edited) => localStorage.setItem("snakes:board:b", edited), JSON.stringify(own(6)));
  await page.goto(`${address}#here`);
  await page.reload();
  await expect(radio(page, /My board.*6×6/)).toBeChecked();
});
