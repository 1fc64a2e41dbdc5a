import { connect } from "../../support/device.ts";
import { expect, PHONE, test } from "../support/fixtures.ts";
import { button, codeOf } from "../support/play.ts";
import { hostRoom } from "../support/rooms.ts";

/** `swallow` lets the next such request reach the server, and keeps all that follows from the page until `drop` or `release`. */
async function badLine(page) {
  let awaited = null;
  let held = null;
  let line = null;
  await page.routeWebSocket(/socket\.io/, (near) => {
    const far = near.connectToServer();
    line = { near, far };
    near.onMessage((message) => {
      if (awaited && message.includes(awaited)) [awaited, held] = [null, []];
      far.send(message);
    });
    far.onMessage((message) => (held ? held.push(message) : near.send(message)));
  });
  return {
    async swallow(request, tap) {
      awaited = request;
      await tap();
      await expect.poll(() => held?.some((message) => message.includes('"ok":true'))).toBe(true);
    },
    release() {
      for (const message of held) line.near.send(message);
      held = null;
    },
    async drop() {
      held = null;
      await Promise.all([line.near.close(), line.far.close()]);
    },
  };
}

test("a second try after a lost answer makes no second room and takes no second seat", async ({ server, device }) => {
  const [host, guest] = [await device(), await device(PHONE)];
  const [hostLine, guestLine] = [await badLine(host), await badLine(guest)];
  await host.goto(`${server.address}/#invite`);
  await hostLine.swallow("room:create", () => button(host, /^Start/).click());
  await hostLine.drop();
  await expect(host.getByText("There is no connection just now.")).toBeVisible();
  await button(host, /^Start/).click();
  await host.waitForURL(/\/r\//);
  const watcher = await connect(server.url, { operator: server.running.operatorKey });
  expect((await watcher.must("operator:rooms")).map(({ code }) => code)).toEqual([codeOf(host)]);

  await guest.goto(host.url());
  await guestLine.swallow('"sit"', () => button(guest, /^Join/).click());
  // Join is tapped again as soon as the refusal shows, before the connection is back.
  await guest.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".toast p")) return;
      observer.disconnect();
      document.querySelector(".page-footer button").click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await guestLine.drop();
  await button(guest, "Change Frog").click();
  await button(guest, "Done").click();
  await expect(guest.getByRole("dialog")).toHaveCount(0);
  expect((await watcher.watch(codeOf(host))).view.seats.filter(({ kind }) => kind === "human")).toHaveLength(2);
  watcher.close();
});

test("a slow answer shows a sign, and does not pull a player back from where they have gone", async ({
  server,
  device,
}) => {
  const page = await device();
  const line = await badLine(page);
  await page.goto(server.address);
  await button(page, /^Host a game/).click();
  await line.swallow("room:create", () => button(page, /^Start/).click());
  await expect(button(page, /^Start/)).toHaveAttribute("aria-busy", "true");
  await button(page, "Back").click();
  await button(page, "Records").click();
  await expect(page.getByRole("heading", { name: "Records" })).toBeVisible();
  line.release();
  await expect(page.getByText("Finish a game")).toBeVisible();
  expect(page.url()).toMatch(/#records$/);
});

test("a used seat link is explained, even when the words arrive after the refusal", async ({ server, device }) => {
  const { code } = await hostRoom(device, server.address);
  const page = await device(PHONE);
  const refused = new Promise((resolve) =>
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => /expired/.test(payload) && resolve())),
  );
  await page.route(/assets\/en-/, (route) => refused.then(() => route.continue()));
  await page.goto(`${server.address}/r/${code}#seat=${"k".repeat(24)}`, { waitUntil: "commit" });
  await expect(page.getByText("That has run out.")).toBeVisible();
});
