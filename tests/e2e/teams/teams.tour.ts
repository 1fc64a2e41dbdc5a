import { button, expect, rollButton, SHORT_BOARD, winner } from "../support/play.ts";
import type { Stop } from "../support/tour.ts";
import { asking, LONG, question, SHORT, startTeams } from "./steps.ts";

export default async function tour({ server, device }, stop: Stop) {
  const page = await device({ preferences: asking([LONG], { board: { ...SHORT_BOARD, ladders: [[3, 25]] } }) });
  await page.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await button(page, /^Run a lesson/).press("Enter");
  await expect(button(page, /^One screen/)).toBeVisible();
  await stop("what the class has", page);
  await button(page, /^One screen/).press("Enter");
  await expect(button(page, /^Start/)).toBeVisible();
  await stop("teams set-up", page);
  await button(page, /^Start/).press("Enter");
  await expect(question(page)).toBeVisible();
  await stop("long question", page);
  await button(page, "Reveal").press("Enter");
  await button(page, "Fox").press("Enter");
  await stop("marking", page);
  await button(page, "To the dice").press("Enter");
  await expect(button(page, "Change the marks")).toBeVisible();
  await stop("teams' board", page);
  server.die.load(3, 4);
  await rollButton(page).press("Enter");
  await expect(page.getByText("Other die")).toBeVisible();
  await stop("teams' dice", page);
  await page.keyboard.press("PageDown");
  await expect(winner(page)).toBeVisible();
  await stop("teams' podium", page);
  await button(page, "Report").press("Enter");
  await expect(button(page, "Print")).toBeVisible();
  await stop("teams' report", page);

  const short = await device({ preferences: asking([SHORT]) });
  await startTeams(short, `${server.address}/`);
  await stop("one-word question", short);

  const sums = await device();
  await startTeams(sums, `${server.address}/`);
  await button(sums, "Reveal").press("Enter");
  await expect(button(sums, "Fox")).toBeVisible();
  await stop("revealed sum", sums);
}
