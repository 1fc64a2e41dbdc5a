import { expect, test } from "vitest";
import { readBoard } from "../../../../shared/files/board/read.ts";
import { unpacked } from "../../../../shared/files/workbook.ts";
import { BOARDS } from "../../../../shared/game/boards.ts";
import { workbook } from "../questions/workbooks.ts";

const BOARD = { name: "", size: 10, snakes: [[16, 6]], ladders: [[4, 14]] };

test.each([
  "From,To,Notes\n16,6,size 7 boots\n4,14,",
  "From,To,Notes\n16,6,Size: 7\n4,14,",
  "Wear size 7 boots\n16-6\n4-14",
  "तक,से\n6,16\n14,4",
  "سے,تک\n16,6\n4,14",
  "Nach;Von\n6;16\n14;4",
  "De,A\n16,6\n4,14",
  "Src,Dst\n16,6\n4,14",
  "Ziel;Start\n6;16\n14;4",
  "Arrivée;Départ\n6;16\n14;4",
  "A,B\n16,6\n4,14",
  "Cabeza,Cola\nSnakes: 16-6\nLadders: 4-14",
])("%j is read unasked", (text) => {
  expect(readBoard(text, "").value.board).toEqual(BOARD);
});

test.each(["Loppu,Alku", '"Куда";"Откуда"', "Lands at\tLeaves"])(
  "under %j, both directions are offered",
  (headings) => {
    const separator = /[,;\t]/.exec(headings)[0];
    const { problem, offers } = readBoard(`${headings}\n6${separator}16\n14${separator}4`, "");
    expect(problem).toEqual({ kind: "which-way", line: 1 });
    expect(offers.map(({ board }) => board)).toEqual([{ ...BOARD, snakes: [[14, 4]], ladders: [[6, 16]] }, BOARD]);
  },
);

test("unknown headings are not asked about when only the usual direction can be played", () => {
  expect(readBoard("Alku,Loppu\n16,6\n80,100", "").value.board.ladders).toEqual([[80, 100]]);
});

test("a built-in board is known under any headings", () => {
  for (const { snakes, ladders } of BOARDS)
    expect(readBoard(["Alku,Loppu", ...snakes, ...ladders].join("\n"), "").value.board.snakes).toEqual(snakes);
});

test("a workbook is read, and a mistake in it has its row", async () => {
  const read = async (...rows) => readBoard(await unpacked(workbook({ Board: [[], ["To", "From"], ...rows] })), "");
  expect((await read([6, 16], [14, 4])).value.board).toEqual(BOARD);
  expect((await read([6, 16], [14.5, 4])).problem).toEqual({ kind: "not-whole", line: 4, text: "14.5" });
});
