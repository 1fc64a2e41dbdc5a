import { expect, type Page } from "@playwright/test";
import {
  button,
  codeOf,
  fromMenu,
  playToTheEnd,
  radio,
  roll,
  rollButton,
  SHORT_BOARD,
  start,
  TWO_HUMANS,
} from "./play.ts";

type Stop = (name: string, page: Page) => Promise<void>;

/** Opens a dialog, stops there, and closes it again. */
async function peek(stop: Stop, name: string, page: Page, open: () => Promise<unknown>) {
  await open();
  await expect(page.getByRole("dialog")).toBeVisible();
  await stop(name, page);
  await page.keyboard.press("Escape");
}

/** Between them these visit every screen and dialog, and call `stop` at each. `device` makes a page. */
export const TOURS = {
  async "setting up and joining"({ server, device }, stop: Stop) {
    const [host, guest] = [await device(), await device()];
    await host.goto(server.address);
    await expect(button(host, /^Play here/)).toBeVisible();
    await stop("home", host);
    await peek(stop, "language", host, () => button(host, "Language").click());
    await button(host, /^Host a game/).click();
    await radio(host, "Pick a die").click();
    await host.getByText("House rules and more").click();
    await stop("set-up", host);
    await peek(stop, "characters", host, () => button(host, /change character/).click());
    await button(host, /^Start/).click();
    await host.getByText(/No other device/).click();
    await stop("host's lobby", host);

    await guest.goto(server.address);
    await expect(button(guest, /^Join/)).toBeVisible();
    await stop("home with a room", guest);
    await guest.goto(`${server.address}/r/NOPE`);
    await expect(guest.getByRole("alert")).toBeVisible();
    await stop("wrong code", guest);
    await guest.goto(host.url());
    await expect(button(guest, /^Join/)).toBeVisible();
    await stop("join", guest);
    await button(guest, /^Join/).click();
    await peek(stop, "seat", guest, () => button(guest, /^Change Frog/).click());
    await stop("guest's lobby", guest);

    await start(host);
    await peek(stop, "invitation", host, () => fromMenu(host, "Invite"));
    await guest.goto(server.address);
    await expect(button(guest, /^Resume/)).toBeVisible();
    await stop("home with a saved game", guest);
    const newcomer = await device();
    await newcomer.goto(host.url());
    await expect(button(newcomer, /That's me/)).toBeVisible();
    await stop("watching", newcomer);
    await button(newcomer, /That's me/).click();
    await expect(button(host, /let them in/)).toBeVisible();
    await stop("claim", host);
    await guest.goto(`${server.address}/r/${codeOf(host)}#big`);
    await expect(guest.getByRole("img", { name: /^QR code/ })).toBeVisible();
    await stop("big screen", guest);
  },

  async "playing and afterwards"({ server, device }, stop: Stop) {
    const settings = { board: SHORT_BOARD, pace: "instant", rules: { pick: true } };
    const page = await device({ preferences: { settings, "seats-here": TWO_HUMANS, odds: true } });
    await page.goto(`${server.address}/#here`);
    await start(page);
    server.die.load(2, 2, 3, 5);
    await roll(page);
    await stop("game", page);
    await rollButton(page).click();
    await expect(button(page, /^3:/)).toBeVisible();
    await stop("pick a die", page);
    await peek(stop, "menu", page, async () => {
      await button(page, "Menu").click();
      await page.getByText("Language and more").click();
    });
    for (const item of ["How to play", "Players", "Keys", "New game", "Are the dice fair?"]) {
      await peek(stop, item, page, () => fromMenu(page, item));
    }
    await peek(stop, "board as a table", page, () => page.keyboard.press("b"));
    await fromMenu(page, "Pause");
    await expect(button(page, "Carry on")).toBeVisible();
    await stop("paused", page);
    await button(page, "Carry on").click();

    await playToTheEnd(page);
    await stop("winner", page);
    await peek(stop, "story", page, () => button(page, "The game's story").click());
    await page.goto(`${server.address}/#records`);
    await expect(button(page, "Fox")).toBeVisible();
    await stop("records", page);
    await peek(stop, "a player's record", page, () => button(page, "Fox").click());
  },

  async "making boards and running a class"({ server, device }, stop: Stop) {
    const page = await device();
    await page.goto(`${server.address}/#operator=${server.running.operatorKey}`);
    await button(page, "Make or print a board").click();
    await peek(stop, "surprise", page, () => button(page, "Surprise me").click());
    await stop("editor", page);
    for (const tool of ["Import", "Print"]) await peek(stop, tool, page, () => button(page, tool).click());

    await button(page, "Back").click();
    await button(page, "All rooms").click();
    await button(page, "Make eight rooms").click();
    await stop("make rooms", page);
    await page.getByRole("dialog").getByRole("button", { name: "Make eight rooms" }).click();
    await expect(page.getByRole("img", { name: /^QR code/ })).toHaveCount(8);
    await stop("QR cards", page);
    await button(page, "Back").click();
    await expect(button(page, "Pause all")).toBeVisible();
    await stop("all rooms", page);
  },
};
