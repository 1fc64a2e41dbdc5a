import { button, radio } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const page = await device();
  await page.goto(`${server.address}/#here`);
  await radio(page, /Picture Book/).waitFor();
  await stop("set-up", page);
  await page.goto(`${server.address}/#invite`);
  await page.getByRole("checkbox", { name: /^Little ones/ }).check();
  for (const fold of await page.locator(".setup-extras > details > summary").all()) await fold.click();
  for (const choice of ["10 minutes", "Sums"]) await radio(page, choice).check();
  await stop("set-up with everything", page);
  await stopAtDialog(stop, "characters", page, () => button(page, /change character/).click());
}
