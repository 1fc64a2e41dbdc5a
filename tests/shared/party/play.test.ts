import { expect, test } from "vitest";
import { CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { boardFaults } from "../../../shared/game/faults.ts";
import { newGame } from "../../../shared/game/game.ts";
import { ranking } from "../../../shared/game/ranking.ts";
import { rulesFrom } from "../../../shared/game/rules.ts";
import { cleverCard, seenByMover } from "../../../shared/party/computer.ts";
import { isLegal, playCard, playDie } from "../../../shared/party/play.ts";

const STEP = () => 0;

/** Seat 0 is to move. Bananas are `[owner, square]`, and every card drawn is a Step. */
function position(squares, { hand = [], shielded = [], bananas = [], rules = {}, board = CLASSIC_BOARD } = {}) {
  const course = { board, rules: rulesFrom({ cards: true, ...rules }) };
  const cards = {
    hands: squares.map((_, seat) => (seat === 0 ? hand : [])),
    shields: squares.map((_, seat) => shielded.includes(seat)),
    bananas: bananas.map(([seat, square]) => ({ seat, square })),
  };
  const game = { ...newGame(course.rules, squares.length), squares, cards };
  const summary = ({ game, move }) => ({
    ...game,
    ...game.cards,
    move,
    held: game.cards.hands.map((each) => each.length),
    effects: (move.effects ?? []).map(({ kind }) => kind).join(" "),
  });
  return {
    roll: (die) => summary(playDie(course, game, die, STEP)),
    play: (play) =>
      summary(playCard(course, { ...game, cards: { ...cards, hands: cards.hands.with(0, [play.card]) } }, play, STEP)),
    allows: (play) => isLegal(course, game, play),
    clever: () => cleverCard(course, seenByMover(game), STEP),
    seen: () => seenByMover(game),
  };
}

test("a rolled 1 or 2 draws, even if it overshoots, and so does a snake, until the hand is full", () => {
  expect([1, 2, 3].map((die) => position([10, 0]).roll(die).held[0])).toEqual([1, 1, 0]);
  expect(position([99, 0]).roll(2)).toMatchObject({ squares: [99, 0], held: [1, 0] });
  expect(position([13, 0]).roll(3)).toMatchObject({ squares: [6, 0], effects: "slide draw" });
  expect(position([15, 0], { hand: ["two", "two"] }).roll(1).hands[0]).toEqual(["two", "two", "step"]);
});

test("a Step is the whole turn, draws nothing, takes a jump, obeys the finish and bumps", () => {
  const step = (steps) => ({ card: "step", steps });
  expect(position([0, 0]).play(step(1))).toMatchObject({ squares: [38, 0], turn: 1, held: [0, 0] });
  expect(position([99, 0]).play(step(3)).squares).toEqual([99, 0]);
  expect(position([99, 0], { rules: { finish: "bounce" } }).play(step(3)).squares).toEqual([78, 0]);
  expect(position([99, 0], { rules: { finish: "past" } }).play(step(3)).winner).toBe(0);
  expect(position([10, 12], { rules: { bump: true }, shielded: [1] }).play(step(2))).toMatchObject({
    squares: [12, 0],
    shields: [false, true],
  });
});

test("a Shield stops one snake, nudge or banana, and no ladder", () => {
  const spent = { shields: [false, false], effects: "block" };
  expect(position([13, 0], { shielded: [0] }).roll(3)).toMatchObject({ ...spent, squares: [16, 0] });
  expect(position([0, 17], { shielded: [1] }).play({ card: "nudge", target: 1, steps: 1 })).toMatchObject({
    ...spent,
    squares: [0, 17],
  });
  expect(position([20, 0], { shielded: [0], bananas: [[1, 23]] }).roll(3)).toMatchObject({
    ...spent,
    squares: [23, 0],
    bananas: [],
  });
  expect(position([0, 0], { shielded: [0] }).roll(4)).toMatchObject({ squares: [14, 0], shields: [true, false] });
});

test("a nudged piece lands like any other, but bumps nobody", () => {
  const nudge = { card: "nudge", target: 1, steps: 2 };
  expect(position([0, 18]).play(nudge)).toMatchObject({ squares: [0, 6], held: [0, 1], turn: 0 });
  expect(position([0, 25], { bananas: [[0, 23]] }).play(nudge)).toMatchObject({
    squares: [0, 13],
    effects: "nudge slip draw",
  });
  expect(position([0, 82]).play(nudge)).toMatchObject({ squares: [0, 100], winner: 1, turn: 1 });
  expect(position([10, 12], { rules: { bump: true } }).play(nudge).squares).toEqual([10, 10]);
  expect([2, 3].map((square) => position([9, square]).allows(nudge))).toEqual([false, true]);
  expect([0, 2, undefined].map((target) => position([9, 9]).allows({ ...nudge, target }))).toEqual([
    false,
    false,
    false,
  ]);
});

test("a piece that stays put bumps nobody and springs nothing", () => {
  expect(position([99, 99], { rules: { bump: true }, bananas: [[1, 99]] }).roll(5).squares).toEqual([99, 99]);
});

test("a banana goes on a free square, which may hide a rival's", () => {
  const allowed = [0, 1, 16, 20, 30, 100, 101, undefined, 2, 23, 99].filter((square) =>
    position([20, 30], { bananas: [[1, 23]] }).allows({ card: "banana", square }),
  );
  expect(allowed).toEqual([2, 23, 99]);
  expect(position([20, 30]).play({ card: "banana", square: 33 }).move).toEqual({
    seat: 0,
    die: 0,
    from: 20,
    landed: 20,
    to: 20,
    card: "banana",
  });
});

test("a slip goes back a row, stops at 0, takes a jump, and springs no second banana", () => {
  const slip = (from, die, ...bananas) => position([from, 0, 0], { bananas }).roll(die);
  expect(slip(20, 3, [0, 23])).toMatchObject({ squares: [23, 0, 0], bananas: [{ seat: 0, square: 23 }] });
  expect(slip(20, 3, [1, 23], [2, 23], [1, 13])).toMatchObject({
    squares: [13, 0, 0],
    held: [1, 0, 0],
    bananas: [{ seat: 1, square: 13 }],
  });
  expect(slip(0, 3, [1, 3]).squares[0]).toBe(0);
  expect(slip(0, 4, [1, 14])).toMatchObject({ squares: [14, 0, 0], effects: "climb slip climb draw" });
  expect(slip(84, 6, [1, 90])).toMatchObject({ winner: 0, turn: 0 });
});

test("whatever moves a piece counts as its arrival", () => {
  const arrivals = [
    { seat: 1, from: 10, to: 12 },
    { seat: 0, from: 7, to: 10 },
  ];
  const { move, squares } = position([10, 12]).play({ card: "nudge", target: 1, steps: 2 });
  expect(ranking({ squares }, 0, [...arrivals, move])).toEqual([0, 1]);
});

test("no card puts a piece in a corner that it could never leave", () => {
  // Dice only ever pass 20 to 41 by a ladder, and from there six snakes bar the way.
  const wall = (first, tail) => Array.from({ length: 6 }, (_, index) => [first + index, tail]);
  const board = {
    name: "Pit",
    size: 10,
    snakes: [...wall(14, 2), ...wall(36, 25)],
    ladders: [
      [5, 42],
      [34, 35],
    ],
  };
  expect(boardFaults(board)).toEqual([]);
  expect(position([0, 42], { board }).allows({ card: "nudge", target: 1, steps: 1 })).toBe(false);
  expect([43, 53].map((square) => position([0, 42], { board }).allows({ card: "banana", square }))).toEqual([
    false,
    true,
  ]);
});

test("a clever computer wins if it can, nudges onto a snake, and never nudges a rival home", () => {
  expect(position([97, 50], { hand: ["shield", "step"] }).clever()).toEqual({ card: "step", steps: 3 });
  expect(position([10, 89], { hand: ["nudge"] }).clever()).toEqual({ card: "nudge", target: 1, steps: 2 });
  expect(position([10, 81], { hand: ["nudge", "nudge", "nudge"] }).clever()?.steps).not.toBe(1);
});
