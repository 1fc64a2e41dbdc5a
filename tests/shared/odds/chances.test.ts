import fc from "fast-check";
import { expect, it } from "vitest";
import type { Board } from "../../../shared/game/board.ts";
import { BOARDS, CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { type Dice, type Game, newGame, play } from "../../../shared/game/game.ts";
import { FACES, seededRandom } from "../../../shared/game/random.ts";
import { CLASSIC_RULES, type Rules, rulesFrom } from "../../../shared/game/rules.ts";
import { prepareOdds } from "../../../shared/odds/chances.ts";
import { gameLength } from "../../../shared/odds/game-length.ts";
import { expectedRolls, expectedTurns } from "../../../shared/odds/length.ts";
import { anyRules } from "../game/any-rules.ts";
import { playOut, positions } from "../game/simulate.ts";

const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

/** Hundreds of rolls long, so that most of a game is in the closed-form tail. */
const SLOW: Board = {
  name: "Slow",
  size: 6,
  ladders: [],
  snakes: [15, 16, 17, 18, 19, 28, 29, 30, 31, 32].map((head) => [head, 2]),
};

const anyBoard = fc.constantFrom<Board>(SLOW, ...BOARDS);
const exactRules = anyRules.map((rules) => ({ ...rules, bump: false }));

function afterEachRoll(board: Board, rules: Rules, game: Game): Game[] {
  if (!rules.pick) return FACES.map((die) => play(board, rules, game, die).game);
  return FACES.flatMap((one) => FACES.map((other) => ({ ...game, dice: [one, other] as Dice })));
}

// With certainty at a win, only the true chances have this property.
it("makes every chance the mean of those after the engine's next roll, under any exact rules", () => {
  fc.assert(
    fc.property(anyBoard, exactRules, fc.integer({ min: 2, max: 4 }), fc.nat(), (board, rules, players, seed) => {
      const { winChances, exact } = prepareOdds(board, rules);
      const games = positions(
        board,
        rules,
        players,
        playOut(board, rules, newGame(rules, players), seededRandom(seed)),
      );
      const midTurn = games.filter(({ sixes }) => sixes === 2).slice(0, 2);
      expect(exact).toBe(true);
      for (const game of [...games.slice(0, 3), ...midTurn, ...games.slice(-5, -1)]) {
        const next = afterEachRoll(board, rules, game).map(winChances);
        expect(sum(winChances(game))).toBeCloseTo(1, 10);
        winChances(game).forEach((chance, seat) => {
          expect(chance).toBeCloseTo(sum(next.map((chances) => chances[seat] ?? 0)) / next.length, 10);
        });
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});

it("gives a lone piece the same length turn by turn as by solving", () => {
  fc.assert(
    fc.property(anyBoard, exactRules, (board, rules) => {
      const { mean, endsInRound } = gameLength(board, rules, newGame(rules, 1));
      expect(mean).toBeCloseTo(expectedRolls(board, rules), 7);
      expect(sum(endsInRound.map((chance, round) => chance * (round + 1))) / expectedTurns(board, rules)).toBeCloseTo(
        1,
        8,
      );
    }),
    { seed: 2, numRuns: 30 },
  );
});

it("is certain once the game is won, or a winning die lies on the table", () => {
  const rules = rulesFrom({ pick: true, bump: true });
  const { winChances } = prepareOdds(CLASSIC_BOARD, rules);
  expect(winChances({ ...newGame(rules, 3), squares: [5, 100, 7], winner: 1 })).toEqual([0, 1, 0]);
  expect(winChances({ ...newGame(rules, 2, 1), squares: [99, 97], dice: [6, 3] })).toEqual([0, 1]);
});

it("repeats its estimate under bump, and calls it one", () => {
  const rules = rulesFrom({ bump: true });
  const odds = prepareOdds(CLASSIC_BOARD, rules);
  const game = { ...newGame(rules, 3), squares: [10, 50, 90] };
  expect(odds.exact).toBe(false);
  expect(odds.winChances(game)).toEqual(prepareOdds(CLASSIC_BOARD, rules).winChances(game));
  expect(sum(odds.winChances(game))).toBeCloseTo(1, 10);
});

it("is not disturbed by a trap that no piece can reach", () => {
  const wall = (first: number, to: number) => FACES.map((face): [number, number] => [first + face, to]);
  const open: Board = { name: "", size: 6, ladders: wall(0, 25), snakes: [] };
  const [without, withTrap] = [open, { ...open, snakes: wall(14, 10) }].map(
    (board) => prepareOdds(board, CLASSIC_RULES).winChances(newGame(CLASSIC_RULES, 2))[0] ?? 0,
  );
  expect(withTrap).toBeCloseTo(without ?? 0, 10);
});
