import { button, expect } from "../support/play.ts";
import type { Stop } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const page = await device();
  await page.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await button(page, "All rooms").click();
  await button(page, "Make eight rooms").click();
  await stop("make rooms", page);
  await page.getByRole("dialog").getByRole("button", { name: "Make eight rooms" }).click();
  await expect(page.getByRole("img", { name: /^QR code/ })).toHaveCount(8);
  await stop("QR cards", page);
  await button(page, "Back").click();
  await expect(button(page, "Pause all")).toBeVisible();
  await stop("all rooms", page);
}
