import { button, expect, start } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const [host, guest] = [await device(), await device()];
  await host.goto(server.address);
  await expect(button(host, /^Play here/)).toBeVisible();
  await stop("home", host);
  await stopAtDialog(stop, "language", host, () => button(host, "Language").click());

  await button(host, /^Host a game/).click();
  await button(host, /^Start/).click();
  await host.waitForURL(/\/r\//);
  await guest.goto(server.address);
  await expect(button(guest, /^Join/)).toBeVisible();
  await stop("home with a room", guest);

  await guest.goto(host.url());
  await button(guest, /^Join/).click();
  await expect(button(host, /^Change Frog/)).toBeVisible();
  await start(host);
  await guest.goto(server.address);
  await expect(button(guest, /^Resume/)).toBeVisible();
  await stop("home with a saved game", guest);
}
