import { randomInt } from "node:crypto";
import { writeBoard } from "../../shared/files/board/write.ts";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../shared/game/board.ts";
import { generateBoard } from "../../shared/generator/generate.ts";
import { type Flags, quoted, wholeNumber } from "./flags.ts";

const LARGEST_SEED = 2 ** 32 - 1;

export const USAGE = `
snakes generate --size N --rolls R [--seed S]
  Prints a board file on which one piece expects R rolls, within 5%, under Classic rules.
`;
export const FLAGS = {
  size: { value: "N", help: `squares along a side, from ${SMALLEST_SIZE} to ${LARGEST_SIZE}` },
  rolls: { value: "R", help: "the wanted length; the classic board takes 39" },
  seed: { value: "S", help: "the same seed gives the same board (default: a random one, shown in the board's name)" },
};

export function run(flags: Flags<typeof FLAGS>): void {
  if (flags.size === undefined || flags.rolls === undefined) {
    throw new Error("The generate command needs --size and --rolls, such as --size 10 --rolls 40.");
  }
  const size = wholeNumber("--size", flags.size, SMALLEST_SIZE, LARGEST_SIZE);
  if (!/^-?\d+(\.\d+)?$/.test(flags.rolls)) throw new Error(`--rolls must be a number, not ${quoted(flags.rolls)}.`);
  const rolls = Number(flags.rolls);
  const seed = flags.seed === undefined ? randomInt(1_000_000) : wholeNumber("--seed", flags.seed, 0, LARGEST_SEED);

  const made = generateBoard({ size, rolls, seed });
  if (!made.ok) {
    throw new Error(
      `Boards of ${size}x${size} can be made for ${made.shortest} to ${made.longest} rolls, not ${flags.rolls}.`,
    );
  }
  console.log(writeBoard({ ...made.value, name: `${made.value.name} ${seed}` }).trimEnd());
}
