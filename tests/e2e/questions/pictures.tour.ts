import { button, rollButton } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";
import { addPicture, drawing, importHouses, startWithSet } from "./picture-steps.ts";

export default async function tour({ server, device }, stop: Stop) {
  const board = { name: "Sprint", size: 5, snakes: [], ladders: [[3, 25]] };
  const page = await device({ preferences: { settings: { pace: "instant", rules: {}, board } } });
  await page.goto(`${server.address}/#questions`);
  await importHouses(page);
  const file = await drawing(page, 1200, 800);
  await addPicture(page, 1, file, "A shape with a pointed top and a door");
  await stop("a set with pictures", page);
  await addPicture(page, 2, file, "A shape with a pointed top and a door");
  await stopAtDialog(stop, "editing a picture", page, () => button(page, "Edit question 1").click());

  await startWithSet(page, `${server.address}/#here`);
  await stop("a picture", page);
  await stopAtDialog(stop, "an enlarged picture", page, () => button(page, /Enlarge/).click());
  await button(page, /^(Boat|Blue)$/).click();
  await button(page, "Go on").waitFor();
  await stop("a missed picture", page);
  await button(page, "Go on").click();
  server.die.load(3);
  await rollButton(page).click();
  await stopAtDialog(stop, "pictures to practise", page, () => button(page, "My answers").click());
  await startWithSet(page, `${server.address}/#teams`);
  await stop("a picture for teams", page);
}
