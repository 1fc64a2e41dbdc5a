import { connect } from "../../support/device.ts";
import { button, codeOf, expect } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

const SUMS = { kind: "sums", topic: "times", tables: [7, 8] };

export default async function tour({ server, device }, stop: Stop) {
  const [host, guest] = [await device(), await device()];
  await host.goto(`${server.address}/#invite`);
  await button(host, /^Start/).click();
  await expect(host.locator(".qr-code")).toBeVisible();
  await stop("host's lobby", host);
  await host.getByText(/No other device/).click();
  await stop("connection help", host);

  await guest.goto(`${server.address}/r/NOPE`);
  await expect(guest.getByRole("alert")).toBeVisible();
  await stop("wrong code", guest);
  await guest.goto(host.url());
  await expect(button(guest, /^Join/)).toBeVisible();
  await stop("join", guest);
  await button(guest, /^Join/).click();
  await expect(button(guest, /^Change Frog/)).toBeVisible();
  const others = await connect(server.url);
  for (const name of ["Maximiliana Featherstone Adams", "Maximiliana Featherstone Brown"]) {
    await others.command(codeOf(host), { type: "sit", name });
  }
  await expect(button(guest, /^That's me.*Brown/)).toBeVisible();
  await stop("guest's lobby", guest);

  const open = { kind: "open" };
  const code = await others.create([open, open, open, open], { tv: true, match: 2, questions: SUMS });
  const tv = await device({ preferences: { token: others.token } });
  await tv.goto(`${server.address}/r/${code}`);
  await guest.goto(tv.url());
  await button(guest, /^Join/).click();
  await expect(tv.getByText(/^Frog starts the game/)).toBeVisible();
  await stop("lobby on a TV", tv);
  await stop("lobby beside a TV", guest);
  await stopAtDialog(stop, "seat", guest, () => button(guest, /^Change Frog/).click());
  others.close();
}
