import { expect, it } from "vitest";
import { CLASSIC_BOARD as board } from "../../../shared/game/boards.ts";
import { newGame, play } from "../../../shared/game/game.ts";
import { CLASSIC_RULES as rules } from "../../../shared/game/rules.ts";
import { storyOf } from "../../../shared/odds/story.ts";

function story(dice: number[], first = 0, ending = {}) {
  let game = newGame(rules, 2, first);
  const moves = dice.map((die) => {
    const played = play(board, rules, game, die);
    game = played.game;
    return played.move;
  });
  const work = storyOf(board, rules, { ...game, ...ending }, moves);
  const shares = [];
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return { ...step.value, shares };
    shares.push(step.value);
  }
}

it("follows the chances from the first seat's small lead to the winner's certainty", () => {
  const { chances } = story([4, 2, 6, 6, 2, 3, 6, 6, 4], 1);
  expect(chances).toHaveLength(10);
  expect(chances[0]?.[1]).toBeCloseTo(0.5093265, 7);
  expect(chances.at(-1)).toEqual([0, 1]);
});

it("names the long ladder as the turning point, and never the last step", () => {
  const { chances, turningPoint } = story([4, 1, 6, 6, 2, 2, 6, 6, 4]);
  expect(turningPoint).toEqual({ index: 4, seat: 0, before: chances[4]?.[0], after: chances[5]?.[0] });
  expect(turningPoint?.after).toBeGreaterThan((turningPoint?.before ?? 1) + 0.1);
});

it("names a long snake that throws a lead away", () => {
  const { turningPoint } = story([4, 1, 6, 6, 2, 2, 3]);
  expect(turningPoint).toMatchObject({ index: 6, seat: 0 });
  expect(turningPoint?.after).toBeLessThan(0.5);
});

it("pauses before every position, and says how far it has come", () => {
  expect(story([4, 1, 2]).shares).toEqual([0, 0.25, 0.5, 0.75]);
});

it("does not take the end of the last round for the turning point", () => {
  expect(story([1, 2, 2, 3], 0, { winner: 0, turn: 0 }).turningPoint).toMatchObject({ index: 0 });
});

it("has no turning point before the first move", () => {
  expect(story([]).turningPoint).toBeNull();
});
