import { button, expect, fromMenu, radio, start } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const [host, guest, newcomer] = [await device(), await device(), await device()];
  await host.goto(`${server.address}/#invite`);
  await radio(host, "Pick a die").click();
  await button(host, /^Start/).click();
  await host.waitForURL(/\/r\//);
  await guest.goto(host.url());
  await button(guest, /^Join/).click();
  await expect(button(host, /^Change Frog/)).toBeVisible();
  await start(host);
  await stopAtDialog(stop, "invitation", host, () => fromMenu(host, "Invite"));

  await guest.goto(server.address);
  await newcomer.goto(host.url());
  await expect(button(newcomer, /That's me/)).toBeVisible();
  await stop("watching", newcomer);
  await button(newcomer, /That's me/).click();
  await expect(button(host, /let them in/)).toBeVisible();
  await stop("claim", host);
  await guest.goto(`${host.url()}#big`);
  await expect(guest.getByRole("img", { name: /^QR code/ })).toBeVisible();
  await stop("big screen", guest);
}
