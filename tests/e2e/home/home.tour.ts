import { connect } from "../../support/device.ts";
import { button, expect, more } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

const LONG_NAMES = ["Maximiliana Featherstone Adams", "Maximiliana Featherstone Brown"];

export default async function tour({ server, device }, stop: Stop) {
  const [owner, stranger] = [await connect(server.url), await connect(server.url)];
  const page = await device({ preferences: { token: owner.token } });
  await page.goto(server.address);
  await expect(button(page, /^Play here/)).toBeVisible();
  await stop("home", page);
  await stopAtDialog(stop, "language", page, () => button(page, "Language").click());
  await more(page);
  await stopAtDialog(stop, "download", page, () => button(page, /^Download/).click());

  const operator = await device();
  await operator.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await expect(button(operator, /^Run a lesson/)).toBeVisible();
  await more(operator);
  await stop("operator's home", operator);

  await owner.create([{ kind: "human" }, { kind: "open" }]);
  const game = await owner.create([...LONG_NAMES.map((name) => ({ kind: "human", name })), { kind: "computer" }]);
  await owner.command(game, { type: "start" });
  await expect(button(page, /^Resume/)).toBeVisible();
  await stop("home with a saved game", page);
  await stopAtDialog(stop, "close a room", page, () => button(page, /^Close room/).click());

  await stranger.watch(await stranger.create([{ kind: "human", name: "Ann" }, { kind: "open" }]));
  await expect(button(page, /^Join/)).toBeVisible();
  await stop("home with a room", page);
  owner.close();
  stranger.close();
}
