import { expect, test, vi } from "vitest";
import { Fact } from "../../../../../client/screens/room/question/practice.tsx";

vi.mock("../../../../../client/i18n/i18n.ts", () => ({ phrases: () => ({}) }));

/** The words of what would be drawn, with each prompt in brackets. */
function wordsIn(node) {
  if (!node?.props) return Array.isArray(node) ? node.map(wordsIn).join("") : node || "";
  return node.props.text ? `[${node.props.text}]` : wordsIn(node.props.children);
}

test.each([
  ["7 + 8", "7 + 8 = 15"],
  ["7+8=?", "7+8=15"],
  ["5 + ? = 20", "5 + 15 = 20"],
  ["7 + 8?", "[7 + 8?][15]"],
  ["5 10 ?", "[5 10 ?][15]"],
])("%s is learned as %s", (prompt, shown) => {
  expect(wordsIn(Fact({ prompt, answer: "15" }))).toBe(shown);
});
