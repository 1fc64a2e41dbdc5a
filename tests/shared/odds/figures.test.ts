import { expect, it } from "vitest";
import type { Board } from "../../../shared/game/board.ts";
import { CLASSIC_BOARD as board } from "../../../shared/game/boards.ts";
import { newGame } from "../../../shared/game/game.ts";
import { CLASSIC_RULES, PRESETS, type RuleChoices, rulesFrom } from "../../../shared/game/rules.ts";
import { prepareOdds } from "../../../shared/odds/chances.ts";
import { gameLength } from "../../../shared/odds/game-length.ts";
import { expectedRolls, expectedTurns, fewestRolls } from "../../../shared/odds/length.ts";
import { bestPick } from "../../../shared/odds/pick.ts";

it.each<[RuleChoices, number, number]>([
  [{}, 39.2251223, 7],
  [{ start: "six" }, 45.2251223, 8],
  [{ finish: "bounce" }, 43.3245974, 7],
])("gives %j %f expected rolls and %i at the fewest", (choices, rolls, fewest) => {
  expect(expectedRolls(board, rulesFrom(choices))).toBeCloseTo(rolls, 7);
  expect(fewestRolls(board, rulesFrom(choices))).toBe(fewest);
});

it.each<[RuleChoices, number, number]>([
  [{}, 32.7993618, 0.5093265],
  [{ start: "six" }, 37.7993618, 0.5084677],
  [{ finish: "bounce" }, 36.2401299, 0.5082364],
  [{ threeSixes: true }, 33.1040459, 0.5092541],
])("gives %j %f expected turns, and the first of two players a chance of %f", (choices, turns, first) => {
  const rules = rulesFrom(choices);
  expect(expectedTurns(board, rules)).toBeCloseTo(turns, 7);
  expect(prepareOdds(board, rules).winChances(newGame(rules, 2))[0]).toBeCloseTo(first, 7);
});

it("takes 11.3421131 turns with the best picks", () => {
  expect(expectedTurns(board, PRESETS.pickADie)).toBeCloseTo(11.3421131, 7);
});

it("picks the ladder, avoids the snake, and takes the win", () => {
  expect(bestPick(board, PRESETS.pickADie, 27, 0, [1, 6])).toBe(0);
  expect(bestPick(board, PRESETS.pickADie, 82, 0, [5, 2])).toBe(1);
  expect(bestPick(board, PRESETS.pickADie, 99, 0, [6, 1])).toBe(1);
});

it("gives a mover on 79 a chance of 0.3617148 against a piece on 97, in either seat", () => {
  const { winChances } = prepareOdds(board, CLASSIC_RULES);
  expect(winChances({ ...newGame(CLASSIC_RULES, 2), squares: [79, 97] })[0]).toBeCloseTo(0.3617148, 7);
  expect(winChances({ ...newGame(CLASSIC_RULES, 2, 1), squares: [97, 79] })[1]).toBeCloseTo(0.3617148, 7);
});

it("makes a whole game 51.8 rolls with two players and 74.4 with four", () => {
  expect(gameLength(board, CLASSIC_RULES, newGame(CLASSIC_RULES, 2)).mean).toBeCloseTo(51.814845, 6);
  expect(gameLength(board, CLASSIC_RULES, newGame(CLASSIC_RULES, 4)).mean).toBeCloseTo(74.395, 3);
});

it("finds no end to a board that cannot be finished", () => {
  const walled: Board = { name: "", size: 5, snakes: [11, 12, 13, 14, 15, 16].map((head) => [head, 2]), ladders: [] };
  expect(expectedRolls(walled, CLASSIC_RULES)).toBe(Infinity);
  expect(fewestRolls(walled, CLASSIC_RULES)).toBe(Infinity);
});
