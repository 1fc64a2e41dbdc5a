import { button, fromMenu, playToTheEnd, roll, SHORT_BOARD, start, TWO_HUMANS } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const settings = { board: SHORT_BOARD, pace: "instant", rules: { pick: true } };
  const page = await device({ preferences: { settings, "seats-here": TWO_HUMANS, odds: true } });
  await page.goto(`${server.address}/#here`);
  await start(page);
  server.die.load(2, 2, 3, 5);
  await roll(page);
  await stopAtDialog(stop, "Are the dice fair?", page, () => fromMenu(page, "Are the dice fair?"));
  await playToTheEnd(page);
  await stopAtDialog(stop, "story", page, () => button(page, "The game's story").click());
}
