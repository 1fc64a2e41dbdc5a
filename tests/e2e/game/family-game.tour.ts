import { button, expect, fromMenu, roll, rollButton, start } from "../support/play.ts";
import type { Stop } from "../support/tour.ts";
import { answer, question, SEVENS } from "./asking.ts";

const SEATS = [
  { kind: "human", name: "Wolfeschlegelstein" },
  { kind: "human", name: "Mary Ann the Younger" },
  { kind: "human", name: "Mary Ann the Elder" },
  { kind: "computer" },
];

export default async function tour({ server, device }, stop: Stop) {
  const settings = { counting: true, board: "pirates", pace: "instant", rules: { start: "six" } };
  const page = await device({
    preferences: { settings, "chose-rules": true, "seats-here": SEATS, "extras-here": SEVENS },
  });
  await page.goto(`${server.address}/#here`);
  await start(page);
  await expect(question(page)).toBeVisible();
  await stop("a question", page);
  await answer(page, { wrongly: true });
  server.die.load(6, 4);
  await roll(page);
  await fromMenu(page, "Last round");
  await stop("long names", page);
  await rollButton(page).click();
  for (let step = 0; step < 2; step++) await button(page, "Count").press("Space");
  await stop("counting", page);
}
