import { expect, PHONE, test } from "../support/fixtures.ts";
import { button, entries, openSettings, piece, rings, roll, rollButton, start } from "../support/play.ts";
import { hostRoom, join, notice } from "../support/rooms.ts";
import { senses } from "./senses.ts";

/** Near the corner, where a neighbour's drawing could get in the way. */
async function tapSquare(page, square: number) {
  const { x, y, width, height } = await page.locator(`[data-square="${square}"]`).boundingBox();
  await page.touchscreen.tap(x + width * 0.12, y + height * 0.88);
}

test("a child counts on in the squares' numbers, with a hint after a miss, and their sister just rolls", async ({
  setUp,
}) => {
  const seats = [{ kind: "human" }, { kind: "human", counting: false }];
  const { page, load } = await setUp("hosted", {
    ...PHONE,
    seats,
    settings: { counting: true },
    preferences: { voice: true },
    before: senses,
  });
  const said = () => page.evaluate(() => window.said.splice(0).map((text) => text.replace("offline: ", "")));
  await start(page);
  await load(5, 2, 3);
  await rollButton(page).tap();
  await expect(page.getByRole("status")).toHaveText("Count 5, and tap that square");
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("Count 5, and tap that square");
  await expect(rings(page)).toHaveCount(0);

  await tapSquare(page, 7);
  await expect(rings(page)).toHaveText(["1", "2", "3", "4", "5"]);
  await expect(piece(page, 0)).toHaveAttribute("data-at", "0");
  await expect(entries(page)).toHaveCount(0);
  await tapSquare(page, 5);
  await expect(piece(page, 0)).toHaveAttribute("data-at", "5");
  await roll(page);
  await expect(piece(page, 1)).toHaveAttribute("data-at", "2");

  await page.keyboard.press("Space");
  await expect.poll(said).toContain("Count on 3 from 5, and tap that square");
  await tapSquare(page, 6);
  await button(page, "Count").press("Space");
  await expect(page.locator(".announcements p").last()).toHaveText("7");
  await tapSquare(page, 6);
  await expect(rings(page)).toHaveText(["6", "7"]);
  await expect(button(page, "Count")).toContainText("6, 7…");
  await tapSquare(page, 8);
  await expect(piece(page, 0)).toHaveAttribute("data-at", "8");
  expect((await said()).slice(0, 4)).toEqual(["6", "7", "6", "8"]);
});

test("a turn timer shows its countdown to a child who is still counting, and the screen then follows", async ({
  server,
  device,
}) => {
  const { host } = await hostRoom(device, server.address, { settings: { turnTimer: 15 } });
  const child = await join(device, host.url(), "Ben");
  await start(host);
  await openSettings(child);
  await child.getByRole("checkbox", { name: "Counting for Ben" }).click();
  await child.keyboard.press("Escape");
  server.die.load(2, 6, 2);
  await roll(host);
  await rollButton(child).tap();
  await expect(notice(child, "The game goes on in")).toBeVisible();
  await expect(button(child, "Count")).toBeVisible();
  server.clock.leap(10_000);
  await expect(piece(child, 1)).toHaveAttribute("data-at", "8");
  await expect(button(child, "Count")).toHaveCount(0);
});
