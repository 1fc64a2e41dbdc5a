import { button, radio } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const page = await device();
  await page.goto(`${server.address}/#invite`);
  await radio(page, "Pick a die").click();
  await page.getByText("House rules and more").click();
  await stop("set-up", page);
  await stopAtDialog(stop, "characters", page, () => button(page, /change character/).click());
}
