import { readFileSync } from "node:fs";
import { button, expect } from "../support/play.ts";
import type { Stop } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const page = await device({ preferences: { operator: server.running.operatorKey } });
  const load = (buffer: Buffer) =>
    page.getByLabel("Load a file").setInputFiles({ name: "saved.json", mimeType: "application/json", buffer });
  await page.goto(`${server.address}/#everything`);
  await expect(page.getByText("Lesson reports")).toBeVisible();
  await stop("save everything", page);

  await load(Buffer.from("Snakes: 16-6"));
  await expect(page.getByText(/Nothing has changed/)).toBeVisible();
  await stop("a file refused", page);

  await load(readFileSync("tests/fixtures/everything-1.json"));
  await expect(page.getByText("Added:")).toBeVisible();
  await button(page, "Save everything").click();
  await expect(page.getByText(/Saved in your downloads/)).toBeVisible();
  await stop("loaded and saved", page);
}
