import { connect } from "../../support/device.ts";
import { expect, fromMore } from "../support/play.ts";
import type { Stop } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const { operatorKey } = server.running;
  const host = await connect(server.url, { operator: operatorKey });
  const people = ["Ann", "Maximiliana Wolfeschlegel"].map((name) => ({ kind: "human", name }));
  for (const board of ["classic", "castle"]) {
    const code = await host.create([...people, { kind: "computer" }], { board });
    await host.command(code, { type: "start" });
    await host.roll(code);
  }
  await host.create([people[0], { kind: "open" }]);
  host.close();

  const page = await device();
  await page.goto(`${server.address}/#operator=${operatorKey}`);
  await fromMore(page, "All rooms");
  await expect(page.locator("[data-room]")).toHaveCount(3);
  await stop("all rooms", page);
}
