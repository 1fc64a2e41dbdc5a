import { expect, FORMS, PHONE, test } from "../support/fixtures.ts";
import {
  button,
  entries,
  fromMenu,
  players,
  rollFaces,
  savedGames,
  sidewaysScroll,
  start,
  typeNames,
  winner,
} from "../support/play.ts";

const FOUR_HUMANS = Array(4).fill({ kind: "human" });
const SPRINT = { name: "Sprint", size: 5, snakes: [], ladders: [[6, 25]] };
const WIDE = "W".repeat(20);

/** Without the invisible marks that keep a right-to-left name in its place. */
const textsOf = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/[\u2068\u2069]/g, ""));

async function expectLayoutIntact(page) {
  expect(await sidewaysScroll(page)).toBe(0);
  const spilling = await page.locator("main").evaluate((main, width) => {
    const boxes = [...main.querySelectorAll("button, li, td, h2, [data-roll]")];
    return boxes.filter((box) => box.getBoundingClientRect().right > width).map((box) => box.textContent);
  }, PHONE.viewport.width);
  expect(spilling).toEqual([]);
}

/** How far from the left each name of a list is drawn. */
function placesOfNames(list) {
  // In reading order: along each line, and then down.
  return [...list.querySelectorAll(".name")].map((name) => {
    const { x, y, height } = name.getBoundingClientRect();
    return Math.round((y - list.getBoundingClientRect().y) / height) * innerWidth + x;
  });
}

for (const form of FORMS) {
  test.describe(form, () => {
    test("odd names are shown as typed, a blank gets a default, and twins are told apart", async ({ setUp }) => {
      const game = await setUp(form, { ...PHONE, settings: { board: SPRINT }, seats: FOUR_HUMANS });
      const { page } = game;
      const tables = [
        { typed: ["سارة", "سارة", "<b>Al</b>", "__proto__"], shown: ["سارة", "سارة 2", "<b>Al</b>", "__proto__"] },
        { typed: [WIDE, "Zoë", "   ", "👨‍👩‍👧"], shown: [WIDE, "Zoë", "Rabbit", "👨‍👩‍👧"] },
      ];
      for (const { typed, shown } of tables) {
        await typeNames(page, ...typed);
        await start(page);
        await rollFaces(game, 2, 2, 2, 2);
        expect(await textsOf(players(page).locator(".name"))).toEqual(shown);
        expect(await textsOf(entries(page))).toEqual(shown.map((name) => `${name} rolled 2 and moved to 2.`));
        await expectLayoutIntact(page);

        await fromMenu(page, "Home");
        const places = await savedGames(page).locator(".game-card-words strong").evaluate(placesOfNames);
        expect(places).toHaveLength(4);
        expect(places).toEqual([...places].sort((a, b) => a - b));
        await expectLayoutIntact(page);
        await savedGames(page).click();
        await rollFaces(game, 4);
        expect(await textsOf(winner(page).getByRole("heading"))).toEqual([`${shown[0]} wins!`]);
        await expectLayoutIntact(page);
        await button(page, /^New game/).click();
      }

      await page.goBack();
      await button(page, "Records").click();
      await expect(page.getByRole("rowheader")).toHaveCount(8);
      expect((await textsOf(page.getByRole("rowheader"))).sort()).toEqual(tables.flatMap(({ shown }) => shown).sort());
      await expectLayoutIntact(page);
      await button(page, WIDE).click();
      await expect(page.getByText(`${WIDE} won on Sprint`)).toBeVisible();
      await expectLayoutIntact(page);
    });
  });
}
