import { expect, test, vi } from "vitest";
import { drawingOf } from "../../../client/screens/choices/drawings.tsx";

vi.mock("../../../client/i18n/i18n.ts", async () => {
  const english = {
    ...(await import("../../../client/i18n/en/index.ts")),
    ...(await import("../../../client/i18n/en/questions.ts")),
  };
  return { phrases: () => english };
});

test.each([
  ["◷ 0° 0°", "The short hand points to 12. The long hand points to 12."],
  ["◷ 15° 180°", "The short hand is between 12 and 1. The long hand points to 6."],
  ["◷ 352.5° 270°", "The short hand is between 11 and 12. The long hand points to 9."],
  ["◔ ■■□", "Circle in equal parts: shaded, shaded, white."],
  ["■□■□", undefined],
])("%s is described as %s", (prompt, description) => {
  expect(drawingOf(prompt)?.description).toBe(description);
});
