import {
  button,
  expect,
  fromMenu,
  openSettings,
  playToTheEnd,
  roll,
  rollButton,
  SHORT_BOARD,
  start,
  TWO_HUMANS,
} from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

export default async function tour({ server, device }, stop: Stop) {
  const settings = { board: SHORT_BOARD, pace: "instant", rules: { pick: true } };
  const page = await device({ preferences: { settings, "seats-here": TWO_HUMANS, odds: true } });
  await page.goto(`${server.address}/#here`);
  await start(page);
  server.die.load(2, 2, 3, 5);
  await roll(page);
  await stop("game", page);
  await rollButton(page).click();
  await expect(button(page, /^3:/)).toBeVisible();
  await stop("pick a die", page);
  await stopAtDialog(stop, "menu", page, async () => {
    await openSettings(page);
  });
  for (const item of ["How to play", "Players", "Latest moves", "Keys", "New game"]) {
    await stopAtDialog(stop, item, page, () => fromMenu(page, item));
  }
  await stopAtDialog(stop, "board as a table", page, () => page.keyboard.press("b"));
  await fromMenu(page, "Pause");
  await expect(button(page, "Carry on")).toBeVisible();
  await stop("paused", page);
  await button(page, "Carry on").click();
  await playToTheEnd(page);
  await button(page, "Play again").hover();
  await stop("podium of two", page);
  for (const item of ["Final board", "Records"]) {
    await stopAtDialog(stop, item, page, () => button(page, item).click());
  }
}
