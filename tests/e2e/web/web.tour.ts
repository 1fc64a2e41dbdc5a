import { button, expect } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const page = await device();
  await page.goto(server.address);
  await expect(button(page, /^Play here/)).toBeVisible();
  await page.evaluate(() => window.iosPlace.set("tab"));
  await stopAtDialog(stop, "add to the Home Screen", page, () => button(page, "Add to Home Screen").click());
  await stop("an iPhone's tab", page);
  await page.evaluate(() => window.iosPlace.set("app"));
  await expect(button(page, "Load that file")).toBeVisible();
  await stop("new on the Home Screen", page);
}
