import { expect, test } from "vitest";
import { directionOf, splitMaths } from "../../../../client/screens/choices/maths.ts";

const mathsIn = (text) => splitMaths(text).filter((_, index) => index % 2 === 1);

test.each([
  "1/2 + 1/4",
  "۱/۲ + ۱/۴",
  "١ + ٢",
  "1 1/2",
  "-5 − (−3)",
  "2x + 3 = 7",
  "(3 + 4) × 2",
  "3² ≤ 10",
  "7 + ? = 10",
  "؟ + 3 = 5",
  "3 × 4 = ؟",
  "25% × 8",
  "(3, 4)",
  "√9 =",
  "0.5 cm",
])("%s is one piece in an Urdu sentence, before or after its words", (maths) => {
  for (const text of [`حل کریں: ${maths}`, `${maths} حل کریں۔`]) {
    expect(mathsIn(text)).toEqual([maths]);
    expect(directionOf(text)).toBe("rtl");
  }
});

test("a sentence keeps its own punctuation and direction", () => {
  expect(mathsIn("(جواب 5) کیا 2 + 2؟")).toEqual(["5", "2 + 2"]);
  expect(["What does کتاب mean?", "۱ + ۲ = ؟", "1/2"].map(directionOf)).toEqual(["ltr", "ltr", "ltr"]);
});
