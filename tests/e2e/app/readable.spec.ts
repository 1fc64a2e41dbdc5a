import { newLesson, pupilOn } from "../../server/lesson/pupils.ts";
import { connect } from "../../support/device.ts";
import { expect, test } from "../support/fixtures.ts";
import { layoutFaults, untilFitted } from "../support/layout-faults.ts";

const NAMES = ["Amara Okonkwo-Baptiste", "Maximiliana", "Dev Patel", "Dev Patel 2"];

async function expectReadable(page, selector: string, leastPx: number) {
  await untilFitted(page);
  const sizes = await page
    .locator(selector)
    .evaluateAll((all) => all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize)));
  expect(sizes.length).toBeGreaterThan(9);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(leastPx);
  expect(await layoutFaults(page)).toEqual([]);
}

test("names that begin alike are spoken whole, and the podium is readable on a small phone", async ({
  server,
  device,
}) => {
  const [host, page] = [await connect(server.url), await device({ reducedMotion: "reduce" })];
  const board = { name: "Short", size: 5, snakes: [], ladders: [[3, 25]] };
  const seats = NAMES.map((name) => ({ kind: "human", name }));
  const code = await host.create(seats, { board, pace: "instant", rules: {} });
  await host.command(code, { type: "start" });
  await page.goto(`${server.address}/r/${code}`);
  await expect(page.locator(".player .name").nth(2)).toMatchAriaSnapshot("- text: Dev Patel");
  server.die.load(3);
  await host.roll(code);
  await expect(page.locator(".podium")).toBeVisible();
  for (const [width, height] of [
    [320, 568],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    await expectReadable(page, ".podium-name .fitted > span, .podium-award > *", 12);
  }
});

test("the projector shows ten pupils' names whole", async ({ server, device }) => {
  const { operatorKey } = server.running;
  const lesson = await newLesson(await connect(server.url, { operator: operatorKey }));
  for (const name of [...NAMES, ...Array(6).fill("Amara Okonkwo")])
    await pupilOn(await connect(server.url), lesson.code, name);
  const page = await device({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  await page.goto(`${server.address}/r/${lesson.code}#operator=${operatorKey}`);
  await expect(page.locator(".name-tag")).toHaveCount(10);
  await expectReadable(page, ".name-tag .fitted > span", 16);
});
