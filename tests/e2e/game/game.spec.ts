import { expect, FORMS, PHONE, test } from "../support/fixtures.ts";
import {
  button,
  codeOf,
  entries,
  entry,
  nameField,
  piece,
  players,
  playToTheEnd,
  radio,
  roll,
  rollButton,
  rollFaces,
  SHORT_BOARD,
  sidewaysScroll,
  start,
  TWO_HUMANS,
  typeNames,
  winner,
} from "../support/play.ts";

const logOf = (page) =>
  entries(page).evaluateAll((all) =>
    all.map(({ dataset }) => [dataset.roll, dataset.seat, dataset.die, dataset.to].map(Number)),
  );

async function expectMainButton(page, name: string) {
  await expect(button(page, new RegExp(`^${name}`))).toBeVisible();
  await expect(button(page, /^(Start|Roll|New game|Join)/)).toHaveCount(1);
}

async function tabTo(page, control) {
  await expect(control).toBeAttached();
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
}

test("two phones play a whole game, and computers take the two empty seats", async ({ server, device }) => {
  const host = await device({ ...PHONE, preferences: { settings: { pace: "instant", board: SHORT_BOARD } } });
  await host.goto(server.address);
  await button(host, /^Host a game/).tap();
  await button(host, /^Start/).tap();
  await expect(host).toHaveURL(/\/r\//);

  const guest = await device(PHONE);
  await guest.goto(`${server.address}/r/${codeOf(host)}`);
  await expectMainButton(guest, "Join");
  await button(guest, /^Join/).tap();
  await expect(host.getByRole("listitem").filter({ hasText: "Frog" })).toBeVisible();
  await expect(button(guest, /^Start/)).toHaveCount(0);
  await expectMainButton(host, "Start");
  await start(host);
  await expect(players(guest)).toHaveText([/Fox/, /Frog/, /Robot/, /Bolt/]);

  await expect(rollButton(guest)).toBeDisabled();
  await guest.keyboard.press("Space");
  await rollButton(guest).tap({ force: true });
  server.die.load(6, 2, 1, 5, 4);
  await roll(host);
  await roll(host);
  await expect(rollButton(host)).toBeDisabled();
  await roll(guest);
  await expect
    .poll(() => logOf(host))
    .toEqual([
      [1, 0, 6, 0],
      [2, 0, 2, 2],
      [3, 1, 1, 0],
      [4, 2, 5, 0],
      [5, 3, 4, 0],
    ]);

  const seat = await playToTheEnd(host, guest);
  expect(await logOf(guest)).toEqual(await logOf(host));
  for (const page of [host, guest]) {
    await expect(piece(page, seat)).toHaveAttribute("data-at", "25");
    await expectMainButton(page, "New game");
    expect(await sidewaysScroll(page)).toBe(0);
  }
});

for (const form of FORMS) {
  test.describe(form, () => {
    test("two people play a whole game by keyboard alone at 360 px, with no sideways scroll", async ({ setUp }) => {
      const { page } = await setUp(form, { viewport: PHONE.viewport, settings: { board: "garden" } });
      await tabTo(page, nameField(page, 0));
      await page.keyboard.type("Mary Ann");
      await tabTo(page, page.getByRole("group", { name: "Player 2" }).getByRole("radio", { checked: true }));
      await page.keyboard.press("ArrowRight");
      await expect(nameField(page, 1)).toBeVisible();
      expect(await sidewaysScroll(page)).toBe(0);
      await tabTo(page, button(page, /^Start/));
      await page.keyboard.press("Enter");

      await expect(players(page)).toHaveText([/Mary Ann/, /Frog/]);
      await expect(entries(page)).toHaveCount(0);
      expect(await sidewaysScroll(page)).toBe(0);
      const seat = await playToTheEnd(page);
      await expect(piece(page, seat)).toHaveAttribute("data-at", "64");
      expect(await sidewaysScroll(page)).toBe(0);

      await tabTo(page, button(page, /^New game/));
      await page.keyboard.press("Space");
      await expect(nameField(page, 0)).toHaveValue("Mary Ann");
    });

    test("four players go in order, each with a colour, and one must be human", async ({ setUp }) => {
      const game = await setUp(form);
      const { page } = game;
      const kind = (seat, name) => page.getByRole("group", { name: `Player ${seat + 1}` }).getByRole("radio", { name });
      await expectMainButton(page, "Start");
      await kind(0, "Computer").click();
      await expect(page.getByText("At least one person must play.")).toBeVisible();
      await expect(kind(0, "Here")).toBeChecked();
      await radio(page, "4").check();
      await kind(2, "Here").check();
      await kind(0, "Computer").check();
      await nameField(page, 2).fill("Ada");
      await game.load(2, 3);
      await start(page);

      await expectMainButton(page, "Roll");
      await expect(players(page)).toHaveText([/Robot/, /Bolt/, /Ada/, /Gizmo/]);
      await expect(players(page).nth(2)).toHaveAttribute("aria-current", "true");
      const paint = (all) => all.map((element) => getComputedStyle(element).backgroundColor);
      const [first, second, current, fourth] = await players(page).evaluateAll(paint);
      expect([first, second, fourth]).not.toContain(current);
      expect(new Set(await players(page).locator(".progress i").evaluateAll(paint)).size).toBe(4);

      await game.load(5, 2, 1, 5);
      await roll(page);
      await expect.poll(async () => (await logOf(page)).map(([, seat]) => seat)).toEqual([0, 1, 2, 3, 0, 1]);
    });

    test("the screen shows squares, progress, wins and a log in plain words, and an exact roll ends the game", async ({
      setUp,
    }) => {
      const game = await setUp(form, { settings: { board: SHORT_BOARD }, seats: TWO_HUMANS });
      const { page } = game;
      await typeNames(page, "Ada", "Ben");
      await start(page);
      await rollFaces(game, 3, 5, 6, 6);
      await expect(players(page)).toHaveText([
        /Ada.*Square 20.*won in this room: 0/,
        /Ben.*Square 5.*won in this room: 0/,
      ]);
      const share = (bar) => bar.firstElementChild.getBoundingClientRect().width / bar.getBoundingClientRect().width;
      await expect.poll(() => players(page).first().locator(".progress").evaluate(share)).toBeCloseTo(20 / 25, 1);

      await page.reload();
      await expect(entries(page)).toHaveText([
        "Ada rolled 3 and climbed from 3 to 14.",
        "Ben rolled 5 and moved to 5.",
        "Ada rolled 6 and moved to 20.",
        "Ada rolled 6, too many, and stays on 20.",
      ]);
      await rollFaces(game, 5);
      await expect(entry(page, 5)).toHaveAttribute("data-to", "25");
      await expect(winner(page)).toHaveAttribute("data-winner", "0");
      await expect(winner(page)).toContainText("Ada wins!");
      await expect(players(page)).toHaveText([/won in this room: 1/, /won in this room: 0/]);
      await page.keyboard.press("Space");
      await expectMainButton(page, "New game");

      await button(page, "Play again").click();
      await expect(entries(page)).toHaveCount(0);
      await expect(piece(page, 0)).toHaveAttribute("data-at", "0");
      await rollFaces(game, 2);
      expect(await logOf(page)).toEqual([[1, 1, 2, 2]]);
      await expect(players(page).first()).toContainText("won in this room: 1");
    });
  });
}
