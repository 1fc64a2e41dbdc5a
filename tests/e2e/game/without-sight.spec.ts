import { expect, test } from "../support/fixtures.ts";
import {
  button,
  entries,
  fromMenu,
  roll,
  rollButton,
  rollFaces,
  SHORT_BOARD,
  start,
  TWO_HUMANS,
} from "../support/play.ts";
import { hostRoom, join } from "../support/rooms.ts";

/** Keeps what a screen reader would say: whatever is added to a live region, and a heading that takes the focus. */
function listen() {
  window.heard = [];
  window.focusWasLost = false;
  const LIVE = "[aria-live], [role=log], [role=status], [role=alert]";
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      if (!(target.closest ? target : target.parentElement)?.closest(LIVE)) continue;
      for (const node of type === "characterData" ? [target] : addedNodes) window.heard.push(node.textContent);
    }
    setTimeout(() => {
      window.focusWasLost ||= document.querySelector("[role=log]") !== null && document.activeElement === document.body;
    });
  }).observe(document, { childList: true, characterData: true, subtree: true });
  addEventListener("focusin", ({ target }) => target.matches("h1, h2") && window.heard.push(target.textContent));
}

/** Waits for the next thing said that matches. */
function ear(page) {
  let next = 0;
  return async (wanted: RegExp) => {
    const found = await page.waitForFunction(
      ([from, source]) => {
        const index = window.heard.findIndex((text, at) => at >= from && new RegExp(source).test(text));
        return index >= 0 && { index, text: window.heard[index] };
      },
      [next, wanted.source],
    );
    const { index, text } = await found.jsonValue();
    next = index + 1;
    return text;
  };
}

test("a blind player plays a whole game by keyboard from the announcements alone", async ({ setUp }) => {
  const { page } = await setUp("hosted", { settings: { board: SHORT_BOARD, pace: "fast" }, before: listen });
  const hear = ear(page);
  await hear(/Set up a game/);
  while (!/^Start/.test(await page.evaluate(() => document.activeElement.textContent)))
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");

  while (!/wins!/.test(await hear(/^Your turn|^Again|wins!/))) await page.keyboard.press("Space");

  const heard = await page.evaluate(() => window.heard);
  const moves = heard.filter((text) => / rolled /.test(text));
  const rolls = Number(await entries(page).last().getAttribute("data-roll"));
  expect(moves).toHaveLength(rolls);
  expect(moves.slice(-5)).toEqual((await entries(page).allTextContents()).slice(-5));
  const turns = heard.filter((text) => /turn|again/i.test(text) && !moves.includes(text));
  expect(turns).toHaveLength(rolls);
  expect(heard.filter((text) => /wins!/.test(text))).toHaveLength(1);
  expect(await page.evaluate(() => window.focusWasLost)).toBe(false);
});

test("the win is announced wherever the focus is", async ({ server, device }) => {
  const { host } = await hostRoom(device, server.address, { guests: 2, settings: { board: SHORT_BOARD } });
  const [asker, reader] = [await join(device, host.url(), "Ben"), await join(device, host.url(), "Cy")];
  await start(host);
  await button(asker, "Where am I?").focus();
  await fromMenu(reader, "How to play");
  for (const page of [asker, reader]) await page.evaluate(listen);
  server.die.load(6, 6, 6, 6, 1);
  for (let rolls = 0; rolls < 5; rolls++) await roll(host);
  for (const page of [asker, reader]) expect(await ear(page)(/wins/)).toBe("Ann wins!");
});

test("after the menu is opened and closed by keyboard, Space rolls", async ({ setUp }) => {
  const { page } = await setUp("single file", { seats: TWO_HUMANS });
  await start(page);
  await button(page, "Menu").press("Enter");
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(rollButton(page)).toBeFocused();
  await page.keyboard.press("Space");
  await expect(entries(page)).toHaveCount(1);
});

test("keys and buttons say where I am, where everyone is and what lies ahead", async ({ setUp }) => {
  const game = await setUp("single file", { seats: TWO_HUMANS, before: listen });
  const { page } = game;
  await start(page);
  await rollFaces(game, 4, 2);
  const hear = ear(page);

  const questions = [
    ["w", "Where am I?", "Fox is on 14, with 86 to go."],
    ["e", "Where is everyone?", "Fox is on 14, with 86 to go. Frog is on 2, with 98 to go."],
    ["a", "What is ahead?", "1: To 15. 2: Snake, 16 to 6. 3: To 17. 4: To 18. 5: To 19. 6: To 20."],
  ];
  for (const [key, name, answer] of questions) {
    await page.keyboard.press(key);
    expect(await hear(/to go|Snake,/)).toBe(answer);
    await button(page, name).press("Enter");
    expect(await hear(/to go|Snake,/)).toBe(answer);
  }

  await rollButton(page).press("b");
  const rows = page.getByRole("table").getByRole("row");
  await expect(rows).toHaveCount(10);
  await expect(rows.last().getByRole("cell").first()).toHaveText("1 ladder to 38");
  await expect(rows.nth(8).getByRole("cell").nth(4)).toHaveText("16 snake to 6");
  await expect(rows.nth(8).getByRole("cell").nth(6)).toHaveText("14 Fox");
  await page.keyboard.press("Escape");
  await expect(rollButton(page)).toBeFocused();

  await page.keyboard.press("?");
  const keys = page.getByRole("dialog", { name: "Keys" });
  await expect(keys.getByRole("term")).toHaveText(["Space", "W", "E", "A", "B", "H", "O", "M", "F", "?"]);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Tab");
  await expect(keys.getByRole("button", { name: "Close" })).toBeFocused();
  await keys.getByLabel("Use letter keys").uncheck();
  await page.keyboard.press("Escape");
  await page.keyboard.press("m");
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
});
