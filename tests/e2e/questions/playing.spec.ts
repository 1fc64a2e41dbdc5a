import { expect, FORMS, PHONE, test } from "../support/fixtures.ts";
import { button, entry, rollButton, SHORT_BOARD, TWO_HUMANS, winner } from "../support/play.ts";
import { addSet, PASSAGE, panel, QUIZ, REASONS, SEVENS, shownProduct, typeAnswer } from "./steps.ts";

const start = (page) => button(page, /^Start/).click();

for (const form of FORMS) {
  const tag = form === "hosted" ? "@quick" : [];
  test(`a right sum earns two dice, and a wrong one shows the answer (${form})`, { tag }, async ({ setUp }) => {
    const { page, load } = await setUp(form, { settings: { questions: SEVENS }, seats: TWO_HUMANS });
    await start(page);
    const product = await shownProduct(page);
    const id = await panel(page).getAttribute("data-question");
    await page.reload();
    await expect(panel(page)).toHaveAttribute("data-question", id);
    await expect(panel(page).getByRole("region")).toHaveAccessibleName(new RegExp(`What is 7 times ${product / 7}\\?`));

    await typeAnswer(page, product);
    await expect(button(page, "Go on")).toHaveAccessibleDescription(/^Right!/);
    await page.keyboard.press("Enter");
    await load(2, 5);
    await rollButton(page).click();
    await page
      .locator(".game-action")
      .getByRole("button", { name: /^\D*5\b/ })
      .click();
    await expect(entry(page, 1)).toHaveAttribute("data-die", "5");

    const next = await shownProduct(page);
    for (const key of ["9", "Rub out", "1", "1", "Check"]) await panel(page).getByRole("button", { name: key }).click();
    await expect(panel(page).locator(".sum-box")).toHaveText("11");
    await expect(button(page, "Go on")).toHaveAccessibleDescription(new RegExp(`The answer is ${next}\\b`));
    await button(page, "Go on").click();
    await load(3);
    await rollButton(page).click();
    await expect(entry(page, 2)).toHaveAttribute("data-die", "3");
  });

  test(`a set pasted in the set-up is played, and ends in what to practise (${form})`, async ({ setUp }) => {
    const settings = { board: { ...SHORT_BOARD, ladders: [[3, 23]] } };
    const { page, load } = await setUp(form, { settings, seats: TWO_HUMANS });
    await addSet(page, QUIZ);
    await start(page);
    const options = panel(page).locator(".question-options button");
    await expect(options).toHaveCount(3);
    const asked = await panel(page).innerText();
    await page.reload();
    await expect(panel(page)).toHaveText(asked, { useInnerText: true });

    for (const die of [3, 1, 2]) {
      await options.filter({ hasText: /Quito|Six/ }).click();
      await expect(panel(page)).toContainText(/The answer is (Lima|Eight)/);
      await button(page, "Go on").click();
      await load(die);
      await rollButton(page).click();
    }
    await expect(winner(page)).toBeVisible();
    await button(page, "My answers").click();
    await expect(page.locator(".practice-revise").first()).toContainText("Capital of Peru?Lima");
  });
}

test("a long passage and all its options can be read on a small phone", async ({ setUp }) => {
  const { page } = await setUp("hosted", PHONE);
  await addSet(page, `Question\tCorrect\tWrong\tWrong\tWrong\n"${PASSAGE}"\t${REASONS.join("\t")}`);
  await start(page);
  for (const reason of REASONS) await expect(button(page, reason)).toBeInViewport({ ratio: 0.99 });
  const passage = panel(page).getByRole("region");
  await expect(passage).toBeFocused();
  await page.keyboard.press("End");
  await expect
    .poll(() => passage.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight))
    .toBeLessThan(2);
  await button(page, REASONS[0]).tap();
  await expect(panel(page)).toContainText("Right!");
});

test("the voice reads a sum, and dots are heard without their number", async ({ setUp }) => {
  function fakeVoice() {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
    speechSynthesis.speak = ({ text }) => window.said.push(text);
  }
  const seats = [{ kind: "human", topic: { kind: "sums", topic: "dots", upTo: 10 } }, { kind: "human" }];
  const options = { settings: { questions: SEVENS }, seats, preferences: { voice: true }, before: fakeVoice, ...PHONE };
  const { page, load } = await setUp("hosted", options);
  const lastSaid = () => page.evaluate(() => window.said.at(-1));
  await start(page);
  await expect.poll(lastSaid).toBe("How many dots?");
  const count = await page.locator(".dots-dot").count();
  await expect(panel(page).locator(".dots")).toHaveAccessibleName(Array(count).fill("dot").join(", "));
  await expect(button(page, "Check")).toBeInViewport({ ratio: 0.99 });
  await typeAnswer(page, count + 1);
  await expect.poll(lastSaid).toBe(`Not quite. The answer is ${count}`);
  await page.keyboard.press("Enter");
  await load(2);
  await rollButton(page).click();
  await expect.poll(lastSaid).toMatch(/^What is 7 times \d+\?$/);
});

test("a sum runs left to right in Urdu, and takes Urdu digits", async ({ setUp }) => {
  const { page } = await setUp("hosted", { settings: { questions: SEVENS }, preferences: { language: "ur" } });
  await page.locator(".page-footer .button-main").click();
  const product = await shownProduct(page);
  const [sum, box] = await Promise.all([".sum", ".sum-box"].map((each) => page.locator(each).boundingBox()));
  expect(box.x).toBeGreaterThan(sum.x + sum.width / 2);
  for (const digit of String(product)) await page.dispatchEvent("body", "keydown", { key: "۰۱۲۳۴۵۶۷۸۹"[digit] });
  await page.keyboard.press("Enter");
  await expect(panel(page)).toContainText("صحیح!");
});

test("mathematics runs left to right in Urdu, and options that refer to others are lettered in order", async ({
  setUp,
}) => {
  const { page } = await setUp("hosted", { seats: TWO_HUMANS });
  const options = ["3/4", "١ − ١/٤", "الف اور ب دونوں", "ان میں سے کوئی نہیں"];
  await addSet(page, `Question,A,B,C,D,Answer number\nحل کریں: 1/2 + 1/4,${options},3`);
  await start(page);
  await expect(panel(page).locator(".question-options button")).toHaveText(
    ["الف", "ب", "ج", "د"].map((letter, place) => `${letter} ${options[place]}`),
  );
  const leftToRight = (shown) => {
    const walker = document.createTreeWalker(shown, NodeFilter.SHOW_TEXT);
    const drawn = [];
    while (walker.nextNode()) {
      for (const [at, letter] of [...walker.currentNode.textContent].entries()) {
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + 1);
        drawn.push({ letter, x: range.getBoundingClientRect().x });
      }
    }
    return drawn
      .sort((one, other) => one.x - other.x)
      .map(({ letter }) => letter)
      .join("");
  };
  expect(await panel(page).locator(".prompt").nth(0).evaluate(leftToRight)).toMatch(/^1\/2 \+ 1\/4/);
  expect(await panel(page).locator(".prompt").nth(2).evaluate(leftToRight)).toBe(options[1]);
  await button(page, options[0]).click();
  await expect(button(page, "Go on")).toHaveAccessibleDescription(/الف\) 3\/4/);
});
