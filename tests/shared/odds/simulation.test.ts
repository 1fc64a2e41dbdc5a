import { describe, expect, it } from "vitest";
import { duration, thinkingMs, tumbleMs } from "../../../shared/game/beats.ts";
import type { Board } from "../../../shared/game/board.ts";
import { type Move, newGame } from "../../../shared/game/game.ts";
import { seededRandom } from "../../../shared/game/random.ts";
import { type RuleChoices, rulesFrom } from "../../../shared/game/rules.ts";
import { prepareOdds } from "../../../shared/odds/chances.ts";
import { gameLength } from "../../../shared/odds/game-length.ts";
import { expectedRolls, expectedTurns } from "../../../shared/odds/length.ts";
import { expectedMinutes, HUMAN_TAP_MS } from "../../../shared/odds/minutes.ts";
import { expectedLandings } from "../../../shared/odds/visits.ts";
import { expectMean, playOut } from "../game/simulate.ts";

/** Small, so that games are quick and pieces often meet. */
const board: Board = {
  name: "",
  size: 6,
  snakes: [
    [17, 4],
    [27, 12],
    [34, 20],
  ],
  ladders: [
    [3, 16],
    [14, 26],
  ],
};

describe.each<RuleChoices>([
  {},
  { start: "six" },
  { start: "one-or-six" },
  { finish: "bounce" },
  { finish: "past" },
  { sixRollsAgain: false },
  { threeSixes: true },
  { bump: true },
  { pick: true },
  { start: "six", finish: "bounce", threeSixes: true, bump: true, pick: true },
])("games through the engine under %j", (choices) => {
  const rules = rulesFrom(choices);
  const estimatedFrom = rules.bump ? 2000 : Infinity;
  const games = (start: ReturnType<typeof newGame>) => {
    const random = seededRandom(3);
    return Array.from({ length: 2000 }, () => playOut(board, rules, start, random));
  };
  const endsTurn = (move: Move) => move.die !== 6 || !rules.sixRollsAgain || move.thirdSix || move.to === 36;

  it("agree with one piece's rolls, turns and landings", () => {
    const played = games(newGame(rules, 1));
    const count = (counts: (move: Move) => unknown) => played.map((moves) => moves.filter(counts).length);
    expectMean(
      count(() => true),
      expectedRolls(board, rules),
    );
    expectMean(count(endsTurn), expectedTurns(board, rules));
    const landings = expectedLandings(board, rules);
    for (const square of [3, 16, 20, 27]) {
      expectMean(
        count(({ landed, to, thirdSix }) => !thirdSix && (landed === square || to === square)),
        landings[square] ?? 0,
      );
    }
    expect(landings[0]).toBe(0);
    expect(landings[36]).toBeCloseTo(1, 10);
  });

  it("agree with the chances and the length from the middle of a game", () => {
    const start = { ...newGame(rules, 3, 1), squares: [22, 19, 9], sixes: rules.threeSixes ? 2 : 0 };
    const played = games(start);
    prepareOdds(board, rules)
      .winChances(start)
      .forEach((chance, seat) => {
        expectMean(
          played.map((moves) => Number(moves.at(-1)?.seat === seat)),
          chance,
          estimatedFrom,
        );
      });
    const { mean, endsInRound } = gameLength(board, rules, start);
    expectMean(
      played.map((moves) => moves.length),
      mean,
      estimatedFrom,
    );
    const rounds = played.map((moves) => moves.filter((move) => move.seat === 1 && endsTurn(move)).length);
    expectMean(
      rounds,
      endsInRound.reduce((total, chance, round) => total + chance * (round + 1), 0),
      estimatedFrom,
    );
  });

  it("last the expected minutes", () => {
    const playing = { board, rules, pace: "calm" } as const;
    const ms = (move: Move) => {
      const wait = move.seat === 0 ? HUMAN_TAP_MS : thinkingMs("calm");
      const choosing = rules.pick && move.other !== move.die ? tumbleMs("calm") + wait : 0;
      return wait + choosing + duration(playing, move);
    };
    const minutes = games(newGame(rules, 2)).map(
      (moves) => moves.reduce((total, move) => total + ms(move), 0) / 60_000,
    );
    expectMean(minutes, expectedMinutes(playing, { humans: 1, computers: 1 }), estimatedFrom);
  });
});
