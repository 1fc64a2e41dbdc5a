import { DESKTOP, expect, SINGLE_FILE, test } from "../support/fixtures.ts";
import { button, rollButton, SHORT_BOARD, winner } from "../support/play.ts";
import { asking, LONG, question, SHORT, startTeams } from "./steps.ts";

const [NEXT, BACK] = ["PageDown", "PageUp"];

test("a whole team game in the single file, by keyboard alone and through a reload", async ({ setUp }) => {
  const lesson = { settings: { pace: "instant", board: SHORT_BOARD, rules: { finish: "past" } } };
  const { page, address } = await setUp("single file", {
    pages: "shipped",
    preferences: { lesson, teams: 2 },
    ...DESKTOP,
  });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto(`${address}#home`);
  await button(page, /^Run a lesson/).press("Enter");
  await page.getByRole("radio", { name: "15", exact: true }).press("ArrowRight");
  await expect(page.getByRole("radio", { name: "20", exact: true })).toBeChecked();
  await button(page, /^Start/).press(NEXT);

  const [reveal, fox] = [button(page, "Reveal"), button(page, "Fox")];
  await expect(reveal).toBeFocused();
  const skipped = await question(page).getAttribute("data-question");
  await press(BACK, NEXT);
  await expect(question(page)).not.toHaveAttribute("data-question", skipped);

  const missed = new Set<string>();

  const mayMove = rollButton(page).or(page.locator(".picks button").first()).and(page.locator("[aria-disabled=false]"));
  for (let round = 0; !(await winner(page).isVisible()); round++) {
    await expect(reveal).toBeFocused();
    const sum = question(page).locator(".sum");
    const [one, other] = (await sum.innerText()).match(/\d+/g).map(Number);
    await expect(sum).toHaveText(`${one} × ${other} = ?`);
    await press(NEXT);
    await expect(fox).toBeFocused();
    if (round === 1) await page.reload();
    await expect(sum).toHaveText(`${one} × ${other} = ${one * other}`);
    missed.add(`${one} × ${other} = ${one * other}`);
    await expect(fox).toBeFocused();
    if (round === 0) {
      await press(BACK, NEXT, NEXT);
      await expect(button(page, "Change the marks")).toBeVisible();
      await press(BACK);
      await expect(button(page, "Frog")).toHaveAttribute("aria-pressed", "true");
      // No tick is lost by blanking the screen, and Space rolls nothing behind the marks.
      await press("1", "b");
      await expect(button(page, "Carry on")).toBeVisible();
      await press("b");
      await expect(fox).toHaveAttribute("aria-pressed", "true");
      await question(page).press("Space");
      await fox.focus();
      await expect(page.locator("[data-roll], .picks")).toHaveCount(0);
    }
    await press(NEXT, BACK, NEXT);
    await expect(question(page)).toBeHidden();
    if (round === 0) {
      await press("b");
      await expect(button(page, "Carry on")).toBeVisible();
      await press(".");
    }
    for (;;) {
      await expect(mayMove.or(reveal).or(winner(page))).toBeVisible();
      if (!(await mayMove.isVisible())) break;
      const before = await page.locator("[data-roll], .picks").count();
      const isPicking = await page.locator(".picks").isVisible();
      const rolls = await page.locator("[data-roll]").evaluateAll((all) => all.map((each) => each.dataset.roll).join());
      if (isPicking) await expect(page.locator(".picks")).toContainText("Fox");
      await press(...(isPicking ? [BACK, NEXT] : [NEXT]));
      await page.waitForFunction(
        ([rolls, before]) =>
          [...document.querySelectorAll("[data-roll]")].map((each) => each.dataset.roll).join() !== rolls ||
          document.querySelectorAll("[data-roll], .picks").length !== before,
        [rolls, before],
      );
    }
  }
  expect(missed.size).toBeGreaterThan(1);

  const report = page.getByRole("heading", { name: "Report" });
  await expect(async () => {
    await press(NEXT);
    await expect(report).toBeVisible({ timeout: 200 });
  }).toPass();
  const card = (team: string) => page.locator("section").filter({ has: page.getByRole("heading", { name: team }) });
  await expect(card("Fox")).toContainText("No question was missed.");
  expect(new Set(await card("Frog").getByRole("listitem").allInnerTexts())).toEqual(missed);

  await button(page, "Practise what was missed").press("Enter");
  await expect(button(page, /^Start/)).toBeVisible();
  // The seeded numbers begin again, and would give this game the first one's request id.
  await page.addInitScript(() => crypto.getRandomValues(new Uint32Array(99)));
  await page.reload();
  await button(page, /^Start/).press("Enter");
  await expect(reveal).toBeFocused();
  await press(NEXT);
  await expect(fox).toBeFocused();
  expect([...missed]).toContain(await question(page).locator(".sum").innerText());
});

test("ticks outlast a reload and Back, and a clicker reaches the next game only by way of the report", async ({
  server,
  device,
}) => {
  const board = { ...SHORT_BOARD, ladders: [[3, 25]] };
  const page = await device({ preferences: { ...asking([SHORT], { board }), teams: 2 }, ...DESKTOP });
  await startTeams(page, `${server.address}/`);
  await button(page, "Reveal").click();
  await button(page, "Frog").click();
  await page.reload();
  await expect(button(page, "Frog")).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await expect(question(page)).toBeHidden();
  await page.goForward();
  await expect(button(page, "Frog")).toHaveAttribute("aria-pressed", "true");
  await button(page, "To the dice").click();
  server.die.load(3);
  await rollButton(page).click();
  await expect(winner(page)).toBeVisible();
  await expect(button(page, /Play again|New game/)).toHaveCount(0);
  await page.waitForTimeout(2500);

  await button(page, "Report").press("Enter");
  await expect(page.getByRole("listitem")).toContainText("Perro");
  await page.keyboard.press(NEXT);
  await expect(button(page, "Practise what was missed")).toBeFocused();
  await page.keyboard.press(BACK);
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.press(NEXT);
  await expect(button(page, "Reveal")).toBeFocused();
  await expect(page).not.toHaveURL(/report/);

  for (const name of ["Reveal", "To the dice"]) await button(page, name).press("Enter");
  server.die.load(3);
  await rollButton(page).click();
  for (const name of ["Report", "New game"]) await button(page, name).press("Enter");
  await expect(button(page, /^Start/)).toBeVisible();
  await expect(page).not.toHaveURL(/report/);
});

test("at 1280×720 a long question is 32 px or more, and a longer one shrinks to 24 px and scrolls", async ({
  device,
}) => {
  const passage = { ...LONG, prompt: `${LONG.prompt} `.repeat(12) };
  expect([LONG.prompt, ...LONG.right, ...LONG.wrong].map(({ length }) => length)).toEqual([120, 75, 75, 75, 75]);
  async function show(item) {
    const page = await device({ preferences: asking([item]), ...DESKTOP });
    await startTeams(page, SINGLE_FILE);
    const measure = () =>
      question(page).evaluate((card) => ({
        least: Math.min(
          ...[...card.querySelectorAll(".prompt")].map((text) => Number.parseFloat(getComputedStyle(text).fontSize)),
        ),
        scrolls: card.scrollHeight > card.clientHeight,
      }));
    return { page, measure };
  }

  const long = await show(LONG);
  const asked = await long.measure();
  expect(asked.least).toBeGreaterThanOrEqual(32);
  expect(asked.scrolls).toBe(false);
  await long.page.keyboard.press(NEXT);
  await expect(long.page.locator(".quiz-right")).toContainText(LONG.right[0]);
  expect(await long.measure()).toEqual(asked);

  const longer = await show(passage);
  expect(await longer.measure()).toEqual({ least: 24, scrolls: true });
  await longer.page.keyboard.press(NEXT);
  expect(await question(longer.page).evaluate((card) => card.scrollTop)).toBeGreaterThan(0);
  await expect(button(longer.page, "Reveal")).toBeVisible();
});

test("a lesson that no device joins offers one screen, where a watcher sees the question but no controls", async ({
  server,
  device,
}) => {
  const teacher = await device({ preferences: asking([SHORT]), ...DESKTOP });
  await teacher.clock.install();
  await teacher.goto(`${server.address}/#operator=${server.running.operatorKey}`);
  await button(teacher, /^Run a lesson/).click();
  await button(teacher, /^Devices too/).press("Enter");
  await button(teacher, /^Start/).press("Enter");
  await expect(teacher.getByText("Names appear here")).toBeVisible();
  const offer = button(teacher, "Play on one screen instead");
  await expect(offer).toBeHidden();
  await teacher.clock.runFor(31_000);
  await offer.press("Enter");
  await expect(teacher.getByRole("heading", { name: "Teams on one screen" })).toBeVisible();
  await button(teacher, /^Start/).press("Enter");
  await expect(button(teacher, "Reveal")).toBeVisible();

  const watcher = await device();
  await watcher.goto(teacher.url());
  await expect(question(watcher)).toHaveAttribute(
    "data-question",
    await question(teacher).getAttribute("data-question"),
  );
  await expect(button(watcher, "Reveal")).toBeHidden();
});
