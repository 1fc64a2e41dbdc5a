import { parse } from "node:path";
import type { Problem } from "../../shared/files/board/problem.ts";
import { MOST_BYTES, type ReadBoard, readBoard } from "../../shared/files/board/read.ts";
import { isWorkbook } from "../../shared/files/source.ts";
import { UNREADABLE } from "../../shared/files/text.ts";
import { LARGEST_SIZE, LONGEST_BOARD_NAME, SMALLEST_SIZE } from "../../shared/game/board.ts";
import { builtInBoard } from "../../shared/game/boards.ts";
import { MOST_EXPECTED_ROLLS } from "../../shared/odds/length.ts";
import { quoted } from "./flags.ts";
import { startOf } from "./read-file.ts";

/** `source` is a built-in board's id or a file's path. What the reader sets aside goes to stderr. */
export async function openBoard(source: string): Promise<ReadBoard> {
  const builtIn = builtInBoard(source);
  if (builtIn) return { board: builtIn, sizeAssumed: false, setAside: [] };
  const bytes = await startOf(source, 'is neither a file nor a board that "snakes boards" lists');
  const input = isWorkbook(bytes) ? await (await import("../../shared/files/workbook.ts")).unpacked(bytes) : bytes;
  const reading = readBoard(input, parse(source).name);
  if (reading.ok) {
    const { board, setAside } = reading.value;
    for (const { line, text } of setAside) console.error(`Set aside from line ${line}: "${text}".`);
    if (board.name.includes(UNREADABLE))
      console.error("Some letters of the name cannot be read. Save the file as UTF-8.");
    return reading.value;
  }
  const { problem } = reading;
  throw new Error(`In ${quoted(source)}${"line" in problem ? `, line ${problem.line}` : ""}: ${cause(problem)}.`);
}

function cause(problem: Problem): string {
  const text = "text" in problem ? `"${problem.text}"` : "";
  const jump = "jump" in problem ? `from ${problem.jump[0]} to ${problem.jump[1]}` : "";
  switch (problem.kind) {
    case "too-big":
      return `the file is over ${MOST_BYTES / 1024} kB, too large for a board`;
    case "not-text":
      return "this is neither plain text nor an .xlsx workbook, so save it as CSV or text first";
    case "too-slow":
    case "old-browser":
      return "the workbook is too large to read, so save the jumps as CSV";
    case "which-way":
      return "the headings do not say which column has the start of a jump, so name them From and To";
    case "no-jumps":
      return 'there are no snakes or ladders, such as "Snakes: 16-6, 47-26"';
    case "bad-json":
      return `the JSON is broken or cut short near ${text}`;
    case "unclear":
      return `${text} cannot be read as part of a board`;
    case "not-whole":
      return `${text} is not a square, as squares are whole numbers from 1`;
    case "date":
      return `${text} looks like a date or a time, so put the jump's two squares in two columns or write it as "16 to 6"`;
    case "unpaired":
      return `${text} is not a pair of squares, a start and an end`;
    case "miscounted":
      return `the file says ${text}, but lists another number of them`;
    case "repeated":
      return `${text} gives again something that the file has already given`;
    case "bad-size":
      return `the size ${text} is not one from ${SMALLEST_SIZE}x${SMALLEST_SIZE} to ${LARGEST_SIZE}x${LARGEST_SIZE} with equal sides`;
    case "long-name":
      return `the name ${text} is longer than ${LONGEST_BOARD_NAME} characters`;
    case "off-board":
      return `square ${problem.square} is off the board, which runs from 1 to ${problem.size ** 2}`;
    case "goes-nowhere":
      return `the jump ${jump} starts and ends on the same square`;
    case "wrong-way":
      return problem.jump[0] < problem.jump[1]
        ? `the snake ${jump} goes up, and a snake must go down`
        : `the ladder ${jump} goes down, and a ladder must go up`;
    case "snake-on-last":
      return `the snake ${jump} starts on the last square, so nobody could win`;
    case "shared-start":
      return `two jumps start on square ${problem.square}`;
    case "chain":
      return `the jump ${jump} ends where another starts`;
    case "dead-end":
      return `nobody can finish from ${problem.square ? `square ${problem.square}` : "the start"}`;
    case "too-long":
      return `one piece would need about ${problem.rolls} rolls, and the limit is ${MOST_EXPECTED_ROLLS}`;
  }
}
