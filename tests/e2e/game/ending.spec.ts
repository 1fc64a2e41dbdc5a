import { connect } from "../../support/device.ts";
import { expect, PHONE, test } from "../support/fixtures.ts";
import {
  button,
  entry,
  fromMenu,
  piece,
  roll,
  rollButton,
  rollFaces,
  SHORT_BOARD,
  start,
  TWO_HUMANS,
  winner,
} from "../support/play.ts";
import { hostRoom, join, notice, visit } from "../support/rooms.ts";

test("taps that go on after the last roll dismiss nothing, wherever they land", async ({ setUp }) => {
  const game = await setUp("single file", { ...PHONE, seats: TWO_HUMANS, settings: { board: SHORT_BOARD } });
  const { page } = game;
  await start(page);
  await rollFaces(game, 3, 1, 6, 5);
  for (let round = 0; round < 3; round++) {
    for (const name of ["Play again", "New game", "Final board"]) {
      const { x, y } = await button(page, name).boundingBox();
      await page.mouse.click(x + 20, y + 20, { delay: 300 });
    }
  }
  await expect(winner(page)).toContainText("Fox wins!");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await button(page, "Final board").tap();
  await expect(piece(page.getByRole("dialog"), 0)).toHaveAttribute("data-at", "25");
  await page.keyboard.press("Escape");
  await button(page, "Records").tap();
  await expect(page.getByRole("dialog")).toContainText("1 won · 0 lost");
});

test("the ending and the story keep the names that played, and the story outlasts a rematch", async ({
  server,
  device,
}) => {
  const { host } = await hostRoom(device, server.address, { settings: { board: SHORT_BOARD } });
  const guest = await join(device, host.url(), "Ben");
  await start(host);
  server.die.load(3, 1, 6, 5);
  for (const page of [host, guest, host, host]) await roll(page);
  await button(host, "Records").click();
  await button(host, "Change Ann").click();
  await host.getByRole("textbox").fill("Zed");
  await host.keyboard.press("Enter");
  await expect(button(host, "Change Zed")).toBeVisible();
  await expect(host.getByRole("dialog")).toHaveCount(1);
  await host.keyboard.press("Escape");
  await expect(host.getByRole("dialog")).toHaveCount(0);
  await expect(winner(host).getByRole("heading")).toHaveText("Ann wins!");
  await expect(entry(host, 1)).toContainText("Ann rolled 3");

  await button(guest, "The game's story").tap();
  await expect(guest.getByRole("slider")).toBeVisible();
  await button(host, "Play again").click();
  await expect(winner(guest)).toHaveCount(0);
  await expect(guest.getByRole("dialog")).toContainText("The ladder on 3 took Ann");
  await guest.keyboard.press("Escape");
  await fromMenu(guest, "The last game's story");
  await expect(guest.getByRole("slider")).toHaveAttribute("max", "4");
});

test("the story's lines keep their legend's colours after a computer has taken a seat over", async ({
  server,
  device,
}) => {
  const [ann, ben] = [await connect(server.url), await connect(server.url)];
  const code = await ann.create([{ kind: "human" }, { kind: "open" }], { board: SHORT_BOARD, rules: {} });
  await ben.command(code, { type: "sit" });
  await ann.command(code, { type: "start" });
  server.die.load(3, 1, 6, 5);
  for (const player of [ann, ben]) await player.roll(code);
  await ann.command(code, { type: "remove", seat: 1 });
  for (const player of [ann, ann]) await player.roll(code);

  const page = await visit(device, `${server.address}/r/${code}`);
  const colours = (part) =>
    page.locator(`${part} .chart-line`).evaluateAll((lines) => lines.map((line) => line.getAttribute("stroke")));
  await button(page, "The game's story").tap();
  for (const [key, name] of [
    ["Home", "Frog"],
    ["End", "Robot"],
  ]) {
    await page.getByRole("slider").press(key);
    await expect(page.locator(".legend")).toContainText(name);
    expect(await colours(".chart")).toEqual(await colours(".legend"));
  }
});

test("a long game's story shows its progress, and says how it treats the clock", async ({ setUp }) => {
  const settings = { board: SHORT_BOARD, rules: { bump: true } };
  const { page, load } = await setUp("hosted", { settings });
  await start(page);
  await fromMenu(page, "Last round");
  await load(1, ...Array(300).fill(6), 5);
  await rollButton(page).click();
  const progress = page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await Promise.all([progress, button(page, "The game's story").click()]);
  await expect(page.getByRole("slider")).toHaveAttribute("max", "302");
  await expect(page.getByRole("dialog")).toContainText("with no clock");
});

test("at 10,000 rolls the page says that the game is too long", async ({ setUp }) => {
  const { page, load } = await setUp("hosted", { settings: { board: SHORT_BOARD } });
  await start(page);
  await load(1, ...Array(9998).fill(6), 5);
  await rollButton(page).click();
  await expect(notice(page, "This game is too long")).toBeVisible({ timeout: 100_000 });
  await expect(rollButton(page)).toBeDisabled();
});
