import { expect, test, vi } from "vitest";
import { CLASSIC_BOARD } from "../../../../../shared/game/boards.ts";
import { newGame } from "../../../../../shared/game/game.ts";
import { rulesFrom } from "../../../../../shared/game/rules.ts";
import { ANY_DRAW } from "../../../../../shared/party/landing.ts";
import { playCard, playDie } from "../../../../../shared/party/play.ts";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { dir: "ltr", documentElement: {} });
const { describeMove } = await import("../../../../../client/screens/room/party/sentences.ts");
await (await import("../../../../../client/i18n/i18n.ts")).chooseLanguage("en");

const nudge = { card: "nudge", target: 1, steps: 2 };

// biome-ignore format: a table
test.each([
  [[13, 0], 3, {}, "Ada rolled 3 and slid from 16 to 6. Ada drew a card."],
  [[13, 0], 3, { shields: [true, false] }, "Ada rolled 3 and moved to 16. Ada's shield stopped the snake."],
  [[99, 0], 2, {}, "Ada rolled 2, too many, and stays on 99. Ada drew a card."],
  [[0, 0], 4, { bananas: [{ seat: 1, square: 14 }] }, "Ada rolled 4 and climbed from 4 to 14. Ada slipped from 14 to 4 on a banana hidden by Bo. Ada climbed from 4 to 14. Ada drew a card."],
  [[10, 12], { card: "step", steps: 2 }, {}, "Ada played a Step of 2 and moved to 12. Bo went back to the start."],
  [[0, 18], nudge, {}, "Ada nudged Bo from 18 to 16. Bo slid from 16 to 6. Bo drew a card."],
  [[0, 18], nudge, { shields: [false, true] }, "Bo's shield stopped a nudge from Ada."],
  [[0, 0], { card: "banana", square: 33 }, {}, "Ada hid a banana."],
])("from %j, the log tells %j", (squares, action, dealt, line) => {
  const course = { board: CLASSIC_BOARD, rules: rulesFrom({ cards: true, bump: true }) };
  const cards = { hands: [[action.card ?? "two"], []], shields: [false, false], bananas: [], ...dealt };
  const { move } = (action.card ? playCard : playDie)(course, { ...newGame(course.rules, 2), squares, cards }, action, ANY_DRAW);
  const seats = ["Ada", "Bo"].map((name) => ({ name, named: true, character: "fox" }));
  expect(describeMove({ ...course, seats, formerPlayers: [] }, move, 0)).toBe(line);
});
