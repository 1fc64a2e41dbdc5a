import { button, expect, playToTheEnd, SHORT_BOARD, start, TWO_HUMANS } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const settings = { board: SHORT_BOARD, pace: "instant", rules: {} };
  const page = await device({ preferences: { settings, "seats-here": TWO_HUMANS } });
  await page.goto(`${server.address}/#here`);
  await start(page);
  server.die.load(3, 1, 6, 5);
  await playToTheEnd(page);
  await page.goto(`${server.address}/#records`);
  await expect(button(page, "Fox")).toBeVisible();
  await stop("records", page);
  await stopAtDialog(stop, "a player's record", page, () => button(page, "Fox").click());
}
