import fc from "fast-check";
import { expect, it } from "vitest";
import { walk } from "../../../shared/game/beats.ts";
import { destination, lastSquare } from "../../../shared/game/board.ts";
import { BOARDS, CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { history, newGame, play } from "../../../shared/game/game.ts";
import { seededRandom } from "../../../shared/game/random.ts";
import { CLASSIC_RULES } from "../../../shared/game/rules.ts";
import { anyRules } from "./any-rules.ts";
import { expectMean, playOut, positions } from "./simulate.ts";

const SEEDED = { seed: 1, numRuns: 100 };

const anyGame = fc
  .tuple(fc.constantFrom(...BOARDS), anyRules, fc.integer({ min: 2, max: 4 }), fc.nat())
  .map(([board, rules, players, seed]) => {
    const moves = playOut(board, rules, newGame(rules, players, seed % players), seededRandom(seed));
    return { board, rules, players, moves, games: positions(board, rules, players, moves) };
  });

it("never lets a piece leave the board or rest where a jump starts", () => {
  fc.assert(
    fc.property(anyGame, ({ board, games }) => {
      const squares = games.flatMap((game) => game.squares.map((square) => square ?? 0));
      expect(squares.filter((at) => at < 0 || at > lastSquare(board) || destination(board, at) !== at)).toEqual([]);
    }),
    SEEDED,
  );
});

it("passes the turn in order, unless a six keeps it", () => {
  fc.assert(
    fc.property(anyGame, ({ rules, players, moves }) => {
      const nextSeats = moves.map(({ seat, die, thirdSix }) =>
        die === 6 && rules.sixRollsAgain && !thirdSix ? seat : (seat + 1) % players,
      );
      expect(moves.slice(1).map(({ seat }) => seat)).toEqual(nextSeats.slice(0, -1));
    }),
    SEEDED,
  );
});

it("allows no move after the first piece finishes", () => {
  fc.assert(
    fc.property(anyGame, ({ board, rules, moves, games }) => {
      expect(moves.findIndex(({ to }) => to === lastSquare(board))).toBe(moves.length - 1);
      expect(() => play(board, rules, games.at(-1) ?? newGame(rules, 2), 1)).toThrow("No move follows a win.");
    }),
    SEEDED,
  );
});

it("walks a piece one square at a time to where it landed", () => {
  fc.assert(
    fc.property(anyGame, ({ moves, ...playing }) =>
      moves.every((move) => {
        const path = [move.from ?? 0, ...walk(playing, move)];
        return (
          path.at(-1) === (move.landed ?? 0) &&
          path.slice(1).every((square, index) => Math.abs(square - (path[index] ?? 0)) === 1)
        );
      }),
    ),
    SEEDED,
  );
});

it("takes one piece the published 39.225 rolls on the classic board", () => {
  const random = seededRandom(1);
  const rolls = Array.from(
    { length: 40_000 },
    () => playOut(CLASSIC_BOARD, CLASSIC_RULES, newGame(CLASSIC_RULES, 1), random).length,
  );
  expectMean(rolls, 39.225);
});

it("reads from the recorded moves the very positions that the engine made", () => {
  fc.assert(
    fc.property(anyGame, ({ rules, moves, games }) => {
      expect(history(rules, games.at(-1), moves)).toEqual(games);
    }),
    SEEDED,
  );
});
