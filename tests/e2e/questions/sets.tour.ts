import { button } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";
import { dialog, PASSAGE, paste, QUIZ, REASONS } from "./steps.ts";

export default async function tour({ server, device }, stop: Stop) {
  const page = await device();
  await page.goto(`${server.address}/#questions`);
  await button(page, "Paste or open a file").click();
  await stop("import", page);
  await paste(page, "Capital of Peru?,Lima,Quito,1\nLegs on a spider?,Six,Eight,2");
  await button(page, "Use reading 1").waitFor();
  await stop("import in doubt", page);
  await paste(page, `${QUIZ}\n"${PASSAGE}",${REASONS.slice(0, 3)}\nDays in a week?,7,,`);
  await page.getByLabel("Name of the set").fill("Week 3: maps and animals");
  await stop("preview", page);
  await button(page, "Add 4 questions").click();
  await dialog(page).waitFor({ state: "detached" });
  await stop("a set", page);
  await stopAtDialog(stop, "a question", page, () => button(page, "Edit question 3").click());
  await button(page, "Back").click();
  await stop("sets", page);
}
