import { describe, expect, it } from "vitest";
import { CLASSIC_BOARD } from "../../../shared/game/boards.ts";
import { history, newGame, play } from "../../../shared/game/game.ts";
import { CLASSIC_RULES, PRESETS, presetOf, RuleChoices, rulesFrom } from "../../../shared/game/rules.ts";

function roll(squares: (number | null)[], dice: number[], choices: RuleChoices = {}) {
  const rules = rulesFrom(choices);
  let game = { ...newGame(rules, squares.length), squares };
  const moves = dice.map((die) => {
    const played = play(CLASSIC_BOARD, rules, game, die);
    game = played.game;
    return played.move;
  });
  return { ...game, moves };
}

describe("Classic rules", () => {
  it("start every piece on 0", () => {
    expect(newGame(CLASSIC_RULES, 3)).toMatchObject({ squares: [0, 0, 0], turn: 0, winner: null });
  });

  it("take no ladder that a piece only passes", () => {
    expect(roll([8, 0], [4])).toMatchObject({ squares: [12, 0], turn: 1 });
  });

  it.each([
    [0, 1, 38],
    [0, 4, 14],
    [7, 2, 31],
    [13, 3, 6],
    [42, 5, 26],
  ])("take a piece on %i that rolls %i to %i", (from, die, to) => {
    expect(roll([from, 0], [die]).moves).toEqual([{ seat: 0, die, from, landed: from + die, to }]);
  });

  it("leave a piece on 98 that rolls 5 where it is, snake or no snake", () => {
    expect(roll([98, 0], [5])).toMatchObject({ squares: [98, 0], turn: 1 });
  });

  it("give four players their turns in order", () => {
    expect(roll([0, 0, 0, 0], [2, 2, 2, 2, 3]).moves.map(({ seat }) => seat)).toEqual([0, 1, 2, 3, 0]);
  });

  it("give another roll for every six", () => {
    expect(roll([0, 0], [6, 6, 6])).toMatchObject({ squares: [18, 0], turn: 0 });
  });

  it("give another roll for a six that overshoots, in both presets", () => {
    for (const rules of [PRESETS.classic, PRESETS.sixToStart]) {
      expect(roll([97, 0], [6], rules)).toMatchObject({ squares: [97, 0], turn: 0 });
    }
  });

  it.each([
    [97, 3],
    [94, 6],
    [79, 1],
  ])("end the game when a piece on %i rolls %i", (from, die) => {
    expect(roll([from, 0], [die])).toMatchObject({ squares: [100, 0], winner: 0 });
    expect(() => roll([from, 0], [die, 1])).toThrow("No move follows a win.");
  });

  it("let pieces share a square", () => {
    expect(roll([10, 12], [2]).squares).toEqual([12, 12]);
  });
});

describe("house rules", () => {
  it("lock a piece until its first six, which does not move it and rolls again", () => {
    expect(newGame(PRESETS.sixToStart, 2).squares).toEqual([null, null]);
    expect(roll([null, null], [1, 5], { start: "six" })).toMatchObject({ squares: [null, null], turn: 0 });
    expect(roll([null, null], [6], { start: "six" })).toMatchObject({ squares: [0, null], turn: 0 });
    expect(roll([null, null], [6, 3], { start: "six" })).toMatchObject({ squares: [3, null], turn: 1 });
  });

  it("let a one unlock a piece without moving it, and end the turn", () => {
    expect(roll([null, null], [1], { start: "one-or-six" })).toMatchObject({ squares: [0, null], turn: 1 });
    expect(roll([null, null], [2, 6], { start: "one-or-six" })).toMatchObject({ squares: [null, 0], turn: 1 });
  });

  it("bounce back from the last square, then take any jump there", () => {
    expect(roll([97, 0], [4], { finish: "bounce" }).squares).toEqual([99, 0]);
    expect(roll([97, 0], [5], { finish: "bounce" }).moves[0]).toMatchObject({ landed: 98, to: 78 });
  });

  it("let a piece win by going past the last square", () => {
    expect(roll([97, 0], [5], { finish: "past" })).toMatchObject({ squares: [100, 0], winner: 0 });
  });

  it("can end the turn after a six", () => {
    expect(roll([0, 0], [6], { sixRollsAgain: false })).toMatchObject({ squares: [6, 0], turn: 1 });
  });

  it.each([
    [0, 12],
    [null, 6],
    [97, 97],
  ])("end the turn of a piece from %s on %i at its third six", (from, to) => {
    const game = roll([from, null], [6, 6, 6], { start: "six", threeSixes: true });
    expect(game).toMatchObject({ squares: [to, null], turn: 1, sixes: 0 });
    expect(game.moves.map(({ thirdSix }) => thirdSix)).toEqual([undefined, undefined, true]);
  });

  it("count sixes afresh in each turn", () => {
    expect(roll([0, 0], [6, 6, 1, 2, 6], { threeSixes: true })).toMatchObject({ squares: [19, 2], turn: 0 });
  });

  it("count no sixes when a six does not roll again", () => {
    expect(roll([0, 0], Array(6).fill(6), { threeSixes: true, sixRollsAgain: false }).squares).toEqual([18, 18]);
  });

  it("bump an opponent to 0, still unlocked, from where the jump ends", () => {
    const game = roll([2, 14, 4], [2], { bump: true, start: "six" });
    expect(game.squares).toEqual([14, 0, 4]);
    expect(game.moves[0]?.bumped).toEqual([1]);
  });

  it("bump nobody on 0, and never the mover", () => {
    expect(roll([null, 0], [6], { bump: true, start: "six" }).moves[0]?.bumped).toBeUndefined();
    expect(roll([99, 0], [5], { bump: true }).squares).toEqual([99, 0]);
  });

  it("count only a picked six as a six, and keep the other die in the move", () => {
    const rules = PRESETS.pickADie;
    const pick = (die: number) => play(CLASSIC_BOARD, rules, { ...newGame(rules, 2), dice: [6, 2] }, die);
    expect(pick(2)).toMatchObject({ game: { turn: 1, dice: null }, move: { to: 2, other: 6 } });
    expect(pick(6)).toMatchObject({ game: { turn: 0, dice: null }, move: { to: 6, other: 2 } });
  });

  it("are known as a preset only when every rule matches", () => {
    expect(presetOf(rulesFrom({ start: "six" }))).toBe("sixToStart");
    expect(presetOf(rulesFrom({ start: "six", bump: true }))).toBeUndefined();
  });

  it("refuse a misspelt rule", () => {
    expect(RuleChoices.safeParse({ bumps: true }).success).toBe(false);
  });
});

it("replays a game from the seat that began it", () => {
  const { game, move } = play(CLASSIC_BOARD, CLASSIC_RULES, newGame(CLASSIC_RULES, 2, 1), 4);
  expect(history(CLASSIC_RULES, game, [move]).map(({ squares }) => squares)).toEqual([
    [0, 0],
    [0, 14],
  ]);
});

it("replays pieces that came from another table: in a new seat, or in a computer's", () => {
  const moves = [
    { seat: 0, die: 2, from: 0, landed: 2, to: 2 },
    { seat: 1, die: 3, from: 0, landed: 3, to: 3 },
    { seat: 0, die: 3, from: 2, landed: 5, to: 5 },
    { seat: 1, die: 1, from: 40, landed: 41, to: 41 },
  ];
  const saved = { ...newGame(CLASSIC_RULES, 3), squares: [5, 41, 30], formerPlayers: [{ seat: 1, until: 2 }] };
  const positions = history(CLASSIC_RULES, saved, moves).map(({ squares }) => squares.join());
  expect(positions).toEqual(["0,0,30", "2,0,30", "2,3,30", "5,40,30", "5,41,30"]);
});

it("takes the winner from the saved game, wherever the pieces stand", () => {
  const { game, move } = play(CLASSIC_BOARD, CLASSIC_RULES, newGame(CLASSIC_RULES, 2), 2);
  expect(history(CLASSIC_RULES, { ...game, winner: 0 }, [move]).map(({ winner }) => winner)).toEqual([null, 0]);
});
