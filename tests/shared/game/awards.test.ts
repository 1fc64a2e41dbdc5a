import fc from "fast-check";
import { expect, test } from "vitest";
import { awardsOf } from "../../../shared/game/awards.ts";
import { builtInBoard, CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { newGame, play } from "../../../shared/game/game.ts";
import { seededRandom } from "../../../shared/game/random.ts";
import { CLASSIC_RULES } from "../../../shared/game/rules.ts";
import { anyRules } from "./any-rules.ts";
import { playOut, positions } from "./simulate.ts";

/** Every figure that an award can claim, tallied roll by roll from the board's own lists. */
function tally(board, games, moves, seat) {
  const facts = { climb: 0, slide: 0, comeback: 0, sixes: 0, bumps: 0, leader: 0, ladders: 0, snakes: 0 };
  Object.assign(facts, { explorer: 0, dodger: 1, roller: 0, patient: 0, supporter: 0, sport: 1 });
  const allHaveRolled = (rolls) =>
    new Set(moves.slice(0, rolls).map((move) => move.seat)).size === games[0].squares.length;
  const gaps = games.map(({ squares }, rolls) =>
    allHaveRolled(rolls) ? Math.max(...squares.filter((_, at) => at !== seat)) - squares[seat] : 0,
  );
  for (const [index, move] of moves.entries()) {
    if (gaps[index + 1] < 0) {
      facts.leader++;
      facts.comeback = Math.max(0, ...gaps.slice(0, index + 1));
    }
    if (move.seat !== seat) {
      facts.supporter++;
      facts.patient = Math.max(
        facts.patient,
        index - moves.slice(0, index).findLastIndex((each) => each.seat === seat),
      );
      continue;
    }
    facts.roller++;
    facts.sixes += Number(move.die === 6);
    facts.bumps += move.bumped?.length ?? 0;
    facts.explorer = Math.max(facts.explorer, move.landed, move.to);
    const ladder = board.ladders.find(([foot]) => foot === move.landed);
    const snake = board.snakes.find(([head]) => head === move.landed);
    if (ladder)
      Object.assign(facts, { ladders: facts.ladders + 1, climb: Math.max(facts.climb, ladder[1] - ladder[0]) });
    if (snake)
      Object.assign(facts, { snakes: facts.snakes + 1, dodger: 0, slide: Math.max(facts.slide, snake[0] - snake[1]) });
  }
  return facts.explorer ? facts : { ...facts, dodger: 0 };
}

const RECORDS = ["climb", "slide", "comeback", "sixes", "bumps", "leader"];
const BOARDS = [CLASSIC_BOARD, builtInBoard("garden"), { name: "Sprint", size: 5, snakes: [], ladders: [[1, 25]] }];

test("every player gets a true award of their own, however early the game ends", () => {
  const games = fc.record({
    board: fc.constantFrom(...BOARDS),
    rules: anyRules,
    players: fc.integer({ min: 2, max: 4 }),
    seed: fc.nat(),
    rolls: fc.oneof(fc.integer({ min: 1, max: 8 }), fc.constant(300)),
  });
  fc.assert(
    fc.property(games, ({ board, rules, players, seed, rolls }) => {
      const start = newGame(rules, players, seed % players);
      const moves = playOut(board, rules, start, seededRandom(seed)).slice(0, rolls);
      const history = positions(board, rules, players, moves);
      const facts = start.squares.map((_, seat) => tally(board, history, moves, seat));

      const awards = awardsOf(history, moves);
      expect(new Set(awards.map(({ kind }) => kind)).size).toBe(players);
      for (const [seat, { kind, score }] of awards.entries()) {
        expect(score).toBeGreaterThan(0);
        expect(score, kind).toBe(facts[seat][kind]);
        if (RECORDS.includes(kind)) expect(score, kind).toBe(Math.max(...facts.map((each) => each[kind])));
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});

function awardsAfter(
  dice: number[],
  { board = CLASSIC_BOARD, rules = CLASSIC_RULES, players = 2, handovers = [] } = {},
) {
  let game = newGame(rules, players);
  const moves = dice.map((die) => {
    const played = play(board, rules, game, die);
    game = played.game;
    return played.move;
  });
  return awardsOf(positions(board, rules, players, moves), moves, handovers);
}

test("the long ladder and the long snake are what is remembered", () => {
  expect(awardsAfter([1, 4, 2, 2])).toEqual([
    { kind: "climb", score: 37 },
    { kind: "slide", score: 10 },
  ]);
});

test("a player who never left Start has dodged no snake", () => {
  const rules = { ...CLASSIC_RULES, start: "six" };
  expect(awardsAfter([6, 1, 2, 2, 2], { rules, players: 4 }).map(({ kind }) => kind)).not.toContain("dodger");
});

test("being behind before one's first roll is no comeback", () => {
  expect(awardsAfter([2, 3]).map(({ kind }) => kind)).not.toContain("comeback");
  expect(awardsAfter([3, 2, 2, 5])[1]).toEqual({ kind: "comeback", score: 3 });
});

test("a feat stays with the person who did it, and nobody else gets the record for less", () => {
  const dice = [1, 4, 2, 3];
  const kinds = (until: number) => awardsAfter(dice, { handovers: [{ seat: 0, until }] }).map(({ kind }) => kind);
  expect(kinds(2)).not.toContain("climb");
  expect(kinds(dice.length)[0]).toBe("climb");
});

test("three computers that took over for the last roll each get an award", () => {
  const handovers = [1, 2, 3].map((seat) => ({ seat, until: 4 }));
  expect(new Set(awardsAfter([2, 2, 2, 2, 3], { players: 4, handovers }).map(({ kind }) => kind)).size).toBe(4);
});
