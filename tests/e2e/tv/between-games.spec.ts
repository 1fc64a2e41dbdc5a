import { builtInBoard } from "../../../shared/game/boards.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, roll, rollButton, winner } from "../support/play.ts";
import { hostRoom, join, player, visit } from "../support/rooms.ts";
import { familyGame } from "./family.ts";

const SPRINT = { name: "Sprint", size: 7, snakes: [], ladders: [[3, 49]] };
const inDialog = (page, name) => page.getByRole("dialog").getByRole("button", { name });

async function afterAGame({ server, device }, match: number) {
  const options = { settings: { board: SPRINT }, extras: { match } };
  const { tv, phones } = await familyGame({ server, device }, ["Ann", "Ben"], options);
  server.die.load(3);
  await roll(phones[0]);
  await expect(winner(tv)).toBeVisible();
  return [tv, ...phones];
}

test("between a match's games a seat waits, and the leading phone changes the game", async ({ server, device }) => {
  const [tv, ann, ben] = await afterAGame({ server, device }, 2);
  await button(tv, "New game").click();
  await expect(tv.getByRole("dialog", { name: "End this match?" })).toBeVisible();
  await inDialog(tv, "Keep playing").click();

  await ben.goBack();
  await button(ben, /^Resume/).click();
  await button(ben, "New game").click();
  await expect(ben.getByRole("dialog")).toContainText("your seat waits for you");
  await inDialog(ben, "New game").click();
  await button(ben, /^Resume/).click();
  await expect(winner(ben)).toBeVisible();
  await expect(button(ben, "Change the game")).toHaveCount(0);

  await button(ann, "Change the game").click();
  await ann.getByRole("radio", { name: /Pond/ }).check();
  await inDialog(ann, /^Start/).click();
  await expect(rollButton(tv)).toContainText("Ben's turn");
  await expect(tv.locator("[data-square]")).toHaveCount(builtInBoard("pond").size ** 2);
  await expect(player(tv, "Ann")).toContainText("Wins in this match: 1 of 2");
});

test("a TV shows its code again when a seat is left, and is a lobby once all have gone", async ({ server, device }) => {
  const [tv, ann, ben] = await afterAGame({ server, device }, 0);
  async function leave(phone) {
    await button(phone, "New game").click();
    await inDialog(phone, "New game").click();
  }
  await leave(ben);
  await expect(tv.locator(".qr-code")).toBeVisible();
  const cy = await visit(device, tv.url());
  await button(cy, /^Join/).click();
  await expect(winner(cy)).toContainText("Ben");
  for (const phone of [ann, cy]) await leave(phone);
  await expect(tv.getByText("The first phone to join starts the game.")).toBeVisible();

  const dee = await join(device, tv.url(), "Dee");
  await dee.close();
  await expect(tv.getByText("Away", { exact: true })).toBeVisible();
  await expect(button(tv, /^That's me/)).toHaveCount(0);
});

test("two play without computers, and the host is asked before taking a guest's seat", async ({ server, device }) => {
  const { host } = await hostRoom(device, server.address, { guests: 3 });
  await expect(button(host, /^Start/)).toBeVisible();
  await expect(button(host, "Play without computers")).toHaveCount(0);
  await (await join(device, host.url(), "Ben")).close();
  await button(host, "That's me: Ben").click();
  await expect(host.getByRole("dialog", { name: /Play as .?Ben/ })).toBeVisible();
  await inDialog(host, "That's me").click();
  await expect(button(host, /^That's me/)).toHaveCount(0);
  await button(host, "Play without computers").click();
  await expect(host.locator(".player")).toHaveText([/Ann/, /Ben/]);
});
