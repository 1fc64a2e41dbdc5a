import { connect } from "../../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, fromMenu, rollButton, start } from "../support/play.ts";
import { hostRoom, visit } from "../support/rooms.ts";

test("a room keeps the screen on: by a video on plain HTTP, and by a lock where there is one", async ({
  server,
  device,
}) => {
  const { host, code } = await hostRoom(device, server.address);
  const isPlaying = (video) => !video.paused && video.videoWidth > 0;
  await expect.poll(() => host.locator("video").evaluate(isPlaying)).toBe(true);
  await button(host, "Back").click();
  await expect(host.locator("video")).toHaveCount(0);

  const laptop = await device();
  await laptop.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const held = () => laptop.evaluate(() => window.locks.size);
  await laptop.goto(`${server.url}/r/${code}`);
  await button(laptop, /^Join/).click();
  await expect.poll(held).toBe(1);
  await button(laptop, "Back").click();
  await button(laptop, "Leave this seat").click();
  await expect.poll(held).toBe(0);
});

test("an iPhone plays an unmuted file after a tap, and rewinds it without looping", async ({ server, device }) => {
  const code = await (await connect(server.url)).create([{ kind: "human" }, { kind: "open" }]);
  const page = await device();
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await page.goto(`${server.address}/r/${code}`);
  await button(page, /^Join/).click();
  const afterRewind = await page.locator("video").evaluate(async (video) => {
    await new Promise((done) => video.addEventListener("seeked", done));
    const { paused, muted, loop, videoWidth, webkitAudioDecodedByteCount } = video;
    return { paused, muted, loop, videoWidth, hasSound: webkitAudioDecodedByteCount > 0 };
  });
  expect(afterRewind).toEqual({ paused: false, muted: false, loop: false, videoWidth: 16, hasSound: true });
});

test("text that a translator has replaced still changes, and dark mode is declined", async ({ server, device }) => {
  const host = await connect(server.url);
  const code = await host.create([{ kind: "human", name: "Ann" }, { kind: "open" }]);
  await host.watch(code);
  const page = await visit(device, `${server.address}/r/${code}`);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
  await expect(button(page, /^Join/)).toBeVisible();
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
  });
  const ann = page.locator(".seat").first();
  await expect(ann).toHaveText("ANNHOST");
  await host.command(code, { type: "rename", seat: 0, name: "Anna" });
  await expect(ann).toHaveText("AnnaHOST");
  await host.command(code, { type: "sit", name: "Annabel" });
  await expect(page.locator(".seat .name")).toHaveText(["Anna", "Annabel"]);
});

test("a screen whose code could not be fetched comes up when the network is back", async ({ server, device }) => {
  const page = await visit(device, server.address, { allowErrors: true });
  await expect(button(page, "Records")).toBeVisible();
  await page.context().setOffline(true);
  await button(page, "Records").click();
  await expect(page.getByText("Connection lost. Trying again…")).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByRole("heading", { name: "Records" })).toBeVisible();
});

test("code that never loads ends at the error screen, not in endless reloads", async ({ server, device }) => {
  const page = await device({ allowErrors: true });
  await page.route(/assets\/question-sets.*\.js/, (route) => route.abort());
  await page.goto(`${server.address}/#questions`);
  await expect(page.getByText("Oops, something went wrong")).toBeVisible();
});

test("a dialog whose code could not be fetched leaves the game as it is", async ({ setUp }) => {
  const { page } = await setUp("hosted");
  await start(page);
  await page.route(/assets\/fairness/, (route) => route.abort());
  await fromMenu(page, "Are the dice fair?");
  await expect(page.getByText("There is no connection just now.")).toBeVisible();
  await expect(rollButton(page)).toBeVisible();
});
