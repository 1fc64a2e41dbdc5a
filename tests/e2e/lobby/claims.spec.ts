import { connect } from "../../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, fromMenu } from "../support/play.ts";
import { hostRoom, join, notice, visit } from "../support/rooms.ts";

/** Ann hosts over the socket. Each other device seats the names that it is given, and the game begins. */
async function gameOf(server, ...namesByDevice: string[][]) {
  const host = await connect(server.url);
  const open = namesByDevice.flat().map(() => ({ kind: "open" }));
  const code = await host.create([{ kind: "human", name: "Ann" }, ...open], { autoRoll: false });
  const guests = [];
  for (const names of namesByDevice) {
    const guest = await connect(server.url);
    for (const name of names) await guest.command(code, { type: "sit", name });
    guests.push(guest);
  }
  await host.command(code, { type: "start" });
  const claims = async () => (await host.watch(code)).presence.claims;
  async function approve() {
    await expect.poll(claims).toHaveLength(1);
    await host.command(code, { type: "approve", claim: (await claims())[0].id });
  }
  return { host, code, guests, claims, approve, link: `${server.address}/r/${code}` };
}

test("a new phone gets back both seats of the one that died, and the old one can ask again", async ({
  server,
  device,
}) => {
  const { guests, approve, link } = await gameOf(server, ["Ben", "Cleo"]);
  const phone = await visit(device, link);
  await button(phone, "That's me: Ben").click();
  await approve();
  await expect(notice(phone, "Does anyone else play on this device?")).toBeVisible();
  await button(phone, "That's me: Cleo").click();
  await approve();
  await expect(button(phone, /That's me/)).toHaveCount(0);

  const old = await visit(device, link, { preferences: { token: guests[0].token } });
  await button(old, "That's me: Ben").click();
  await approve();
  await fromMenu(old, "Players");
  await expect(button(old, "Change Ben")).toBeVisible();
});

test("a stand-in is not offered their own claim, and a wait says who can end it", async ({ server, device }) => {
  const { guests, link } = await gameOf(server, ["Ben"], ["Cleo"]);
  const ben = await visit(device, link, { preferences: { token: guests[0].token } });
  await fromMenu(ben, "Players");
  await button(ben, "That's me: Cleo").click();
  const dialog = ben.getByRole("dialog");
  await expect(dialog.getByText(/The host is away. Whoever runs the server can let number \d+ in/)).toBeVisible();
  await expect(button(ben, "Yes, let them in")).toHaveCount(0);
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await ben.keyboard.press("Escape");

  const phone = await visit(device, link);
  await button(phone, "That's me: Ann").click();
  await expect(notice(phone, "Whoever runs the server")).toBeVisible();
  await button(phone, "Cancel").click();
  await button(phone, "That's me: Cleo").click();
  await expect(notice(phone, /Ask Ben to let number \d+ in/)).toBeVisible();
  await button(ben, "Yes, let them in").dblclick();
  await fromMenu(phone, "Players");
  await expect(button(phone, "Change Cleo")).toBeVisible();
  await expect(ben.locator(".toast p")).toHaveCount(0);
});

test("after a restart a claim is made again, and a dead QR code goes", async ({ server, device }) => {
  const { host, code, guests, link } = await gameOf(server, ["Ben"], ["Cleo"]);
  const ben = await visit(device, link, { preferences: { token: guests[0].token } });
  const phone = await visit(device, link);
  await button(phone, "That's me: Cleo").click();
  await fromMenu(ben, "Players");
  await button(ben, "Change Ben").click();
  await button(ben, "Move to another device").click();
  await expect(ben.locator(".qr-code")).toBeVisible();

  await server.restart();
  await expect(ben.locator(".qr-code")).toHaveCount(0);
  const back = await connect(server.url, { token: host.token });
  await expect.poll(async () => (await back.watch(code)).presence.claims).toMatchObject([{ seat: 2 }]);
  await expect(notice(phone, /Ask the host to let number/)).toBeVisible();
  await expect(phone.locator(".toast p")).toHaveCount(0);
});

test("a removed guest has to ask, and the host hears who comes and goes", async ({ server, device }) => {
  const { host, code } = await hostRoom(device, server.address);
  const guest = await join(device, `${server.address}/r/${code}`, "Ben");
  await expect(host.locator(".announcements")).toContainText("Ben has joined.");
  await button(host, "Change Ben").click();
  await button(host, "Remove from the game").click();
  await button(host, "Remove from the game").click();
  await expect(host.locator(".announcements")).toContainText("Ben has left.");

  await button(guest, /^Join/).click();
  await expect(notice(host, /Ben was removed, and asks to come back/)).toBeVisible();
  await expect(button(host, "Change Ben")).toHaveCount(0);
  await button(host, "Yes, let them in").click();
  await expect(button(guest, "Change Ben")).toBeVisible();
});
