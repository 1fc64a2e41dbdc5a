import { expect, FORMS, test } from "../support/fixtures.ts";
import {
  button,
  entries,
  entry,
  fromMenu,
  openSettings,
  piece,
  radio,
  roll,
  rollButton,
  rollFaces,
  start,
  TWO_HUMANS,
} from "../support/play.ts";

/** Notes where each step of a piece is drawn at its start, middle and end, and tries to roll during it. */
function watchSteps() {
  window.steps = [];
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const squareUnder = (element) => {
    const [x, y] = middleOf(element);
    const cell = [...document.querySelectorAll("[data-square]")].find((each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      return x >= left && x < right && y >= top && y < bottom;
    });
    return Number(cell?.getAttribute("data-square") ?? 0);
  };
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const animation = target.getAnimations().find((each) => each.constructor === Animation);
      const drawnOn = [0, 0.6, 0.999].map((share) => {
        animation.currentTime = share * animation.effect.getTiming().duration;
        return squareUnder(target);
      });
      animation.currentTime = 0;
      const cup = document.querySelector(".dice-button");
      window.steps.push({ at: Number(target.dataset.at), drawnOn, dead: cup.getAttribute("aria-disabled") });
      cup.click();
      cup.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["data-at"] });
}

/** Stops the page's clock and makes its animations endless, so that a move goes on only at `nextStep`. */
function holdTime() {
  const animations = [];
  const running = () => animations.filter(({ playState }) => playState === "running");
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames) {
    animations.push(animate.call(this, frames, 1e6));
    return animations.at(-1);
  };
  window.clock.hold();
  window.nextStep = () => {
    for (const animation of running()) animation.finish();
    window.clock.runNext();
  };
  window.underWay = () => ({ timers: window.clock.pending(), animations: running().length });
}

for (const form of FORMS) {
  test.describe(form, () => {
    test("a piece walks square by square, then visibly climbs or slides, and Roll is dead meanwhile", async ({
      setUp,
    }) => {
      const game = await setUp(form, { settings: { pace: "fast" }, seats: TWO_HUMANS });
      const { page } = game;
      const stepsOf = async (face) => {
        await rollFaces(game, face);
        const steps = await page.evaluate(() => window.steps.splice(0));
        expect(steps.map(({ dead }) => dead)).toEqual(steps.map(() => "true"));
        expect(steps.map(({ drawnOn }) => drawnOn[2])).toEqual(steps.map(({ at }) => at));
        return { squares: steps.map(({ at }) => at), last: steps[steps.length - 1].drawnOn };
      };
      await start(page);
      await rollFaces(game, 6, 2, 4);
      await expect(piece(page, 0)).toHaveAttribute("data-at", "8");
      await expect(piece(page, 1)).toHaveAttribute("data-at", "14");
      await page.evaluate(watchSteps);

      expect((await stepsOf(4)).squares).toEqual([9, 10, 11, 12]);
      const slide = await stepsOf(2);
      expect(slide.squares).toEqual([15, 16, 6]);
      expect(slide.last[0]).toBe(16);
      await stepsOf(1);
      const climb = await stepsOf(3);
      expect(climb.squares).toEqual([7, 8, 9, 31]);
      expect(climb.last[0]).toBe(9);
      expect([9, 31]).not.toContain(climb.last[1]);
      await expect(rollButton(page)).toBeEnabled();
      await expect(entries(page)).toHaveCount(7);
    });

    test("the die tumbles, and a computer takes its turn by itself while Roll is dead", async ({ setUp }) => {
      const { page, load } = await setUp(form, { settings: { pace: "fast" } });
      await start(page);
      await page.evaluate(() => {
        window.seen = new Set();
        new MutationObserver(() => {
          const cup = document.querySelector(".dice-button");
          const turn = document.querySelector("[aria-current] .name").textContent;
          const tumbling = cup.querySelector(".die-tumbling")?.getAnimations({ subtree: true }).length > 0;
          if (tumbling) window.seen.add(`${turn} tumbles`);
          if (turn === "Robot") window.seen.add(`dead: ${cup.getAttribute("aria-disabled")}`);
        }).observe(document.body, { subtree: true, attributes: true });
      });
      await load(2, 3);
      await page.keyboard.press("Space");
      await expect(entry(page, 2)).toHaveText("Robot rolled 3 and moved to 3.");
      await expect(rollButton(page)).toBeEnabled();
      expect(await page.evaluate(() => [...window.seen].sort())).toEqual([
        "Fox tumbles",
        "Robot tumbles",
        "dead: true",
      ]);
    });

    test("New game asks first, and leaves no timer or animation of the old game behind", async ({ setUp, server }) => {
      const { page, load } = await setUp(form, { settings: { pace: "calm" }, pages: "test" });
      const underWay = () => page.evaluate(() => window.underWay());
      await start(page);
      await page.evaluate(holdTime);
      await load(1);
      await rollButton(page).click();
      await expect(page.locator(".die-tumbling")).toBeVisible();
      const stepOn = () => page.evaluate(() => window.nextStep()).then(() => piece(page, 0).getAttribute("data-at"));
      await expect.poll(stepOn).toBe("38");
      await fromMenu(page, /^New game/);
      await button(page, "Keep playing").click();
      expect(await underWay()).toEqual({ timers: form === "hosted" ? 1 : 2, animations: 1 });

      await fromMenu(page, /^New game/);
      await page
        .getByRole("dialog", { name: "End this game?" })
        .getByRole("button", { name: /^New game/ })
        .click();
      await expect(button(page, /^Start/)).toBeVisible();
      expect(await underWay()).toEqual({ timers: 0, animations: 0 });
      await page.evaluate(() => window.clock.release());

      await page.getByText("House rules and more").click();
      await page.getByRole("radio", { name: "Instant" }).check();
      await start(page);
      server.clock.leap(10_000);
      for (const seat of [0, 1]) await expect(piece(page, seat)).toHaveAttribute("data-at", "0");
      await load(2, 3);
      await roll(page);
      await expect(entries(page)).toHaveText(["Fox rolled 2 and moved to 2.", "Robot rolled 3 and moved to 3."]);
    });
  });
}

/** Notes every animation that begins, by script or by style sheet. */
function noteMotion() {
  window.motions = 0;
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    window.motions++;
    return animate.apply(this, how);
  };
  for (const name of ["animationstart", "transitionstart"]) {
    addEventListener(name, ({ target }) => target.closest(".game") && window.motions++);
  }
}

for (const [reducedMotion, pace, flies] of [
  ["reduce", "Fast", false],
  ["no-preference", "Normal", true],
]) {
  test(`with motion set to ${reducedMotion} the pace is ${pace} and ${flies ? "pieces move" : "nothing flies"}`, async ({
    setUp,
  }) => {
    const options = { reducedMotion, seats: TWO_HUMANS, settings: { pace: undefined }, before: noteMotion };
    const game = await setUp("hosted", options);
    const { page } = game;
    await start(page);
    await rollFaces(game, 1);
    expect((await page.evaluate(() => window.motions)) > 0).toBe(flies);

    await openSettings(page);
    await expect(radio(page, pace)).toBeChecked();
    await radio(page, "Instant").click();
    await expect(radio(page, "Instant")).toBeChecked();
    await page.keyboard.press("Escape");
    await game.load(4);
    await rollButton(page).click();
    await expect(entries(page)).toHaveCount(2);
    await expect(page.locator(".piece-moving")).toHaveCount(0);
  });
}
