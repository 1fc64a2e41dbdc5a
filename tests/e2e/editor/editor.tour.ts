import { button, fromMore } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const page = await device();
  await page.goto(server.address);
  await fromMore(page, "Make or print a board");
  await stopAtDialog(stop, "surprise", page, () => button(page, "Surprise me").click());
  await button(page, "Import").click();
  await page
    .getByLabel("Or type or paste")
    .fill("Made by Class 4\nName: Attic\nSnakes: 16-6, 87-24\nLadders: 4-45, 51-92");
  await stop("import", page);
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await stop("import preview", page);
  await button(page, "Keep it").click();
  await stop("editor", page);
  for (const tool of ["World", "Print"]) await stopAtDialog(stop, tool, page, () => button(page, tool).click());
}
