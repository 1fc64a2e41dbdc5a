import { expect, test } from "vitest";
import { readBoard } from "../../../shared/files/board/read.ts";
import { CLASSIC_RULES } from "../../../shared/game/rules.ts";
import { rollRange } from "../../../shared/generator/generate.ts";
import { expectedRolls } from "../../../shared/odds/length.ts";
import { refusal, snakes } from "./command.ts";

const generate = (flags) => snakes("generate", ...flags.split(" ")).stdout;

test.each([
  [5, 15],
  [9, 32.5],
  [12, 60],
])("a board of size %i for %d rolls is a playable file within 5%% of that", (size, rolls) => {
  const file = generate(`--size ${size} --rolls ${rolls} --seed 1`);
  const { board } = readBoard(file, "").value;
  expect(JSON.parse(file)).toEqual({ ...board, size });
  expect(Math.abs(expectedRolls(board, CLASSIC_RULES) / rolls - 1)).toBeLessThanOrEqual(0.05);
});

test("the seed in a board's name makes that board again, and another seed does not", () => {
  const file = generate("--size 8 --rolls 30");
  const seed = Number(/\d+$/.exec(JSON.parse(file).name)[0]);
  expect(generate(`--size 8 --rolls 30 --seed ${seed}`)).toBe(file);
  expect(JSON.parse(generate(`--size 8 --rolls 30 --seed ${seed + 1}`)).snakes).not.toEqual(JSON.parse(file).snakes);
});

test.each(["1", "-3", "5000"])("a length of %s rolls is refused with the range that can be had", (rolls) => {
  const { shortest, longest } = rollRange(10);
  expect(refusal("generate", "--size", "10", "--rolls", rolls)).toContain(`${shortest} to ${longest} rolls`);
});

test.each([
  ["--size 10", "needs --size and --rolls"],
  ["--size --rolls 30", "--size needs a value"],
  ["--size 13 --rolls 30", "--size must be a whole number from 5 to 12"],
  ["--size 10 --rolls many", '--rolls must be a number, not "many"'],
  ["--size 10 --rolls 30 --seed 1.5", "--seed must be a whole number"],
])("%s is refused", (flags, cause) => {
  expect(refusal("generate", ...flags.split(" "))).toContain(cause);
});
