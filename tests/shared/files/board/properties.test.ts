import fc from "fast-check";
import { expect, test } from "vitest";
import { readBoard } from "../../../../shared/files/board/read.ts";
import { writeBoard } from "../../../../shared/files/board/write.ts";
import { Board } from "../../../../shared/game/board.ts";
import { BOARDS } from "../../../../shared/game/boards.ts";
import { boardFaults } from "../../../../shared/game/faults.ts";
import { CLASSIC_RULES } from "../../../../shared/game/rules.ts";
import { plainText } from "../../../../shared/game/text.ts";
import { expectedRolls } from "../../../../shared/odds/length.ts";

const playable = (board) => boardFaults(board).length === 0 && expectedRolls(board, CLASSIC_RULES) <= 1000;

const boards = fc
  .integer({ min: 5, max: 12 })
  .chain((size) =>
    fc.record({
      name: fc.oneof(fc.string(), fc.string({ unit: "binary", maxLength: 30 })).map(plainText),
      size: fc.constant(size),
      squares: fc.uniqueArray(fc.integer({ min: 1, max: size * size - 1 }), { maxLength: size * 4, size: "max" }),
    }),
  )
  .map(({ name, size, squares }) => {
    const jumps = squares.flatMap((to, index) => (index % 2 ? [[squares[index - 1], to]] : []));
    return { name, size, snakes: jumps.filter(([a, b]) => a > b), ladders: jumps.filter(([a, b]) => a < b) };
  })
  .filter(playable);

function expectBoardOrProblem(input) {
  const reading = readBoard(input, "Untitled");
  if (reading.ok) {
    expect(playable(Board.parse(reading.value.board))).toBe(true);
    return;
  }
  const { line = 1, text = "" } = reading.problem;
  expect(line).toBeGreaterThan(0);
  expect(text).toBe(plainText(text));
  expect(text.length).toBeLessThanOrEqual(41);
}

test("export then import changes nothing", () => {
  fc.assert(
    fc.property(boards, (board) => {
      expect(JSON.parse(writeBoard(board))).toEqual(board);
      expect(readBoard(writeBoard(board), "")).toEqual({
        ok: true,
        value: { board, sizeAssumed: false, setAside: [] },
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a built-in board comes back as one's own, without its id", () => {
  for (const { id, ...board } of BOARDS) expect(readBoard(writeBoard({ id, ...board }), "").value.board).toEqual(board);
});

test("one mistyped character never makes a jump vanish", () => {
  const forms = [
    "Snakes: 16-6, 47-26\nLadders: 21-42",
    "16,6\n47,26\n21,42",
    "from;to\n16;6\n47;26\n21;42",
    "16 to 6\n47 to 26\n21 to 42",
    '{"snakes":[[16,6],[47,26]],"ladders":[[21,42]]}',
  ];
  for (const form of forms) {
    for (let at = 0; at < form.length; at++) {
      for (const typed of ["", ...'ox/ .,-:"#?\n']) {
        for (const kept of [at, at + 1]) {
          const input = form.slice(0, at) + typed + form.slice(kept);
          const board = readBoard(input, "").value?.board;
          if (board) expect(board.snakes.length + board.ladders.length, input).toBe(3);
        }
      }
    }
  }
});

test("any input gives a playable board or a plain problem", () => {
  const words = [
    "snakes",
    "Ladder",
    "from",
    "to",
    "top",
    "size",
    "name",
    "type",
    "Jun",
    "null",
    "١",
    "16-6\n",
    '{"snakes":',
  ];
  const piece = fc.oneof(fc.constantFrom(...words, ...'-,;:\t\n\r ."{}[]()x→\\'), fc.nat(150).map(String));
  const soup = fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
  const damaged = fc
    .tuple(
      fc.constantFrom(writeBoard(BOARDS[0]), "Size: 8\ntype,from,to\nsnake,16,6\nladder,1,38"),
      fc.nat(),
      fc.nat(4),
      piece,
    )
    .map(([text, at, cut, added]) => text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut));
  const inputs = fc.oneof(soup, damaged, fc.uint8Array(), fc.string({ unit: "binary" }));
  fc.assert(fc.property(inputs, expectBoardOrProblem), { seed: 2, numRuns: 10_000 });
});

test("64 kB of one thing over and over neither overflows the stack nor hangs", () => {
  for (const unit of [
    "[",
    '{"a":',
    " ",
    "\t",
    ",",
    "1",
    "1 ",
    "1-2,",
    "1-2\n",
    '"',
    '"\\',
    "snake ",
    "(top",
    "-",
    "“",
    "\n",
  ]) {
    for (const start of ["", '{"snakes":', "Name: a", "from,to\n"]) {
      expectBoardOrProblem(start + unit.repeat(65_000 / Buffer.byteLength(unit)));
      expectBoardOrProblem(`${start}${unit.repeat(2900 / Buffer.byteLength(unit))}x\n`.repeat(22));
    }
  }
});
