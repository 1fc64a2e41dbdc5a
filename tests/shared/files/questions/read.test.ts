import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeItem } from "../../../../shared/files/questions/item.ts";
import { readQuestions } from "../../../../shared/files/questions/read.ts";
import { questionTable } from "../../../../shared/files/questions/write.ts";
import { MOST_BYTES } from "../../../../shared/files/source.ts";
import { writeCsv } from "../../../../shared/files/table.ts";
import { unpacked } from "../../../../shared/files/workbook.ts";
import { Item } from "../../../../shared/questions/sources.ts";
import { formatted, KAHOOT_HEADINGS, rich, workbook } from "./workbooks.ts";

const item = (prompt, right, ...wrong) => ({ prompt, right: [right].flat(), wrong });
const PERU = item("Capital of Peru?", "Lima", "Quito", "Bogotá");
const SPIDER = item("Legs, on a spider?", "Eight", "Six", "Ten");
const CARDS = [item("el niño", "the boy"), item("sí", "yes, indeed"), item("la casa", "the house")];

async function read(input, choices = {}) {
  const { problem, questions, skipped } = readQuestions(await unpacked(input), choices);
  return problem ?? [...questions.map(({ item }) => item), ...skipped.map(({ row, reason }) => `${row} ${reason}`)];
}
const lines = (...rows) => rows.join("\n");
const table = (separator, ...rows) =>
  lines(...rows.map((row) => row.map((cell) => (/[,\n]/.test(cell) ? `"${cell}"` : cell)).join(separator)));

const KEYED = [
  [PERU.prompt, "Lima", "Quito", "Bogotá", "1"],
  [SPIDER.prompt, "Six", "Eight", "Ten", "2"],
];
const PLAIN = [PERU, SPIDER].map(({ prompt, right, wrong }) => [prompt, ...right, ...wrong]);
const withAnswers = (...answers) => KEYED.map((row, index) => [...row.slice(0, -1), answers[index]]);

const LAYOUTS = {
  Blooket: [
    ["Blooket\nImport Template", "", "", "", "", "", "", ""],
    [
      "Question #",
      "Question Text",
      "Answer 1",
      "Answer 2",
      "Answer 3\n(Optional)",
      "Answer 4\n(Optional)",
      "Time Limit (sec)\n(Max: 300 seconds)",
      "Correct Answer(s)\n(Only include Answer #)",
    ],
    ...KEYED.map((row, index) => [String(index + 1), ...row.slice(0, -1), "", "20", row[4]]),
    ["3", "", "", "", "", "", "", ""],
  ],
  Gimkit: [
    ["Gimkit Spreadsheet Import Template"],
    ["Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2 (Optional)"],
    ...PLAIN,
  ],
  Quizizz: [
    ["Question Text", "Question Type", "Option 1", "Option 2", "Option 3", "Correct Answer", "Time in seconds"],
    ...KEYED.map(([prompt, ...rest]) => [prompt, "Multiple Choice", ...rest, "30"]),
  ],
  "letters for options": [["Question", "A", "B", "C", "Answer"], ...withAnswers("A", "b)")],
  "the text among the options": [
    ["Q", "Choice 1", "Choice 2", "Choice 3", "Correct"],
    ...withAnswers("lima", "B. Eight"),
  ],
  "wrong answers under any heading": [["question", "answer", "Fib", "Trick"], ...PLAIN],
  "notes beside the answers": [
    ["No.", "Question:", "right_answer", "Wrong answers", "", "Notes"],
    ...PLAIN.map((row, index) => [String(index), ...row, "easy"]),
  ],
  Spanish: [["Pregunta", "Opción 1", "Opción 2", "Opción 3", "Respuesta correcta"], ...KEYED],
  Hindi: [["प्रश्न", "सही उत्तर", "गलत उत्तर 1", "गलत उत्तर 2"], ...PLAIN],
  Urdu: [["سوال", "صحیح جواب", "غلط جواب ۱", "غلط جواب ۲"], ...PLAIN],
};

describe.each(Object.entries(LAYOUTS))("a table with %s", (_, rows) => {
  test("reads alike with any separator, title, case or line ending, and as a workbook", async () => {
    const headings = rows.findIndex((row) => row.length > 1 && row[1]);
    const shouted = rows.map((row, index) => (index === headings ? row.map((cell) => cell.toUpperCase()) : row));
    const forms = [
      ...[",", ";", "\t", "|"].map((separator) => table(separator, ...rows)),
      `${"\n".repeat(100)}${table(",", ...rows)}\n,,,\n`,
      `sep=;\r\n${table(";", ...rows).replaceAll("\n", "\r\n")}`,
      table(",", ...shouted),
      Buffer.from(`\ufeff${table("\t", ...rows)}`, "utf16le"),
      workbook({ Quiz: rows }),
    ];
    for (const form of forms) expect(await read(form)).toEqual([PERU, SPIDER]);
    const titled = await read(`Week 3; maps, animals\n\n${table(",", ...rows)}`);
    expect(titled.slice(0, 3)).toEqual([PERU, SPIDER, "1 heading"]);
  });
});

test("a key names the option with that heading, wherever its column stands", async () => {
  const reversed = LAYOUTS.Quizizz.map((row) => [...row].reverse());
  expect(await read(table(",", ...reversed))).toEqual([PERU, SPIDER]);
});

test("an answer that follows its options must be one of them", async () => {
  expect(await read("Question,A,B,Correct\nUp?,Yes,No,The first")).toEqual(["2 no-such-option"]);
});

test("Kahoot's keys are positions even among sums, and may name several options", async () => {
  const rows = [
    [],
    [null, "Quiz template"],
    KAHOOT_HEADINGS,
    [1, "1 + 1", 1, 3, 2, null, 20, 3],
    [2, "Even?", 2, 3, 4, 5, 20, "1,3"],
    [3, "Odd?", 2, 3, 4, 5, 20, 2.4],
    [4, "7 × 8", 54, 56, null, null, 20, 56],
    [5, "A poll", "Tea", "Milk", null, null, 20, null],
    [6],
  ];
  expect(await read(workbook({ Sheet1: rows }))).toBe("answers");
  expect(await read(workbook({ Sheet1: rows.slice(0, 4) }))).toEqual([item("1 + 1", "2", "1", "3")]);
  expect(await read(workbook({ Sheet1: rows }), { answers: "position" })).toEqual([
    item("1 + 1", "2", "1", "3"),
    item("Even?", ["2", "4"], "3", "5"),
    item("Odd?", ["3", "5"], "2", "4"),
    "7 no-such-option",
    "8 no-answer",
  ]);
});

describe("a 2 among sums", () => {
  const sums = lines("Question,A,B,C,Correct", "1 + 1,2,3,1,2", "2 + 1,3,1,2,3");

  test("is asked about, and read as the user says", async () => {
    expect(await read(sums)).toBe("answers");
    expect((await read(sums, { answers: "text" }))[0]).toEqual(item("1 + 1", "2", "3", "1"));
    expect((await read(sums, { answers: "position" }))[0]).toEqual(item("1 + 1", "3", "2", "1"));
  });

  test("is the answer itself when another row cannot be a position", async () => {
    expect((await read(lines(sums, "7 × 8,54,56,58,56")))[0]).toEqual(item("1 + 1", "2", "3", "1"));
  });

  test("is a position in a quiz program's template whose headings have lost their notes", async () => {
    const text = "Question,Answer 1,Answer 2,Time limit (sec),Correct answer(s)\n1 + 1,2,3,20,1";
    expect(await read(text)).toEqual([item("1 + 1", "2", "3")]);
  });

  test("is the answer itself beside columns of wrong answers", async () => {
    expect(await read("Question,Answer,Wrong 1,Wrong 2\n1 + 1,2,3,2")).toEqual([item("1 + 1", "2", "3")]);
  });
});

describe("without headings", () => {
  const cards = (separator) => lines(...CARDS.map(({ prompt, right }) => prompt + separator + right));

  test.each(["\t", ";", "---", " :: "])("two columns split by %j are cards", async (separator) => {
    expect(await read(cards(separator))).toEqual(CARDS);
  });

  test.each([" - ", ": ", "=", "~"])("%j is offered, and used once it is named", async (separator) => {
    expect(await readQuestions(cards(separator))).toMatchObject({ problem: "separator", questions: [] });
    expect(await read(cards(separator), { separator })).toEqual(CARDS);
  });

  test("two separators that split every row are asked about", async () => {
    expect(await read(lines("half;0,5", "a quarter;0,25"))).toBe("separator");
    expect(await read(lines("big - large, huge", "wee - small, tiny"))).toBe("separator");
  });

  test("a title, and a row with a separator in its text, are skipped aloud", async () => {
    expect(await read(lines("Week 3", cards(","), "no,no"))).toEqual([
      CARDS[0],
      CARDS[2],
      item("no", "no"),
      "1 no-answer",
      "3 extra-cells",
    ]);
  });

  test("a quotation mark in a Quizlet card is text", async () => {
    expect(await read(lines('"To be" is from\tHamlet', 'An inch\t1"', "One\tUno"))).toEqual([
      item('"To be" is from', "Hamlet"),
      item("An inch", '1"'),
      item("One", "Uno"),
    ]);
  });

  test("more columns are never guessed, but the likeliest reading is offered", async () => {
    for (const rows of [PLAIN, KEYED, LAYOUTS.Blooket.slice(2)]) {
      const { problem, questions, offers } = readQuestions(table(",", ...rows));
      expect([problem, questions]).toEqual(["columns", []]);
      expect(await read(table(",", ...rows), offers[0].choices)).toEqual([PERU, SPIDER]);
    }
  });

  test("headings in an unknown language are passed over once the user points at them", async () => {
    const text = table(";", ["Frage", "Richtig", "Falsch", "Falsch"], ...PLAIN);
    expect(await read(text)).toBe("columns");
    const columns = ["question", "right", "wrong", "wrong"];
    expect(await read(text, { headingRow: 1, columns })).toEqual([PERU, SPIDER]);
  });
});

test.each([
  ["options but no answer", "Question,Option 1,Option 2\nUp?,Yes,No"],
  ["two kinds of answer", "Question,Answer,Correct answer\nUp?,No,Yes"],
  ["two questions", "Term,Question,Answer\nUp,Up?,Yes"],
  ["more columns than headings", "Question,Answer\nUp?,Yes,No\nDown?,No,Yes"],
  ["only the question's heading known", "Question,Antwort\nUp?,Yes\nDown?,No"],
  ["a column that may be a category", "Question,Answer,Fib,Realm\nOak,tree,herb,plants\nRose,bush,moss,plants"],
  ["one column that may be a remark", "Question,Answer,Why\nOak,tree,It has a trunk\nRose,bush,It has none"],
  ["languages for headings", "English,Spanish\nyes,sí\nno,no"],
])("a table with %s is asked about", async (_, text) => {
  expect(await read(text)).toBe("columns");
});

test("each bad row is skipped by its line, and spoils no other", async () => {
  const text = lines(
    "Question,Correct,Wrong",
    '"Two',
    'lines?",Yes,No',
    ",Yes,No",
    "Unanswered?,,No",
    `${"long ".repeat(1000)},Yes,No`,
    "CafÃ©?,Yes,No",
    "???? ???,Yes,No",
    "Question,Correct,Wrong",
    '"Open,Yes,No',
    "Last?,Yes,No",
  );
  expect(await read(text)).toEqual([
    item("Two\nlines?", "Yes", "No"),
    item("Last?", "Yes", "No"),
    "4 no-question",
    "5 no-answer",
    "6 too-long",
    "7 garbled",
    "8 garbled",
    "9 heading",
    "10 bad-quotes",
  ]);
});

test.each([
  ["latin1", "windows-1252"],
  ["utf16le", "utf-16le"],
])("a file in %s with no mark is asked about, and then read", async (saved, encoding) => {
  const bytes = Buffer.from(table(",", ...LAYOUTS.Gimkit), saved);
  expect(await read(bytes)).toBe("encoding");
  expect(await read(bytes, { encoding })).toEqual([PERU, SPIDER]);
});

test("Anki's declared columns and markup are not part of a card", async () => {
  const text = lines(
    "#separator:Semicolon",
    "#html:true",
    "#deck column:1",
    "#tags column:4",
    'Maths;"<b>3</b><sup>2</sup>&nbsp;&lt; 10?";"yes<br>it&#39;s 9[sound:a.mp3]";squares',
    'Maps;"<img src=""peru.png"">";Peru;',
    "Maps;{{c1::Lima}} is in Peru;;",
  );
  expect(await read(text)).toEqual([item("3² < 10?", "yes\nit's 9"), "6 not-text", "7 not-text"]);
});

test("Aiken text is read with or without blank lines, and a broken question spoils no other", async () => {
  const text = lines(
    "Week 3\n",
    ...[PERU.prompt, "A) Lima", "B) Quito", "C) Bogotá", "ANSWER: A"],
    ...["Forgotten?", "A. Yes", "B. No"],
    ...[SPIDER.prompt, "a. Six", "b. Eight", "c. Ten", "Answer: b", ""],
    ...["A. Lincoln was born in?", "A) 1809", "B) 1890", "ANSWER: C"],
  );
  expect(await read(text)).toEqual([
    PERU,
    SPIDER,
    ...[1, 8, 9, 10].map((row) => `${row} no-answer`),
    ...[17, 18, 19, 20].map((row) => `${row} no-such-option`),
  ]);
});

describe("a workbook", () => {
  test.each([
    [0.1 + 0.2, "0.3"],
    [true, "TRUE"],
    [formatted(2.5, '"£"0.00'), "£2.50"],
    [formatted(1500, "[$₹-4009]#,##0"), "₹1,500"],
    [formatted(7, "000"), "007"],
    [formatted(12, '0.0 "cm"'), "12.0 cm"],
    [formatted(0.75, "# ?/?"), "3/4"],
    [formatted(1.5, "# ?/?"), "1 1/2"],
    [formatted(0.5, "0%"), "50%"],
    [formatted(0.3125, "h:mm"), "7:30"],
    [formatted(46024, "m/d/yyyy"), "2 Jan 2026"],
    [rich("5", ["2", "superscript"]), "5²"],
    [rich("H", ["2", "subscript"], "O"), "H₂O"],
    [rich("2", ["q+1", "superscript"]), "2^(q+1)"],
  ])("shows %j as %s", async (cell, shown) => {
    expect(
      await read(
        workbook({
          Quiz: [
            ["Question", "Answer"],
            ["Which?", cell],
          ],
        }),
      ),
    ).toEqual([item("Which?", shown)]);
  });

  test("is read from its one sheet of questions, and asked about when it has two", async () => {
    expect(await read(workbook({ Notes: [["By", "Ann"]], Quiz: LAYOUTS.Gimkit }))).toEqual([PERU, SPIDER]);
    const two = workbook({
      One: LAYOUTS.Gimkit,
      Two: [
        ["Term", "Definition"],
        ["sí", "yes"],
      ],
    });
    expect(readQuestions(await unpacked(two))).toMatchObject({ problem: "sheet", sheets: ["One", "Two"] });
    expect(await read(two, { sheet: 2 })).toEqual([item("sí", "yes")]);
  });

  test("is refused when it unpacks to far more, has one far cell, or is cut short", async () => {
    expect(await read(workbook({ Quiz: " ".repeat(21 * 2 ** 20) }))).toBe("unpacks-too-big");
    expect(await read(workbook({ Quiz: '<row r="1048576"><c r="CZ1048576"><v>1</v></c></row>' }))).toBe(
      "unpacks-too-big",
    );
    for (const at of ["DA2", "CZ190000"]) {
      const far = `<row r="${at.slice(2)}"><c r="${at}"><v>1</v></c></row>`;
      expect(await read(workbook({ Quiz: far }))).toBe("unpacks-too-big");
    }
    expect(await read(workbook({ Quiz: LAYOUTS.Gimkit }).subarray(0, 600))).toBe("unsupported");
  });
});

test("the limits are 1,000 questions and 5 MB, and other files are refused", async () => {
  const cards = (count, length = 1) =>
    Array.from({ length: count }, (_, at) => `${"q".repeat(length)}${at}\t${at}`).join("\n");
  expect(await read(Buffer.from(cards(1000, 2500)))).toHaveLength(1000);
  expect(await read(cards(1001))).toBe("too-many");
  expect(await read("a,b\n".repeat(1e6))).toBe("too-many");
  expect(await read(new Uint8Array(MOST_BYTES + 1))).toBe("too-big");
  expect(await read(Buffer.from("%PDF-1.7"))).toBe("unsupported");
  expect(await read(`ANSWER: A\nA)${" ".repeat(1e6)}?`)).toBe("separator");
  expect(await read("a,b,c,1\n".repeat(40_000))).toBe("too-many");
  expect(await read(`a,${".png?".repeat(200_000)} b`)).toBe("separator");
  expect(await read("a,".repeat(500_000))).toBe("columns");
  expect(await read(`#separator:tab\n${"[sound:".repeat(40_000)}\tb`)).toEqual(["2 too-long"]);
  expect(await read(" \n")).toBe("empty");
});

const AWKWARD = [..."=+-@'\",;|\t\n #12Aé", "ANSWER: A", "A) ", "sep=", "Question", "<b>", "</b>", "&amp;", "پانسہ"];
const awkward = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 6 }).map((parts) => parts.join(""));

test("an exported set reads back unchanged, and no cell of it begins a formula", async () => {
  const items = fc
    .tuple(awkward, fc.array(awkward, { maxLength: 3 }), fc.array(awkward, { maxLength: 4 }))
    .map((parts) => makeItem(...parts))
    .filter((made) => typeof made === "object");
  const property = fc.asyncProperty(fc.array(items, { minLength: 1, maxLength: 6 }), async (set) => {
    const csv = writeCsv(questionTable(set));
    expect(await read(Buffer.from(csv))).toEqual(set);
    for (const [, cell] of csv.matchAll(/"((?:[^"]|"")*)"/g)) expect(cell).not.toMatch(/^(?!-\d+$)\s*[=+\-@]/);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("whatever is pasted, every question that comes out is a valid one", async () => {
  const text = fc.array(awkward, { maxLength: 30 }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(text, async (pasted) => {
    for (const { item } of (await readQuestions(pasted)).questions) expect(Item.parse(item)).toEqual(item);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
