import { connect } from "../../support/device.ts";
import { expect, PHONE, test } from "../support/fixtures.ts";
import { button, fromMenu, savedGames, start, TWO_HUMANS } from "../support/play.ts";
import { visit } from "../support/rooms.ts";

test("a seated player's Home follows their game as it starts and is deleted", { tag: "@quick" }, async ({
  server,
  device,
}) => {
  const [host, guest] = [await connect(server.url), await connect(server.url)];
  const code = await host.create([{ kind: "human" }, { kind: "open" }]);
  await host.watch(code);
  await guest.command(code, { type: "sit" });
  const page = await visit(device, server.address, {
    preferences: { token: guest.token },
    viewport: { width: 320, height: 568 },
  });
  await expect(button(page, /^Play here/)).toBeVisible();
  await host.command(code, { type: "start" });
  await expect(savedGames(page)).toBeInViewport({ ratio: 1 });
  await expect(button(page, /^Watch/)).toHaveCount(0);
  await host.command(code, { type: "delete" });
  await expect(savedGames(page)).toHaveCount(0);
});

test("of 500 saved games, Home draws those in view, and more on the way down", async ({ setUp }) => {
  const { page } = await setUp("single file", { seats: TWO_HUMANS, ...PHONE });
  await start(page);
  await fromMenu(page, "Home");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.startsWith("snakes:game:"));
    const saved = JSON.parse(localStorage[key]);
    for (let count = 1; count < 500; count++) {
      const code = `X${count}`;
      localStorage[`snakes:game:${code}`] = JSON.stringify({ ...saved, room: { ...saved.room, code, gameId: code } });
    }
  });
  await page.reload();
  await expect(savedGames(page).nth(1)).toBeVisible();
  expect(await savedGames(page).count()).toBeLessThan(20);
  await expect(async () => {
    await page.keyboard.press("End");
    expect(await savedGames(page).count()).toBeGreaterThan(20);
  }).toPass({ intervals: [100] });
});

test("a whole link in the code box, and an address that is nearly right, open the room", { tag: "@quick" }, async ({
  server,
  device,
}) => {
  const host = await connect(server.url);
  const code = await host.create([{ kind: "human" }, { kind: "open" }], { listed: false });
  const page = await visit(device, server.address);
  await page.getByLabel("Room code").fill(`${server.url}/r/${code}`);
  await page.keyboard.press("Enter");
  await expect(button(page, /^Join/)).toBeVisible();
  for (const path of [`/r/${code}/`, `/R/${code}`, `/${code.toLowerCase()}`]) {
    await page.goto(server.address + path);
    await expect(button(page, /^Join/)).toBeVisible();
    await expect(page).toHaveURL(`${server.address}/r/${code}`);
  }
});

test("Home has a way out of full screen, and shows sound as off while every device is muted", async ({
  server,
  setUp,
}) => {
  const { page } = await setUp("hosted", { seats: TWO_HUMANS });
  await start(page);
  await button(page, "Full screen").click();
  await fromMenu(page, "Home");
  await expect(button(page, /^Play here/)).toBeVisible();
  await button(page, "Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);

  const operator = await connect(server.url, { operator: server.running.operatorKey });
  await operator.must("operator:mute", { muted: true });
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await savedGames(page).click();
  await expect(button(page, "Menu")).toBeVisible();
  await button(page, "Sound").click();
  await expect(page.getByText("Sound is turned off on every device.")).toBeVisible();
  await operator.must("operator:mute", { muted: false });
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
});
