import { connect } from "../../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, playToTheEnd, SHORT_BOARD, start } from "../support/play.ts";
import { hostRoom, join, notice, visit } from "../support/rooms.ts";

test("the host stays in the room in its set-up and the editor, after a reload too", async ({ server, device }) => {
  const { host, code } = await hostRoom(device, server.address, { guests: 2 });
  const guest = await connect(server.url);
  await guest.command(code, { type: "sit", name: "Ben" });
  const hostIsHere = () => expect.poll(async () => (await guest.watch(code)).presence.standIn).toBe(null);
  const editor = button(host, "Make or print a board");

  await button(host, "Change the game").click();
  await host.reload();
  await editor.click();
  await expect(host).toHaveURL(`${server.address}/r/${code}#boards`);
  await host.reload();
  await expect(button(host, /^Print/)).toBeVisible();
  await hostIsHere();
  await button(host, "Back").click();
  await expect(editor).toBeVisible();
  await hostIsHere();
  await host.goBack();
  await expect(button(host, "Change Ben")).toBeVisible();
  await expect(host).toHaveURL(`${server.address}/r/${code}`);
});

test("a guest's Back asks before it frees their seat, as does New game after a win; a reload keeps it", async ({
  server,
  device,
}) => {
  const { host, code } = await hostRoom(device, server.address, { settings: { board: SHORT_BOARD } });
  const link = `${server.address}/r/${code}`;
  const guest = await join(device, link, "Ben");
  await guest.reload();
  await expect(button(guest, "Change Ben")).toBeVisible();
  await button(guest, "Change Ben").click();
  await button(guest, "Close").click();
  await button(guest, "Back").click();
  await button(guest, "Cancel").click();
  await expect(button(host, "Change Ben")).toBeVisible();
  await guest.goBack();
  await button(guest, "Leave this seat").click();
  await expect(host.getByText("Free seat", { exact: true })).toBeVisible();

  await button(guest, /^Join/).click();
  await expect(button(host, "Change Ben")).toBeVisible();
  await start(host);
  await playToTheEnd(host, guest);
  await button(guest, "New game").click();
  await guest.getByRole("dialog").getByRole("button", { name: "New game" }).click();
  const watcher = await connect(server.url);
  await expect.poll(async () => (await watcher.watch(code)).view.seats[1].kind).toBe("open");
});

test("the host's room is on Home to reopen or close, and is offered only while someone is in it", async ({
  server,
  device,
}) => {
  const phone = await visit(device, server.address);
  const { host, code } = await hostRoom(device, server.address);
  await expect(button(phone, /^Join/)).toBeVisible();
  await button(host, "Back").click();
  await expect(button(phone, /^Join/)).toHaveCount(0);
  await button(host, /^Reopen/).click();
  await button(phone, /^Join/).click();
  await expect(button(host, /^Change Frog/)).toBeVisible();

  await button(host, "Back").click();
  await button(host, `Close room ${code}`).click();
  await button(host, "Close the room").click();
  await expect(notice(phone, "This game was closed.")).toBeVisible();
  await expect(phone.getByText("Check the letters")).toHaveCount(0);
  await expect(button(host, /^Reopen/)).toHaveCount(0);
});

test("a typed Rana and an unnamed frog differ in Spanish, and long names differ when cut", async ({
  server,
  device,
}) => {
  const host = await connect(server.url);
  const names = ["Rana", "", "Maximiliana Featherstone Adams", "Maximiliana Featherstone Brown"];
  const characters = ["fox", "frog", "owl", "cat"];
  const code = await host.create(names.map((name, seat) => ({ kind: "human", name, character: characters[seat] })));
  const page = await visit(device, `${server.address}/r/${code}`, {
    locale: "es",
    viewport: { width: 320, height: 568 },
  });
  await expect(page.locator(".seat .name")).toHaveText(["Rana", "Rana 2", ...names.slice(2)]);
  const hiddenWidth = (text) =>
    page
      .locator(".seat")
      .getByText(text, { exact: true })
      .first()
      .evaluate((each) => each.scrollWidth - each.clientWidth);
  expect(await hiddenWidth("Maximiliana Featherstone")).toBeGreaterThan(0);
  expect([await hiddenWidth("Adams"), await hiddenWidth("Brown")]).toEqual([0, 0]);
  await host.command(code, { type: "start" });
  await expect(page.locator(".player").nth(1)).toContainText("Rana 2");
});

test("a TV takes no seat, and the first phone chooses its own counting and starts", async ({ server, device }) => {
  const tv = await device();
  await tv.goto(server.address);
  await button(tv, /^Play on a TV/).click();
  await button(tv, /^Start/).click();
  await expect(tv.getByText("The first phone to join starts the game.")).toBeVisible();
  expect((await tv.locator(".qr-code").boundingBox()).height).toBeGreaterThan(720 * 0.4);

  const [ben, cleo] = [await join(device, tv.url(), "Ben"), await join(device, tv.url(), "Cleo")];
  for (const page of [tv, cleo])
    await expect(page.getByText("Ben starts the game when everyone is here.")).toBeVisible();
  await button(ben, "Change Ben").click();
  await ben.getByRole("checkbox", { name: "Counts the squares" }).click();
  const watcher = await connect(server.url);
  const seats = async () => (await watcher.watch(tv.url().split("/").pop())).view.seats;
  await expect.poll(async () => (await seats()).slice(0, 2).map(({ counting }) => counting)).toEqual([true, undefined]);
  await ben.keyboard.press("Escape");
  await button(ben, /^Start/).click();
  await button(ben, "Yes, let's play").click();
  await expect(tv.locator("[data-token]")).toHaveCount(4);
  await expect(tv.locator(".qr-code")).toHaveCount(0);
});
