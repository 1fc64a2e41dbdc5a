import { randomInt } from "node:crypto";
import { writeBoard } from "../../shared/files/board/write.ts";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../shared/game/board.ts";
import { generateBoard } from "../../shared/generator/generate.ts";
import { quoted, readFlags, wholeNumber } from "./flags.ts";

const LARGEST_SEED = 2 ** 32 - 1;

export const USAGE = `
snakes generate --size N --rolls R [--seed S]
  Prints a board file on which one piece expects R rolls, within 5%, under Classic rules.
  --size N          squares along a side, from ${SMALLEST_SIZE} to ${LARGEST_SIZE}
  --rolls R         the wanted length; the classic board takes 39
  --seed S          the same seed gives the same board (default: a random one, shown in the board's name)
`;

export function run(args: string[]): void {
  const { values } = readFlags("generate", args, {
    size: { type: "string" },
    rolls: { type: "string" },
    seed: { type: "string" },
  });
  if (values.size === undefined || values.rolls === undefined) {
    throw new Error("The generate command needs --size and --rolls, such as --size 10 --rolls 40.");
  }
  const size = wholeNumber("--size", values.size, SMALLEST_SIZE, LARGEST_SIZE);
  if (!/^-?\d+(\.\d+)?$/.test(values.rolls)) throw new Error(`--rolls must be a number, not ${quoted(values.rolls)}.`);
  const rolls = Number(values.rolls);
  const seed = values.seed === undefined ? randomInt(1_000_000) : wholeNumber("--seed", values.seed, 0, LARGEST_SEED);

  const made = generateBoard({ size, rolls, seed });
  if (!made.ok) {
    throw new Error(
      `Boards of ${size}x${size} can be made for ${made.shortest} to ${made.longest} rolls, not ${values.rolls}.`,
    );
  }
  console.log(writeBoard({ ...made.value, name: `${made.value.name} ${seed}` }).trimEnd());
}
