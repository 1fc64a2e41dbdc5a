import { expect, test } from "../support/fixtures.ts";
import { button, fromMenu, playToTheEnd, roll, SHORT_BOARD, start } from "../support/play.ts";
import { expectNothingHidden, hostRoom, join, player, scan, visit } from "../support/rooms.ts";

test("a phone scans the host's screen, joins with one tap, and plays a whole game", { tag: "@quick" }, async ({
  server,
  device,
}) => {
  const { host, code } = await hostRoom(device, server.address, { settings: { board: SHORT_BOARD } });
  // The host's own page is on a name; the code holds the number.
  const link = await scan(host);
  expect(link).toBe(`${server.url}/r/${code}`);
  const guest = await visit(device, link);
  await button(guest, /^Join/).click();
  await expect(guest.getByText("Waiting for the game to begin")).toBeVisible();
  await start(host);

  await fromMenu(host, "Big screen");
  expect(await scan(host)).toBe(link);
  await expectNothingHidden(host);
  await playToTheEnd(host, guest);
});

test("the lobby offers help while nobody has got through, follows a new address, and offers the others", async ({
  server,
  device,
}) => {
  const { host, code } = await hostRoom(device, server.address);
  await host.getByText("No other device has got through yet").click();
  const firewall = { win32: "Windows Security", darwin: "System Settings" }[process.platform] ?? "ufw";
  for (const tip of ["same Wi-Fi", firewall, `The port is ${server.running.port}`, "Guest and school", "VPN"]) {
    await expect(host.getByText(tip)).toBeVisible();
  }

  await server.restart({ publicUrl: "http://192.168.7.10:4100" });
  await expect.poll(() => scan(host)).toBe(`http://192.168.7.10:4100/r/${code}`);
  await host.getByLabel("Network").selectOption("This computer");
  await expect.poll(() => scan(host)).toBe(`${server.url}/r/${code}`);
});

test("a seat moves to another device by a QR code that works once", async ({ server, device }) => {
  const { host, code } = await hostRoom(device, server.address);
  const old = await join(device, `${server.address}/r/${code}`, "Ben");
  await start(host);
  server.die.load(2, 2);
  await roll(host);
  await fromMenu(old, "Players");
  await button(old, "Change Ben").click();
  await button(old, "Move to another device").click();
  const link = await scan(old);

  // The toast passes, so it is looked for while the other page is still loading.
  const [fresh] = await Promise.all([
    visit(device, link),
    expect(old.getByText("This device no longer has a seat here.")).toBeVisible(),
  ]);
  await roll(fresh);
  expect(fresh.url()).toBe(`${server.url}/r/${code}`);
  await expect(old.locator(".qr-code")).toHaveCount(0);

  await expect(button(old, "That's me: Ben")).toBeVisible();

  // The link is to another address, where this browser is a stranger.
  await old.goto(link);
  await expect(old.getByText("That has run out.")).toBeVisible();
  await expect(button(old, "That's me: Ben")).toHaveCount(0);
  await expect(player(host, "Ben")).not.toContainText("Away");
});
