import { button, expect, radio } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const [host, guest] = [await device(), await device()];
  await host.goto(`${server.address}/#invite`);
  await radio(host, "Pick a die").click();
  await button(host, /^Start/).click();
  await host.getByText(/No other device/).click();
  await stop("host's lobby", host);

  await guest.goto(`${server.address}/r/NOPE`);
  await expect(guest.getByRole("alert")).toBeVisible();
  await stop("wrong code", guest);
  await guest.goto(host.url());
  await expect(button(guest, /^Join/)).toBeVisible();
  await stop("join", guest);
  await button(guest, /^Join/).click();
  await stopAtDialog(stop, "seat", guest, () => button(guest, /^Change Frog/).click());
  await stop("guest's lobby", guest);
}
