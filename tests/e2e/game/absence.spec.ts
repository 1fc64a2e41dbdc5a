import { appendFileSync, cpSync } from "node:fs";
import { join as joinPath } from "node:path";
import { connect } from "../../support/device.ts";
import { BUILT } from "../../support/server.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, entries, entry, fromMenu, openSettings, piece, roll, rollButton, start } from "../support/play.ts";
import { expectNothingHidden, hostRoom, join, notice, player, visit, wireTo } from "../support/rooms.ts";

const SMALL = { viewport: { width: 320, height: 568 } };

/** Ann and Ben on the smallest phones, with Ann to roll. No six comes for a while, so turns alternate. */
async function game(server, device, { hostAt = server.address, guestAt = server.address } = {}) {
  const { host, code } = await hostRoom(device, hostAt, SMALL);
  const guest = await join(device, `${guestAt}/r/${code}`, "Ben", SMALL);
  server.die.load(...Array(12).fill(2));
  await start(host);
  return { host, guest, code };
}

test("a locked phone is counted down for once, played for, and comes back to its seat with no tap", async ({
  server,
  device,
}) => {
  const wire = await wireTo(server.running.port);
  const { host, guest } = await game(server, device, { guestAt: wire.address });
  await roll(host);
  await expect(rollButton(guest)).toBeEnabled();
  wire.cut();
  await expect(notice(guest, "Connection lost")).toBeVisible();
  await expect(rollButton(guest)).toBeDisabled();
  await expect(player(host, "Ben")).toContainText("Away");
  await expect(notice(host, /Waiting for Ben\. The game goes on in \d+/)).toBeVisible();
  for (const page of [host, guest]) await expectNothingHidden(page);

  server.clock.leap(120_000);
  await expect(entry(host, 2)).toContainText("Ben");
  await roll(host);
  await expect(entry(host, 4)).toContainText("Ben");
  await expect(notice(host, "Waiting for Ben")).toHaveCount(0);

  wire.mend();
  await expect(entries(guest)).toHaveCount(4);
  await expect(player(host, "Ben")).not.toContainText("Away");
  await roll(host);
  await roll(guest);
});

test("a guest stands in for an absent host, and a guest's New game or Back changes nothing", async ({
  server,
  device,
}) => {
  const wire = await wireTo(server.running.port);
  const { host, guest } = await game(server, device, { hostAt: wire.address });
  wire.cut();
  await button(guest, "Play for Ann").click();
  await expect(entry(guest, 1)).toContainText("Ann");
  await fromMenu(guest, "Pause");
  await expect(rollButton(guest)).toBeDisabled();
  await expect(button(guest, "Carry on")).toBeVisible();
  await expectNothingHidden(guest);
  wire.mend();
  await expect(button(guest, "Carry on")).toHaveCount(0);
  await button(host, "Carry on").click();
  await roll(guest);

  await fromMenu(guest, "New game");
  await guest.getByRole("dialog").getByRole("button", { name: "New game" }).click();
  await expect(player(host, "Ben")).toContainText("Away");
  await button(guest, /^Resume/).click();
  await expect(player(host, "Ben")).not.toContainText("Away");
  await guest.goBack();
  await expect(player(host, "Ben")).toContainText("Away");
  await expect(entries(host)).toHaveCount(2);
  await expect(rollButton(host)).toBeEnabled();
});

test("a player on a new device gets their seat back when the host agrees, and a stranger does not", async ({
  server,
  device,
}) => {
  const { host, guest, code } = await game(server, device);
  await guest.close();
  const other = await visit(device, `${server.address}/r/${code}`, SMALL);
  await expect(button(other, /That's me/)).toHaveCount(1);
  await expectNothingHidden(other);
  await button(other, "That's me: Ben").click();
  await button(host, /^No$/).click();
  await expect(other.getByText("You were not let in.")).toBeVisible();
  await expect(player(host, "Ben")).toContainText("Away");

  await button(other, "That's me: Ben").click();
  const [number] = /\d{3}/.exec(await notice(other, "Ask the host").innerText());
  await expect(notice(host, `Is that Ben on a new device? It shows ${number}.`)).toBeVisible();
  await expectNothingHidden(host);
  await button(host, "Yes, let them in").click();
  await roll(host);
  await roll(other);
});

test("the host can time the turns of an idle player, rename them and remove them", async ({ server, device }) => {
  const { host, guest } = await game(server, device);
  await roll(host);
  await openSettings(host);
  await host.getByRole("radio", { name: "60 s" }).click();
  await expect(host.getByRole("radio", { name: "60 s" })).toBeChecked();
  await host.keyboard.press("Escape");
  server.clock.leap(60_000);
  await expect(entry(guest, 2)).toContainText("Ben");

  await fromMenu(host, "Players");
  await button(host, "Change Ben").click();
  await host.getByLabel("Name", { exact: true }).fill("Benji");
  await button(host, "Done").click();
  await expect(player(guest, "Benji")).toBeVisible();
  await button(host, "Change Benji").click();
  await button(host, "Remove from the game").click();
  await button(host, "Remove from the game").click();
  await expect(guest.locator(".notice").getByText("The host has removed you from this game.")).toBeVisible();
  await expect(player(guest, "Robot")).toBeVisible();
});

test("open pages carry on through a restart, and reload into their seats after an upgrade", async ({ server, device }, {
  outputDir,
}) => {
  const { host, guest } = await game(server, device);
  const pages = [host, guest];
  const loadedAt = () => Promise.all(pages.map((page) => page.evaluate(() => performance.timeOrigin)));
  const first = await loadedAt();
  await roll(host);
  await server.stop();
  for (const page of pages) await expect(notice(page, "Connection lost")).toBeVisible();
  await server.restart();
  await roll(guest);
  await expect(entries(host)).toHaveCount(2);
  expect(await loadedAt()).toEqual(first);

  cpSync(joinPath(BUILT, "client"), joinPath(outputDir, "client"), { recursive: true });
  appendFileSync(joinPath(outputDir, "client", "index.html"), "<!-- newer -->");
  await Promise.all([...pages.map((page) => page.waitForEvent("load")), server.restart({ built: outputDir })]);
  await roll(host);
  await roll(guest);
  await expect(entries(host)).toHaveCount(4);
});

test("yesterday's game waits for the other player until someone says to go on", async ({ server, device }) => {
  const { host, guest, code } = await game(server, device);
  await roll(host);
  await guest.close();
  await host.goto("about:blank");
  await expect.poll(() => server.running.referee.liveRooms()).toEqual([]);
  server.clock.leap(24 * 3600_000);

  await host.goto(`${server.address}/r/${code}`);
  await expect(notice(host, "Waiting for Ben.")).toBeVisible();
  await expectNothingHidden(host);
  server.clock.leap(3600_000);
  await host.reload();
  await expect(button(host, "Go on without them")).toBeVisible();
  await expect(entries(host)).toHaveCount(1);
  await button(host, "Go on without them").click();
  await expect(entry(host, 2)).toContainText("Ben");
});

test("a tab that was hidden for forty moves shows the present position at once", async ({ server, device }) => {
  const players = await connect(server.url);
  const code = await players.create([{ kind: "human" }, { kind: "human" }], { pace: "calm" });
  await players.command(code, { type: "start" });
  await players.watch(code);
  const page = await visit(device, `${server.address}/r/${code}`);
  await expect(piece(page, 0)).toBeVisible();
  // A headless browser hides no tab, so the page is told that it is hidden.
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: value ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await setHidden(true);
  server.die.load(...Array(40).fill(1));
  for (let moves = 0; moves < 40; moves++) await players.roll(code);
  const { squares, rollNo } = (await players.watch(code)).view;
  expect(rollNo).toBe(40);
  // Playing them all at this pace would take over a minute.
  await expect(entry(page, 40)).toBeAttached();
  await setHidden(false);
  for (const seat of [0, 1]) expect(await piece(page, seat).getAttribute("data-at")).toBe(String(squares[seat]));
  players.close();
});
