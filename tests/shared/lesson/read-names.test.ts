import fc from "fast-check";
import { expect, test } from "vitest";
import { unpacked } from "../../../shared/files/workbook.ts";
import { readNames } from "../../../shared/lesson/read-names.ts";
import { workbook } from "../files/questions/workbooks.ts";

const BOTH = ["Ann Lee", "Ben Roy"];

test.each([
  ["lines", "Ann Lee\r\n\r\n  Ben  Roy \r\n"],
  ["a numbered list", "1. Ann Lee\n(2) Ben Roy"],
  ["numbers with dashes or nothing", "1 - Ann Lee\n२ Ben Roy"],
  ["a numbered column", "1\tAnn Lee\n2\tBen Roy"],
  ["bullets", "• Ann Lee\n- Ben Roy"],
  ["a fenced list", "```csv\nAnn Lee\nBen Roy\n```"],
  ["a Markdown table", "| Name | Age |\n|---|---|\n| **Ann Lee** | 7 |\n| Ben Roy | 8 |"],
  ["one line", "Ann Lee, Ben Roy\n"],
  ["one column, with a title and a heading", 'Year 4 Owls,,\nPupil\'s name,,\n"Ann Lee",,\nBen Roy,,'],
  ["a register", "Autumn term\nNo.\tName\tSex\tBorn\n1\tAnn Lee\tF\t01/02/2019\n2\tBen Roy\tM\t09/10/2018\nTotal: 2"],
  ["aligned columns", "No  Name      Born\n1   Ann Lee   1.2.19\n2   Ben Roy   9.10.18"],
  ["two columns", "SURNAME;FORENAME;Parent name\nLee;Ann;Kim Lee\nRoy;Ben;Raj Roy"],
  ["a whole name beside its parts", "Full name,First name,Last name\nAnn Lee,Ann,Lee\nBen Roy,Ben,Roy"],
  ["two halves of a page", "No,Name,No,Name\n1,Ann Lee,2,Ben Roy"],
  [
    "Google Classroom's marks",
    "Last Name,First Name,Email Address,Sums\nDate,,,3 May\nPoints,,,10\nLee,Ann,a@example.org,7\nRoy,Ben,b@example.org,",
  ],
  [
    "Canvas's marks",
    'Student,ID,SIS Login ID,Section\n    Points Possible,,,\nAnn Lee,71,al,4B\nBen Roy,72,br,4B\n"Student, Test",9,x,4B',
  ],
  ["Spanish", "Nº;Apellidos;Nombre;Fecha de nacimiento\n1;Lee;Ann;1/2/19\n2;Roy;Ben;9/10/18"],
  ["Spanish, in one column", "Alumno/a;Nombre del tutor\nAnn Lee;Kim\nBen Roy;Raj"],
  ["Hindi", "क्रमांक,पिता का नाम,छात्र का नाम\n1,Kim,Ann Lee\n2,Raj,Ben Roy"],
  ["Urdu", "رول نمبر\tطالب علم کا نام\tولدیت\n1\tAnn Lee\tKim\n2\tBen Roy\tRaj"],
])("a class list as %s is read unasked", (_, text) => {
  expect(readNames(text).taken?.names).toEqual(BOTH);
});

test.each([
  ["Lee, Ann\nRoy, Ben", ["Lee, Ann", "Roy, Ben"]],
  ["Lee, Ann; Roy, Ben", ["Lee, Ann", "Roy, Ben"]],
  ['Student,ID\n"Lee, Ann",1', ["Lee, Ann"]],
  ["Primer apellido,Segundo apellido,Nombre\nGil,Paz,Eva\nRey,Rey,Leo", ["Eva Gil Paz", "Leo Rey Rey"]],
  ["Sam\nSam 2\nJo-Jo O'Neil\nAmy F.\nZoë 🦊\n李明", ["Sam", "Sam 2", "Jo-Jo O'Neil", "Amy F.", "Zoë 🦊", "李明"]],
])("%j keeps its names whole", (text, names) => {
  expect(readNames(text).taken?.names).toEqual(names);
});

test.each([
  ["columns with no headings", "1\tAnn\tLee\n2\tBen\tRoy"],
  ["birth dates with no headings", "Ann Lee,F,01/02/2019\nBen Roy,M,09/10/2018"],
  ["unknown headings", "Kind;Geboren\nAnn Lee;1.2.2019\nBen Roy;9.10.2018"],
  ["a page's text", "Ann Lee F 01/02/2019\nBen Roy M 09/10/2018"],
  ["dates in words", "Ann Lee 1 May 2019\nBen Roy 9 June 2018"],
  ["remarks", "Ann Lee (asthma)\nBen Roy - new"],
  ["addresses", "Ann Lee <a@example.org>; Ben Roy <b@example.org>"],
  ["ages", "Ann Lee, 7\nBen Roy, 8"],
  ["a title set off", "The Owls\n\nAnn Lee\nBen Roy"],
  ...["The Owls", "4B", "OWLS", "Blue team"].map((title) => [`the title ${title}`, `${title}\nAnn Lee\nBen Roy`]),
  ["a title without a number", "The Owls\n1. Ann Lee\n2. Ben Roy"],
  ["a title over a heading", "The Owls\nName\nAnn Lee\nBen Roy"],
  ["a footer", "Name,Sex,Age\nAnn Lee,F,7\nBen Roy,M,8\nPrinted by the office"],
  ["two columns of names", "Preferred name,Legal name\nAnn Lee,Annabel Lee\nBen Roy,Benoit Roy"],
])("a class list with %s is asked about, and the right reading comes first", (_, text) => {
  const { taken, offers } = readNames(text);
  expect([taken, offers[0].names]).toEqual([undefined, BOTH]);
});

test("names with brackets can be kept as they were typed", () => {
  expect(readNames("Sam (B)\nSam (K)").offers.map(({ names }) => names)).toContainEqual(["Sam (B)", "Sam (K)"]);
});

test("rows that give no name are listed", () => {
  expect(readNames("Owls\nName,Age\nAnn,7\n,8").taken).toMatchObject({ names: ["Ann"], leftOut: ["Owls", "8"] });
});

test("a workbook with a sheet for each class asks which", async () => {
  const sheets = {
    "4A": [
      ["Name", "Age"],
      ["Ann", 7],
    ],
    "4B": [
      ["Name", "Age"],
      ["Ben", 8],
    ],
  };
  const { taken, offers } = readNames(await unpacked(workbook(sheets)));
  expect(taken).toBeUndefined();
  expect(offers).toMatchObject([
    { sheet: "4A", names: ["Ann"] },
    { sheet: "4B", names: ["Ben"] },
  ]);
});

test("an old encoding is asked for, and a vast list is refused", () => {
  const bytes = Buffer.from("José\nBen", "latin1");
  expect(readNames(bytes).problem).toBe("encoding");
  expect(readNames(bytes, { encoding: "windows-1252" }).taken.names).toEqual(["José", "Ben"]);
  expect(readNames("Ann\n".repeat(1001)).problem).toBe("too-many");
});

test("in any order of columns, a register gives its names or a question, and never offers a birth date", () => {
  const columns = [
    ["Name", "Ann Lee", "Ben Roy", "Cy Wu"],
    ["DOB", "01/02/2019", "2018-10-09", "3 May 2019"],
    ["Gender", "F", "M", "M"],
    ["Guardian", "Kim Lee", "Raj Roy", "Li Wu"],
    ["Email", "a@example.org", "b@example.org", "c@example.org"],
  ];
  const orders = fc.shuffledSubarray(columns, { minLength: 2 }).filter((some) => some.includes(columns[0]));
  const property = fc.property(orders, fc.constantFrom(..."\t,;|", ", ", " - "), fc.nat(1), (some, sign, from) => {
    const lines = [0, 1, 2, 3].slice(from).map((row) => some.map((column) => column[row]).join(sign));
    const { taken, offers } = readNames(lines.join("\n"));
    expect((taken ? [taken] : offers).map(({ names }) => names)).toContainEqual(columns[0].slice(1));
    expect(offers.flatMap(({ names }) => names).join()).not.toMatch(/[\d@]/);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
