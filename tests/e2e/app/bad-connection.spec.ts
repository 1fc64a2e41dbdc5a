import { connect } from "../../support/device.ts";
import { hostRoom, visit } from "../support/rooms.ts";
import { expect, PHONE, test } from "../support/fixtures.ts";
import {
  button,
  codeOf,
  entries,
  fromMenu,
  radio,
  rollButton,
  rollFaces,
  SHORT_BOARD,
  start,
  TWO_HUMANS,
  winner,
} from "../support/play.ts";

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
  const watcher = await connect(server.url);
  expect((await watcher.must("rooms:watch")).map(({ code }) => code)).toEqual([codeOf(host)]);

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

test("a slow answer does not pull a player back from where they have gone", async ({ server, device }) => {
  const page = await device();
  const line = await badLine(page);
  await page.goto(server.address);
  await button(page, /^Host a game/).click();
  await line.swallow("room:create", () => button(page, /^Start/).click());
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

test("a seat's dialog goes with its player, and the big screen adds no step to Back", async ({ server, device }) => {
  const page = await visit(device, server.address);
  await button(page, /^Host a game/).click();
  await button(page, /^Start/).click();
  await page.waitForURL(/\/r\//);
  const guest = await connect(server.url);
  const makeWayFor = async (name) => {
    await guest.command(codeOf(page), { type: "leave" });
    await expect(button(page, /^Change (Ben|Cleo)/)).toHaveCount(0);
    await guest.command(codeOf(page), { type: "sit", name });
    await expect(button(page, `Change ${name}`)).toBeVisible();
  };
  await guest.command(codeOf(page), { type: "sit", name: "Ben" });

  const dialogsCode = new Promise((hold) => page.route(/seat-dialog.*\.js$/, hold));
  await button(page, "Change Ben").click();
  const stillOnItsWay = await dialogsCode;
  await makeWayFor("Cleo");
  await stillOnItsWay.continue();
  await page.evaluate(`import(${JSON.stringify(stillOnItsWay.request().url())}).then(() => null)`);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Change Cleo").click();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await makeWayFor("Dev");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  guest.close();

  for (const pressed of ["true", "false"]) {
    await button(page, "Big screen").click();
    await expect(button(page, "Big screen")).toHaveAttribute("aria-pressed", pressed);
  }
  await button(page, "Back").click();
  await expect(button(page, /^Host a game/)).toBeVisible();
});

test("a double tap stays off what its first half brought, and no title or lost download spoils a game", async ({
  setUp,
}) => {
  const settings = { board: SHORT_BOARD };
  const game = await setUp("hosted", { viewport: PHONE.viewport, seats: TWO_HUMANS, settings });
  const { page } = game;
  await start(page);
  await button(page, "Menu").dblclick({ delay: 100 });
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.route(/assets\/fairness/, (route) => route.abort());
  await button(page, "Are the dice fair?").click();
  await expect(page.getByText("There is no connection just now.")).toBeVisible();

  await rollFaces(game, 3, 1, 6);
  await game.load(5);
  const { x, y, width, height } = await rollButton(page).boundingBox();
  await page.mouse.click(x + width / 4, y + height * 0.6);
  await expect(winner(page)).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await fromMenu(page, "Players");
  await page.keyboard.press("Escape");
  await expect(entries(page)).toHaveCount(4);

  await button(page, "Play again").click();
  await rollFaces(game, 3, 1, 6);
  await button(page, "Menu").click();
  await page.getByRole("checkbox", { name: /^Counting/ }).check();
  await page.keyboard.press("Escape");
  await game.load(5);
  await rollButton(page).click();
  await expect(button(page, "Count")).toBeVisible();
  expect(await page.title()).toMatch(/^Your turn!/);
});

/** Safari 14 gives a clicked control no focus, and scrolls to whatever a script focuses. */
function likeOldSafari() {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function () {
    focus.call(this);
  };
  const blur = () => document.activeElement.blur();
  addEventListener("click", blur, true);
}

test("in an old Safari, a choice low on the page leaves the page where it is", async ({ setUp }) => {
  const { page } = await setUp("hosted", { ...PHONE, before: likeOldSafari });
  await radio(page, "Paws").check();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(radio(page, "Paws")).toBeInViewport();
});

test("a double click on Delete board deletes one board", async ({ server, device }) => {
  const kept = (name) => [`board:${name}`, { format: 1, changedAt: 1, board: { ...SHORT_BOARD, name } }];
  const preferences = Object.fromEntries(["Attic", "Barn", "Cave"].map(kept));
  const page = await device({ preferences, viewport: { width: 1280, height: 1000 } });
  await page.goto(`${server.address}/#boards`);
  await button(page, "Delete board").dblclick({ delay: 100 });
  await expect(page.getByRole("group", { name: "My boards" }).getByRole("radio")).toHaveCount(2);
});
