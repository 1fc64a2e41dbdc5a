import { describe, expect, test } from "vitest";
import { readBoard } from "../../../../shared/files/board/read.ts";

// biome-ignore format: a row of jumps reads best on one line
const BOARD = { name: "Untitled", size: 10, snakes: [[16, 6], [47, 26]], ladders: [[1, 38]] };
const LIST = "Snakes: 16-6, 47-26\nLadders: 1-38";
const JUMPS = '"snakes": [[16, 6], [47, 26]], "ladders": [[1, 38]]';

function read(input) {
  const reading = readBoard(input, "Untitled");
  return reading.ok ? { board: reading.value.board, sizeAssumed: reading.value.sizeAssumed } : reading.problem;
}

function readsAlike(forms) {
  test.each(Object.entries(forms))("%s", (_, input) => {
    expect(read(input)).toEqual({ board: BOARD, sizeAssumed: true });
  });
}

describe("JSON is read with", () => {
  readsAlike({
    "only the jumps": `{${JUMPS}}`,
    "keys in any case, and chutes": '{"Chutes": [[16, 6], [47, 26]], "LADDERS": [[1, 38]]}',
    "numbers as strings or with a point": '{"snakes": [["16", " 6"], [47.0, 2.6e1]], "ladders": [[1, 38]]}',
    "jumps as maps": '{"snakes": {"16": 6, "47": 26}, "ladders": {"1": 38}}',
    "jumps as objects": '{"snakes": [{"to": 6, "from": 16}, {"Start": 47, "End": 26}], "ladders": [[1, 38]]}',
    "harmless extra fields": `{"id": "mine", "author": "Class 4", "made": "2024-03-01", "size": null, ${JUMPS}}`,
    "comments, bare keys and last commas": "{ // mine\n snakes: [[16, 6], [47, 26],], 'ladders': [[1, 38]], }",
    "a comment above it": `// Saved 2024-03-01\n# by Class 4\n{${JUMPS}}`,
    "curly quotes": "{“snakes”: [[16, 6], [47, 26]], “ladders”: [[1, 38]]}",
    "a code fence": `\`\`\`json\n{${JUMPS}}\n\`\`\`\n`,
  });
});

describe("a typed list is read with", () => {
  test.each([
    "-",
    " - ",
    "–",
    " — ",
    "−",
    "--",
    "->",
    " --> ",
    "=>",
    ">",
    "→",
    " ➡️ ",
    "⇒",
    ":",
    ": ",
    " to ",
    " TO ",
    "to",
    " ",
  ])("%j between the squares", (link) => expect(read(LIST.replaceAll("-", link)).board).toEqual(BOARD));

  readsAlike({
    "everything on one line": "snakes 16-6; 47-26. LADDERS 1-38.",
    "only spaces between jumps": "Snakes: 16 - 6 47 - 26 Ladders: 1-38",
    "slashes between jumps": "Snakes: 16-6 / 47-26\nLadders: 1-38",
    "labels in Spanish": "Serpientes y escaleras\nSerpientes: 16-6, 47-26\nEscaleras\n1-38",
    "labels in Hindi": "साँप: 16-6, 47-26\nसीढ़ियाँ: 1-38",
    "labels in Urdu": "سانپ: 16-6، 47-26\nسیڑھیاں: 1-38",
    "no labels": "16-6, 1-38 and 47-26",
    "one label for both kinds": "Snakes and ladders: 16-6, 1-38, 47-26",
    "a line that wraps": "Snakes: 16-6,\n47-26\nLadders: 1-38",
    "headings on their own lines": "SNAKES\n16-6\n47-26\n\nLadders:\n1-38\n",
    "headings in Markdown": "## Snakes (head to tail)\n16-6\n47-26\n---\n**Ladders:**\n1-38",
    bullets: "Chutes:\n- 16-6\n• 47-26\nLadders:\n  * 1-38",
    "numbered lines": "Snakes\n1. 16-6\n2) 47-26\nLadders\n1.\t1-38",
    "numbered labels": "Snake 1: 16-6\nSnake 2: 47 to 26\nLadder #1: 1-38",
    "labels after the jumps": "16-6 (snake), 47-26 (snake)\n1-38 ladder",
    sentences: "A snake from 16 down to 6\nSnake: square 47 goes to 26\nThe ladder at 1 climbs up to 38.",
    brackets: "snakes = [(16, 6), (47, 26)]\nladders = {1: 38}",
    "a title": `Class 4's Snakes and Ladders, 2024-25\n=====\n${LIST}`,
    "no-break spaces and direction marks": "Snakes:\u00a016\u00a0-\u202f6,\u200f 47-26\nLadders: \u200e1-38",
    "Arabic-Indic digits": "١٦-٦، ۴۷-۲۶؛ ١-٣٨",
    "Devanagari digits": "१६-६, ४७-२६, १-३८",
    "full-width characters": "Ｓnakes：１６－６，４７－２６\nLadders: 1-38",
  });
});

describe("a spreadsheet is read with", () => {
  const rows = "16,6\n47,26\n1,38\n";
  test.each([",", ";", "\t", ", ", " | ", " "])("%j between the cells, with a header or none", (separator) => {
    expect(read(rows.replaceAll(",", separator)).board).toEqual(BOARD);
    expect(read(`From,To\n${rows}`.replaceAll(",", separator)).board).toEqual(BOARD);
  });

  readsAlike({
    quotes: '"from","to"\n"16","6"\n"47","26"\n"1","38"',
    "quotes and no header": '"16";"6"\n"47";"26"\n"1";"38"',
    "a separator hint": "sep=;\nfrom;to\n16;6\n47;26\n1;38",
    "title rows, whatever they hold": `Class 3-4 board,\nSaved,01/03/2024 10:30\n,\nStart square,End square\n${rows}`,
    "a title and no header": `Our board 2,\n${rows}`,
    "a header in other words": `Column1,Column2\n${rows}`,
    "whole numbers with a point": "from,to\n16.0,6.0\n47.00,26\n1,38",
    "whole numbers with a comma": "16,0;6,0\n47,00;26\n1;38",
    "swapped columns": "To,From\n6,16\n26,47\n38,1",
    "swapped columns under longer names": "end_cell,StartSquare (1st)\n6,16\n26,47\n38,1",
    "swapped columns under whole phrases": "Where it ends,Start of the jump\n6,16\n26,47\n38,1",
    "swapped columns in Spanish": "Hasta;Desde\n6;16\n26;47\n38;1",
    "the square landed on named last": "Move to,If you land on\n6,16\n26,47\n38,1",
    "a header of two rows": "Snakes,,Ladders,\nTop,Bottom,Top,Bottom\n16,6,38,1\n47,26,,",
    "line breaks inside cells": '"From\nsquare",To,Notes\n16,6,"long\nand ""green"""\n47,26,"see\n5-9"\n1,38,',
    "the size of the class above the header": `Class size: 8\nfrom,to\n${rows}`,
    "a title that speaks of a grid": `Our number grid,Class 4\nSnakes,Ladders\nfrom,to\n${rows}`,
    "numbered snakes": "Snake number,From,To\n1,16,6\n2,47,26\nLadder number,From,To\n1,1,38",
    "one end named": "Goes to,Square\n6,16\n26,47\n38,1",
    "a type column": "Type,From,To\nSnake,16,6\nS,47,26\nladder,1,38",
    "a type column and no header": "16,6,snake\n47,26,chute\n1,38,Ladder",
    "tops and bottoms": "Snake or ladder,Top,Bottom\nsnake,16,6\nsnake,47,26\nladder,38,1",
    "columns of notes and row numbers": '#,from,to,Notes\n1,16,6,"long, and green"\n2,47,26,\n3,1,38,2 rails',
    "empty cells and rows": ",from,to,,\n,16,6,,\n,,,,\n\n,47,26\n,1,38,,\n",
    "a table for each kind": "Snakes,\nHead,Tail\n16,6\n47,26\n,\nLadders,\nBottom,Top\n1,38",
    "the kinds side by side": "Snake head,Snake tail,Ladder foot,Ladder top\n16,6,1,38\n47,26,,",
    "a misspelt kind in the header": "Snake from,Snake to,Lader from,Lader to\n16,6,1,38\n47,26,,",
    "each kind over two columns": "Snakes,,Ladders,\n16,6,1,38\n47,26,,",
    "a column for each kind": "Snakes,Ladders\n16-6,1-38\n47-26,",
    "a Markdown table's bars": "| From | To |\n|---|---|\n| 16 | 6 |\n| 47 | 26 |\n| 1 | 38 |",
  });
});

describe("it makes no difference that a file has", () => {
  const dashed = LIST.replaceAll("-", "–");
  const utf16 = (text) => Buffer.from(text, "utf16le");
  readsAlike({
    "a UTF-8 byte-order mark": Buffer.from(`\ufeff{${JUMPS}}`),
    "a byte-order mark in pasted text": `\ufeff{${JUMPS}}`,
    "UTF-16 LE with a mark": utf16(`\ufeff${dashed}`),
    "UTF-16 BE with a mark": utf16(`\ufeff{${JUMPS}}`).swap16(),
    "UTF-16 LE with no mark": utf16(dashed),
    "UTF-16 BE with no mark": utf16(dashed).swap16(),
    "Windows-1252 dashes and spaces": Buffer.from("Snakes:\xa016\x966, 47\x9726\nLadders: 1-38", "latin1"),
    "Windows-1252 spaces between jumps": Buffer.from("\x95 16\xa0\x96\xa06\xa047\x9626\n1\xa0to\xa038", "latin1"),
    "Windows-1252 quotes": Buffer.from("{\x93snakes\x94:\xa0[[16,\xa06],[47,26]],\x93ladders\x94:[[1,38]]}", "latin1"),
    "UTF-16 arrows with no mark": utf16("16→6 47–26\n1 → 38"),
    "CRLF line ends": "from,to\r\n16,6\r\n47,26\r\n1,38\r\n",
    "CR line ends": "from,to\r16,6\r47,26\r1,38\r",
  });
});

describe("the size", () => {
  test.each([
    "Size: 8",
    "Rows: 8\nColumns: 8",
    "Grid 8",
    "64 squares",
    "Squares,64",
    "size=8",
    "SIZE,8,",
    "8x8",
    "Board size: 8 × 8",
    "Our 8 by 8 game",
    '"Size";"8.0"',
  ])("is taken from %j", (line) =>
    expect(read(`${line}\n${LIST}`)).toEqual({ board: { ...BOARD, size: 8 }, sizeAssumed: false }),
  );

  test("is taken from a column, from below the jumps and from JSON", () => {
    for (const input of ["from,to,size\n16,6,8\n47,26,8\n1,38,", `${LIST}\nSize: 8`, `{"Size": "8", ${JUMPS}}`]) {
      expect(read(input)).toEqual({ board: { ...BOARD, size: 8 }, sizeAssumed: false });
    }
  });

  test.each([
    [100, 10],
    [101, 11],
    [121, 11],
    [122, 12],
    [144, 12],
  ])("is assumed to be the smallest from 10 up that holds square %i", (square, size) => {
    expect(read(`2-${square}`)).toMatchObject({ board: { size }, sizeAssumed: true });
  });
});

describe("the name", () => {
  test.each([
    ["Name: Zoë's 8x8 – Snakes 2-1", "Zoë's 8x8 – Snakes 2-1"],
    ['name,"Up, ""up"" and away",,', 'Up, "up" and away'],
    ["NAME\tسارة ١", "سارة ١"],
    ["Name: From here, to there", "From here, to there"],
    ["Name: \u001b[31mRed\u202e", "[31mRed"],
    ["Name:", "Untitled"],
  ])("is taken from %j", (line, name) => {
    expect(read(`${line}\n${LIST}`).board).toEqual({ ...BOARD, name });
  });

  test("does not swallow what follows it on the line", () => {
    const { board } = read("Name: Attic, Size: 8, Snakes: 16-6, 47-26\nLadders: 1-38");
    expect(board).toEqual({ ...BOARD, name: "Attic", size: 8 });
  });

  test("falls back on as much of a long file name as fits", () => {
    expect(readBoard(LIST, `${"a".repeat(59)}🐍🐍`).value.board.name).toBe("a".repeat(59));
  });
});
