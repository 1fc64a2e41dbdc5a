import { button, expect, roll, SHORT_BOARD, winner } from "../support/play.ts";
import type { Stop } from "../support/tour.ts";
import { familyGame } from "./family.ts";

export default async function tour({ server, device }, stop: Stop) {
  const names = ["Ann", "Grandpa Bartholomew", "Cy", "Wilhelmina"];
  const options = { settings: { board: SHORT_BOARD }, extras: { match: 2, timeLimit: 600 } };
  const { tv, phones } = await familyGame({ server, device }, names, options);
  async function play(...turns) {
    for (const [seat, face] of turns) {
      server.die.load(face);
      await roll(phones[seat]);
    }
  }
  await play([0, 3], [1, 3], [2, 6], [2, 1], [3, 4], [0, 3]);
  await stop("TV", tv);
  await stop("controller", phones[1]);
  await button(phones[1], "Show the board").click();
  await stop("controller with the board", phones[1]);
  await play([1, 6], [1, 5]);
  await expect(winner(tv)).toBeVisible();
  await button(phones[0], "Next game").hover();
  await stop("podium of four", phones[0]);
  await button(phones[0], "Change the game").click();
  await expect(button(phones[0], /^Start/)).toBeVisible();
  await stop("next game's choice", phones[0]);
  for (const phone of phones) await phone.close();
  await expect(tv.locator(".qr-code")).toBeVisible();
  await stop("deserted TV", tv);
}
