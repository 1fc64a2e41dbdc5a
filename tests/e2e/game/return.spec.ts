import { expect, test } from "../support/fixtures.ts";
import { button, entry, fromMenu, roll, start } from "../support/play.ts";
import { hostRoom, join, notice } from "../support/rooms.ts";

test("a phone that comes back after 28 rolls finds the log open, and is told that it was played for", async ({
  server,
  device,
}) => {
  const { host } = await hostRoom(device, server.address, {
    settings: { board: { name: "Flat", size: 10, snakes: [], ladders: [] } },
  });
  const phone = await join(device, host.url(), "Ben");
  await start(host);
  server.die.load(...Array(32).fill(2));
  for (const page of [host, phone]) await roll(page);
  await phone.goto("about:blank");
  await roll(host);
  await expect(notice(host, "Waiting for Ben")).toBeVisible();
  server.clock.leap(20_000);
  for (let turns = 1; turns < 14; turns++) await roll(host);
  await expect(entry(host, 30)).toBeAttached();

  await phone.goto(host.url());
  await expect(notice(phone, "While you were away, the game rolled for you 14 times.")).toBeVisible();
  await expect(phone.getByRole("list", { name: "Latest moves" }).getByRole("listitem")).toHaveCount(28);
  await roll(host);
  await roll(phone);
  await expect(notice(phone, "While you were away")).toHaveCount(0);

  await fromMenu(host, "Players");
  await button(host, "Change Ben").click();
  await button(host, "Remove from the game").click();
  await host
    .getByRole("dialog", { name: "Remove Ben?" })
    .getByRole("button", { name: /^Remove/ })
    .click();
  await expect(host.locator(".player").last()).toContainText("Robot");
  await expect(entry(host, 32)).toContainText("Ben rolled 2");
});
