import { PHONE } from "../support/device.ts";
import { button, fromMenu, radio, roll, start } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";
import { familyGame } from "../tv/family.ts";
import { card, PARTY, playCard, stackHands } from "./cards.ts";

const HANDS = [
  ["banana", "nudge"],
  ["shield", "two"],
  ["step", "two"],
  ["step", "step"],
];

export default async function tour({ server, device }, stop: Stop) {
  const { tv, phones } = await familyGame({ server, device }, ["Ann", "Ben", "Cy"], { settings: PARTY });
  await stackHands(server, tv, HANDS.slice(0, 3));
  server.die.load(2, 5, 4);
  await roll(phones[0]);
  await playCard(phones[1], "Shield");
  for (const phone of phones.slice(1)) await roll(phone);
  await stop("Party on a TV", tv);
  await stop("a controller's hand", phones[0]);
  await card(phones[0], "Banana").click();
  await stop("hiding a banana", phones[0]);

  const preferences = { settings: { pace: "instant" }, "seats-here": Array(4).fill({ kind: "human" }) };
  const page = await device({ ...PHONE, preferences });
  await page.goto(`${server.address}/#here`);
  await radio(page, "Party").check();
  await stop("the Party preset", page);
  await start(page);
  await stackHands(server, page, HANDS);
  server.die.load(2, 4, 4, 1);
  for (const _ of HANDS) await roll(page);
  await stop("a hand", page);
  await card(page, "Nudge").click();
  await radio(page, /^2:/).check();
  await stop("choosing a nudge", page);
  await button(page, "Play card").click();
  await stopAtDialog(stop, "how to play Party", page, async () => {
    await fromMenu(page, "How to play");
    await page.getByText("Banana:").waitFor();
  });
}
