import { expect, PHONE, test } from "../support/fixtures.ts";
import { layoutFaults, untilFitted } from "../support/layout-faults.ts";
import { button, fromMenu, piece, players, rollButton, rollFaces, start, TWO_HUMANS } from "../support/play.ts";

const FOUR = [...TWO_HUMANS, ...TWO_HUMANS];

// 640×360 is 1280×720 at 200% zoom.
const WINDOWS = "320×568 568×320 360×740 740×360 390×664 640×360 600×600 700×760 768×1024 1024×768 1280×720 2560×1440";

function measure() {
  const box = (element) => element.getBoundingClientRect();
  const cells = [...document.querySelectorAll("[data-square]")].map(box);
  const side = Math.max(...cells.map(({ right }) => right)) - Math.min(...cells.map(({ left }) => left));
  const controls = [...document.querySelectorAll(".game-top button, .dice-button")].map(box);
  const others = [...document.querySelectorAll("[data-token], .player")].map(box);
  const { scrollWidth, scrollHeight } = document.documentElement;
  const sideColumn = document.querySelector(".game-side");
  return {
    inView: [...cells, ...controls, ...others].every(
      ({ left, top, right, bottom }) => left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight,
    ),
    scrolls:
      scrollWidth > innerWidth || scrollHeight > innerHeight || sideColumn.scrollHeight > sideColumn.clientHeight,
    large: side >= 0.7 * Math.min(innerWidth, innerHeight),
    touchable: controls.every(({ width, height }) => width >= 44 && height >= 44),
    uncovered: cells.every(({ x, y, width }) =>
      document.elementFromPoint(x + width / 2, y + width / 2).closest(".board"),
    ),
  };
}

test("the whole board and Roll are in view in every window, upright or sideways", async ({ setUp }) => {
  const game = await setUp("hosted", { seats: FOUR, settings: { board: "castle" }, preferences: { odds: true } });
  await start(game.page);
  await rollFaces(game, 1, 2);
  for (const size of WINDOWS.split(" ")) {
    const [width, height] = size.split("×").map(Number);
    await game.page.setViewportSize({ width, height });
    await expect
      .poll(() => game.page.evaluate(measure), { message: size, timeout: 5000 })
      .toEqual({ inView: true, scrolls: false, large: true, touchable: true, uncovered: true });
  }
});

test("at 400% zoom the names and the menu are whole, and the page scrolls only downwards", async ({ setUp }) => {
  const { page } = await setUp("hosted", { seats: FOUR });
  await start(page);
  await page.setViewportSize({ width: 320, height: 180 });
  await expect(button(page, "Menu")).toBeInViewport({ ratio: 1 });
  await expect(rollButton(page)).toBeInViewport({ ratio: 1 });
  const widths = await page.locator(".player .name").evaluateAll((all) => all.map((name) => name.clientWidth));
  expect(Math.min(...widths)).toBeGreaterThan(20);
  expect(await layoutFaults(page)).toEqual([]);
});

test("a title that loses less than a pixel is fitted again", async ({ setUp }) => {
  const { page } = await setUp("hosted");
  await start(page);
  const title = page.locator(".game-title .fitted");
  const textWidth = await title.evaluate((box) => {
    const text = new Range();
    text.selectNodeContents(box.firstChild.firstChild);
    return text.getBoundingClientRect().width;
  });
  for (const spare of [0.05, -0.05]) {
    await title.evaluate((box, width) => box.style.setProperty("width", `${width}px`), textWidth + spare);
    await untilFitted(page);
  }
  expect(await layoutFaults(page)).toEqual([]);
});

test("a notice leaves every player in view on the smallest phone", async ({ setUp }) => {
  const { page } = await setUp("hosted", { seats: FOUR, viewport: { width: 320, height: 568 } });
  await start(page);
  await fromMenu(page, "Pause");
  await expect(button(page, "Carry on")).toBeInViewport({ ratio: 1 });
  for (const card of await players(page).all()) await expect(card).toBeInViewport({ ratio: 0.99 });
});

test("four pieces on one square can all be seen and told apart without colour", async ({ setUp }) => {
  const game = await setUp("hosted", { ...PHONE, seats: FOUR, forcedColors: "active" });
  const { page } = game;
  await start(page);
  await rollFaces(game, 5, 5, 5, 5);

  const square = await page.locator('[data-square="5"]').boundingBox();
  const boxes = await Promise.all([0, 1, 2, 3].map((seat) => piece(page, seat).boundingBox()));
  const centres = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, width }));
  for (const [seat, { x, y, width }] of centres.entries()) {
    expect(width).toBeGreaterThan(square.width * 0.4);
    expect([x > square.x, x < square.x + square.width, y > square.y, y < square.y + square.height]).not.toContain(
      false,
    );
    for (const other of centres.slice(seat + 1))
      expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(width * 0.8);
  }
  // The bodies are alike, so it is the heads that must differ.
  const outlines = await page
    .locator("[data-token] .portrait")
    .evaluateAll((all) => all.map((svg) => svg.querySelector("g[transform] path").getAttribute("d")));
  expect(new Set(outlines).size).toBe(4);
  const borders = await page
    .locator(".player")
    .evaluateAll((all) => all.map((card) => getComputedStyle(card).borderStyle));
  expect(borders).toEqual(["solid", "dotted", "dotted", "dotted"]);
});
