import { newLesson, pupilOn } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { button, piece, roll, SHORT_BOARD, winner } from "../support/play.ts";
import { visit } from "../support/rooms.ts";

test("a tablet that changes table hears of nobody leaving, and its story begins where its piece stood", async ({
  server,
  device,
}) => {
  const operator = await connect(server.url, { operator: server.running.operatorKey });
  const board = { ...SHORT_BOARD, ladders: [[7, 25]] };
  const { code, send } = await newLesson(operator, { questions: null, board });
  const tablet = await visit(device, `${server.address}/r/${code}`);
  async function type(name: string) {
    await tablet.getByRole("textbox").fill(name);
    await tablet.keyboard.press("Enter");
  }
  await type("Ann");
  await button(tablet, /^Add someone/).waitFor();
  const others = [];
  for (const name of ["Ben", "Cy", "Dev"]) others.push(await pupilOn(await connect(server.url), code, name));
  await send("start");
  server.die.load(5);
  await roll(tablet);
  await others[0].table();
  await expect(tablet.locator(".announcements")).toContainText("Ben has joined.");

  await button(tablet, "Who is on this device").click();
  await button(tablet, /^Add someone/).click();
  await type("Eve");
  await expect(tablet.locator(".player")).toContainText(["Ann", "Eve"]);
  expect(await tablet.locator(".announcements").textContent()).not.toMatch(/left|is back/);
  await tablet.reload();
  await expect(piece(tablet, 0)).toHaveAttribute("data-at", "5");

  server.die.load(2);
  await roll(tablet);
  await expect(winner(tablet)).toBeVisible();
  await button(tablet, /story/i).press("Enter");
  await tablet.getByRole("slider").press("Home");
  await tablet.waitForTimeout(500);
  await expect(tablet.getByRole("dialog").locator('[data-token="0"]')).toHaveAttribute("data-at", "5");
  await expect(tablet.getByText("Everyone is at the start.")).toBeHidden();
  for (const each of [operator, ...others.map(({ device }) => device)]) each.close();
});
