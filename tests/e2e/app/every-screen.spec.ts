import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.ts";
import { layoutFaults } from "../support/layout-faults.ts";
import { findTours, inEveryShape, SIZES, tourServer } from "../support/tour.ts";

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
  test(`${name}: every screen passes axe, has 44 px targets, and is whole at every size in every language`, async ({
    server,
    device,
  }) => {
    test.setTimeout(600_000);
    await server.restart(tourServer());
    await run({ server, device: (options) => device({ ...SMALLEST, ...options }) }, async (screen, page) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA).analyze();
      const found = {
        axe: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),

        small: await page.evaluate(smallTargets),
      };
      const layout = [];
      await inEveryShape(page, SIZES, ["en", "es", "hi", "ur"], async (language, size) => {
        layout.push(...(await layoutFaults(page)).map((fault) => `${language} ${size}: ${fault}`));
      });
      expect.soft({ ...found, layout }, screen).toEqual({ axe: [], small: [], layout: [] });
    });
  });
}
