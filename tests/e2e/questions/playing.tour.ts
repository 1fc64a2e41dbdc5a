import { button, rollButton, SHORT_BOARD } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";
import { addSet, PASSAGE, panel, REASONS, SEVENS, shownProduct, typeAnswer } from "./steps.ts";

export default async function tour({ server, device }, stop: Stop) {
  const topics = [SEVENS, { kind: "sums", topic: "dots", upTo: 20 }, undefined];
  const settings = { pace: "instant", rules: {}, board: { ...SHORT_BOARD, ladders: [[3, 23]] } };
  const seats = topics.map((topic) => ({ kind: "human", topic }));
  const page = await device({ preferences: { settings, "seats-here": seats } });
  async function goOnAndRoll(...faces) {
    await button(page, "Go on").click();
    server.die.load(...faces);
    await rollButton(page).click();
  }

  await page.goto(`${server.address}/#here`);
  await addSet(page, `Question\tCorrect\tWrong\tWrong\tWrong\n"${PASSAGE}"\t${REASONS.join("\t")}`);
  await stop("choosing a set", page);
  await button(page, /^Start/).click();
  await panel(page).waitFor();
  await stop("a sum", page);
  await typeAnswer(page, 11);
  await stop("a wrong sum", page);
  await goOnAndRoll(3);
  await page.locator(".dots").waitFor();
  await stop("dots", page);
  await typeAnswer(page, 99);
  await goOnAndRoll(1);
  await button(page, REASONS[1]).waitFor();
  await stop("a passage", page);
  await button(page, REASONS[1]).click();
  await button(page, "Go on").waitFor();
  await stop("a wrong option", page);
  await goOnAndRoll(1);
  await typeAnswer(page, await shownProduct(page));
  await stop("a right sum", page);
  await goOnAndRoll(2, 1);
  await page
    .locator(".game-action")
    .getByRole("button", { name: /^\D*2\b/ })
    .click();
  await stopAtDialog(stop, "practice", page, () => button(page, "My answers").click());
}
