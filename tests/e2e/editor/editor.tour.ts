import { button } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const page = await device();
  await page.goto(server.address);
  await button(page, "Make or print a board").click();
  await stopAtDialog(stop, "surprise", page, () => button(page, "Surprise me").click());
  await stop("editor", page);
  for (const tool of ["Import", "Print"]) await stopAtDialog(stop, tool, page, () => button(page, tool).click());
}
