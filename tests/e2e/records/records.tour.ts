import { connect } from "../../support/device.ts";
import { button, expect } from "../support/play.ts";
import { type Stop, stopAtDialog } from "../support/tour.ts";

const person = (name: string, character: string) => ({
  key: `name:${name.toLowerCase()}`,
  name,
  named: true,
  character,
  computer: false,
});
const ADA = person("Ada", "fox");
const SARA = person("سارة", "cat");
const [MAX, MAY] = [person("Maximilian Featherstone", "bear"), person("Maximilian Fairweather", "owl")];
const ROBOT = { key: "computer:robot", name: "Robot", named: false, character: "robot", computer: true };

/** The first of each wins. */
const GAMES = [
  [ADA, SARA],
  [SARA, MAY],
  [MAX, ADA],
  [ADA, ROBOT],
  [ROBOT, MAY],
  [MAX, SARA],
  [ADA, MAX],
];

export default async function tour({ server, device }, stop: Stop) {
  const page = await device();
  await page.goto(`${server.address}/#records`);
  await expect(page.getByText(/Finish a game/)).toBeVisible();
  await stop("no records", page);

  const operator = await connect(server.url, { operator: server.running.operatorKey });
  const items = GAMES.map((players, game) => ({
    format: 1,
    gameId: `tour-${game}`,
    at: Date.now() - (GAMES.length - game) * 3_600_000,
    board: { id: "classic", name: "Classic" },
    players,
    winner: 0,
    rolls: 20 + game,
  }));
  await operator.must("everything:import", { part: "results", items });
  operator.close();
  await page.reload();
  await expect(button(page, "Ada")).toBeVisible();
  await stop("records", page);
  await stopAtDialog(stop, "a player's record", page, () => button(page, "Ada").click());
}
