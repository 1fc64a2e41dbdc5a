import { expect as baseExpect, type Page } from "@playwright/test";

/** Scripts use these steps too, and do not read Playwright's configuration. */
export const expect = baseExpect.configure({ timeout: 20_000 });

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
export const rollButton = (page: Page) => button(page, /^Roll/);
export const winner = (page: Page) => page.locator("[data-winner]");
export const piece = (page: Page, seat: number) => page.locator(`[data-token="${seat}"]`);
export const entries = (page: Page) => page.getByRole("log").locator("[data-roll]");
export const entry = (page: Page, roll: number) => page.getByRole("log").locator(`[data-roll="${roll}"]`);
export const radio = (page: Page, name: string | RegExp) => page.getByRole("radio", { name, exact: true });
export const nameField = (page: Page, seat: number) => page.getByLabel(`Name of player ${seat + 1}`);
export const players = (page: Page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");
export const savedGames = (page: Page) => button(page, /^Resume/);
export const codeOf = (page: Page) => /r\/(\w+)/.exec(page.url())?.[1] as string;

/** Five by five, with one snake and one ladder: a whole game takes a dozen rolls. */
export const SHORT_BOARD = { name: "Short", size: 5, snakes: [[17, 8]], ladders: [[3, 14]] };

export const TWO_HUMANS = [{ kind: "human" }, { kind: "human" }];

export const rings = (page: Page) => page.locator(".board-target:not(.board-badge)");

export const sidewaysScroll = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

export async function typeNames(page: Page, ...names: string[]) {
  for (const [seat, name] of names.entries()) await nameField(page, seat).fill(name);
}

export async function start(page: Page) {
  await button(page, /^Start/).click();
  await expect(rollButton(page)).toBeVisible();
}

export async function fromMenu(page: Page, item: string | RegExp) {
  await button(page, "Menu").click();
  await page.getByRole("dialog").locator("summary", { hasText: "More" }).click();
  await page.getByRole("dialog").getByRole("button", { name: item }).click();
}

export async function openSettings(page: Page) {
  await button(page, "Menu").click();
  await page.getByText("Settings and language").click();
}

export const more = (page: Page) => page.getByRole("button", { name: "More", exact: true }).click();

/** Presses one of the buttons under More, on the home screen. */
export async function fromMore(page: Page, item: string | RegExp) {
  await more(page);
  await button(page, item).click();
}

const shownRolls = (page: Page) =>
  page.evaluate(() => Number([...document.querySelectorAll("[data-roll]")].pop()?.getAttribute("data-roll") ?? 0));

/** Rolls once, and waits until the page has shown that move to its end. */
export async function roll(page: Page) {
  await expect(rollButton(page)).toBeEnabled();
  const before = await shownRolls(page);
  await rollButton(page).click();
  await expect.poll(() => shownRolls(page), { intervals: [10, 20, 50, 100] }).toBeGreaterThan(before);
}

/** Rolls these faces, one after another, on what `setUp` gave. */
export async function rollFaces({ page, load }, ...faces: number[]) {
  await load(...faces);
  for (const _ of faces) await roll(page);
}

/** Each page presses Space whenever it may, until all of them show the winner. Returns the winner's seat. */
export async function playToTheEnd(...pages: Page[]) {
  const winners = await Promise.all(
    pages.map(async (page) => {
      for (;;) {
        const next = await page.waitForFunction(
          () => {
            const seat = document.querySelector("[data-winner]")?.getAttribute("data-winner");
            return seat ? { seat } : document.querySelector(".dice-button[aria-disabled=false]") && {};
          },
          null,
          { timeout: 60_000 },
        );
        const { seat } = await next.jsonValue();
        if (seat) return Number(seat);
        await page.keyboard.press("Space");
      }
    }),
  );
  expect(new Set(winners).size).toBe(1);
  return winners[0];
}
