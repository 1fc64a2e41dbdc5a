import { PNG } from "pngjs";
import { BOARDS } from "../../../shared/game/boards.ts";
import { connect } from "../../support/device.ts";
import { PHONE } from "../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { piece, roll, start, TWO_HUMANS } from "../support/play.ts";

async function open(device, server, board, before = async (_) => {}) {
  const preferences = { settings: { board, pace: "instant", rules: {} }, "seats-here": TWO_HUMANS };
  const page = await device({ ...PHONE, deviceScaleFactor: 2, preferences });
  await before(page);
  await page.goto(`${server.address}/#here`);
  await start(page);
  return page;
}

/** The contrast between the lightest and the darkest pixel of a rectangle. */
function contrastIn({ data, width }, { left, top, right, bottom }) {
  const lights = [];
  for (let y = Math.round(top * 2); y < bottom * 2; y++) {
    for (let x = Math.round(left * 2); x < right * 2; x++) {
      const [r, g, b] = [0, 1, 2].map((channel) => (data[(y * width + x) * 4 + channel] / 255) ** 2.2);
      lights.push(0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
    }
  }
  return Math.max(...lights) / Math.min(...lights);
}

for (const world of ["castle", "space"]) {
  test(`every number of a 12×12 board stands out from the ${world} world on a phone`, async ({ device, server }) => {
    const page = await open(device, server, { name: "Bare", size: 12, snakes: [], ladders: [[1, 100]], world });
    await expect(page.locator(".board-field .board-scene")).toHaveCSS("background-image", /svg/);
    const boxes = await page
      .locator(".board-numbers text")
      .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().toJSON()));
    const picture = PNG.sync.read(await page.screenshot());
    expect(boxes).toHaveLength(144);
    expect(Math.min(...boxes.map((box) => contrastIn(picture, box)))).toBeGreaterThan(7);
  });
}

test("in every world, no square's scene has the contrast of the jumps and pieces on it", async ({ device, server }) => {
  test.slow();
  const [host, page] = [await connect(server.url), await device({ ...PHONE, deviceScaleFactor: 2 })];
  for (const { id } of BOARDS) {
    const board = { name: "Bare", size: 5, snakes: [], ladders: [[2, 9]], world: id };
    const code = await host.create(TWO_HUMANS, { board });
    await host.command(code, { type: "start" });
    await page.goto(`${server.address}/r/${code}`);
    await expect(page.locator(".board-field .board-scene")).toHaveCSS("background-image", /svg/);
    const boxes = await page.locator("[data-square]").evaluateAll((all) => {
      for (const drawn of document.querySelectorAll(".board-cells ~ *, .board-overlay, .board-sprites")) drawn.remove();
      return all.slice(0, -1).map((cell) => {
        const { left, top, right, bottom } = cell.getBoundingClientRect();
        return { left: left + 6, top: top + 6, right: right - 6, bottom: bottom - 6 };
      });
    });
    const picture = PNG.sync.read(await page.screenshot());
    expect.soft(Math.max(...boxes.map((box) => contrastIn(picture, box))), id).toBeLessThan(2.5);
  }
});

test("a board whose world cannot be fetched is drawn plain, and plays", async ({ device, server }) => {
  const refused = [];
  const page = await open(device, server, "garden", (page) =>
    page.route(/assets\/garden-/, (route) => refused.push(route.abort())),
  );
  await expect(page.locator(".board-waiting")).toHaveCount(0);
  expect(refused.length).toBeGreaterThan(0);
  await expect(page.locator(".board .board-jumps")).toBeVisible();
  server.die.load(1);
  await roll(page);
  await expect(piece(page, 0)).toHaveAttribute("data-at", "34");
});
