import { button } from "../support/play.ts";

/** The preference that gives a kind of game the seven times table. */
export const SEVENS = {
  settings: { timeLimit: 0, match: 0, questions: { kind: "sums", topic: "times", tables: [7] } },
};

export const question = (page) => page.locator("[data-question]");

/** Types the product, or one more than it. */
export async function typeProduct(page, { wrongly = false } = {}) {
  await question(page).getByText("×").first().waitFor();
  const [, one, other] = /(\d+)\s*×\s*(\d+)/.exec(await question(page).textContent());
  await page.keyboard.type(String(one * other + Number(wrongly)));
  await page.keyboard.press("Enter");
}

/** Answers, and goes on from the marking. */
export async function answer(page, options = {}) {
  await typeProduct(page, options);
  await button(page, "Go on").click();
}
