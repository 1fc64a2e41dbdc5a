import { expect, test } from "../support/fixtures.ts";
import { button, fromMore, more, roll, savedGames, start, TWO_HUMANS } from "../support/play.ts";

test("a device keeps its game, but not the operator's key, when its storage is erased or the port changes", async ({
  server,
  device,
}) => {
  const page = await device({ preferences: { "seats-here": TWO_HUMANS } });
  await page.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await button(page, /^Play here/).click();
  await start(page);
  const expectGame = async (address) => {
    await page.goto(address);
    await expect(savedGames(page)).toHaveCount(1);
    await expect(button(page, "All rooms")).toHaveCount(0);
  };
  await page.evaluate(() => localStorage.clear());
  await expectGame(server.address);
  await server.restart({ port: 0 });
  await expectGame(server.address.replace(/\d+$/, server.running.port));
});

test("a private link with a letter missing keeps the good key, and says so", async ({ server, device }) => {
  const page = await device();
  const link = `${server.address}/#operator=${server.running.operatorKey}`;
  await page.goto(link);
  await expect(button(page, /^Run a lesson/)).toBeVisible();
  for (const missing of [1, 5]) {
    await page.goto("about:blank");
    await page.goto(link.slice(0, -missing));
    await expect(page.getByText("That private link is incomplete")).toBeVisible();
    await expect(button(page, /^Run a lesson/)).toBeVisible();
    expect(page.url()).toBe(`${server.address}/`);
  }
});

test("where a WebSocket's handshake hangs, the game is played by polling", async ({ server, device }) => {
  const page = await device({ preferences: { "seats-here": TWO_HUMANS, settings: { pace: "instant" } } });
  await page.routeWebSocket(/socket\.io/, () => new Promise(() => {}));
  const polled = page.waitForRequest(/transport=polling.*sid=/);
  await page.goto(`${server.address}/#here`);
  await polled;
  await start(page);
  await roll(page);
});

test("the operator, and nobody else, stops the server from the home screen", async ({ server, device }) => {
  const stopped = new Promise((onStop) => void server.restart({ onStop })).then(server.stop);
  const [guest, page] = [await device(), await device()];
  await guest.goto(server.address);
  await page.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await fromMore(page, "Stop hosting");
  await more(guest);
  await expect(button(guest, "Stop hosting")).toHaveCount(0);
  await page.getByRole("dialog").getByRole("button", { name: "Stop hosting" }).click();
  await stopped;
  await expect(page.getByText("Hosting has stopped")).toBeVisible();
});
