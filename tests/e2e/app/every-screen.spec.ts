import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.ts";
import { sidewaysScroll } from "../support/play.ts";
import { findTours } from "../support/tour.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const SMALLEST = { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };

/** A board's squares are as large as the board lets them be, and each can be reached by other means. */
function smallTargets() {
  return [...document.querySelectorAll("button, a[href], input, select, textarea, summary")]
    .filter((target) => target.checkVisibility() && !target.closest("[role=grid]"))
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML.slice(0, 120));
}

for (const { name, run } of await findTours()) {
  test(`${name}: every screen passes axe, fits 320 px and has 44 px targets`, async ({ server, device }) => {
    await run({ server, device: (options) => device({ ...SMALLEST, ...options }) }, async (screen, page) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA).analyze();
      const found = {
        axe: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
        sideways: await sidewaysScroll(page),
        small: await page.evaluate(smallTargets),
      };
      expect.soft(found, screen).toEqual({ axe: [], sideways: 0, small: [] });
    });
  });
}
