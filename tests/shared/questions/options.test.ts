import { expect, test } from "vitest";
import { readQuestions } from "../../../shared/files/questions/read.ts";
import { questionTable } from "../../../shared/files/questions/write.ts";
import { writeCsv } from "../../../shared/files/table.ts";
import { seededRandom } from "../../../shared/game/random.ts";
import { askedOf, dealOptions, givenText, markAnswer } from "../../../shared/questions/items.ts";
import { lacksOptions, lettersFor, optionsFor } from "../../../shared/questions/options.ts";
import { referenceIn } from "../../../shared/questions/references.ts";

const read = async (text) => (await readQuestions(text)).questions.map(({ item }) => item);
const deals = (item, items = [item]) =>
  Array.from({ length: 30 }, (_, seed) => optionsFor(item, items, seededRandom(seed)));
const cards = (...answers) => answers.map((answer, index) => ({ prompt: `Card ${index}`, right: [answer], wrong: [] }));

test.each([
  "All of the above",
  "None of these.",
  "Both A and B",
  "A & C",
  "a) and b) only",
  "Both 1 and 2",
  "1 and 3 only",
  "۱ اور ۲ دونوں",
  "Neither",
  "Both are correct",
  "Todas las anteriores",
  "Ninguna de las anteriores",
  "A y B son correctas",
  "Ambas",
  "उपरोक्त सभी",
  "इनमें से कोई नहीं",
  "क और ख दोनों",
  "A और B",
  "مندرجہ بالا تمام",
  "ان میں سے کوئی نہیں",
  "الف اور ب دونوں",
  "یہ سب",
])("%s refers to other options", (option) => expect(referenceIn(option)).toBeGreaterThan(0));

test.each([
  "Vitamins A and C",
  "All mammals",
  "1 and 2",
  "1, 2",
  "Only 1.5",
  "Above",
  "None",
  "a + b",
  "B",
  "The sky above",
  "Todos los días",
  "नहीं",
  "سب سے بڑا",
])("%s is an ordinary option", (option) => expect(referenceIn(option)).toBe(0));

test.each([
  "Which fly?\nA) Bats\nB) Owls\nC) Both A and B\nD) Cows\nANSWER: C",
  "Question,Option 1,Option 2,Option 3,Option 4,Answer\nWhich fly?,Bats,Owls,Both A and B,Cows,Both A and B",
  "Question,A,B,C,D,Answer number\nWhich fly?,Bats,Owls,Both A and B,Cows,3",
])("options that refer to others keep their written order, with letters: %j", async (file) => {
  const [item] = await read(file);
  for (const options of deals(item)) expect(options).toEqual(["Bats", "Owls", "Both A and B", "Cows"]);
  expect(lettersFor(item)).toEqual(["A", "B", "C", "D"]);
});

test("the order survives saving as CSV, and other questions have neither an order nor letters", async () => {
  const items = [
    { prompt: "Pick", right: ["z", "x"], wrong: ["y", "None of these"], rightAt: [2, 0] },
    { prompt: "2 + 1", right: ["3"], wrong: ["1", "2"] },
    ...cards("Lima"),
  ];
  expect(await read(writeCsv(questionTable(items)))).toEqual(items);
  expect(deals(items[0])[0]).toEqual(["x", "y", "z", "None of these"]);
  expect(items.slice(1).map(lettersFor)).toEqual([undefined, undefined]);
});

test("in an item with no order they go last, and the letters are those that they name", () => {
  const item = { prompt: "?", right: ["Owls"], wrong: ["None of the above", "All of the above", "Cows"] };
  for (const options of deals(item)) expect(options.slice(2)).toEqual(["All of the above", "None of the above"]);
  expect(new Set(deals(item).map(([first]) => first)).size).toBe(2);
  const urdu = { prompt: "?", right: ["الف اور ب دونوں"], wrong: ["چڑیا", "طوطا", "گائے"] };
  for (const options of deals(urdu)) expect(options).toEqual([...urdu.wrong, ...urdu.right]);
  expect(lettersFor(urdu)).toEqual(["الف", "ب", "ج", "د"]);
});

test("a card borrows options of its own sort, and is flagged when there are none", () => {
  const items = cards("True", "Lima", "56", "Quito", "3/4", "۱۲", "All of the above", "غلط");
  const offered = (index, among = items) => [...new Set(deals(among[index], among).flat())].sort();
  expect(offered(0)).toEqual(["False", "True"]);
  expect(offered(1)).toEqual(["Lima", "Quito"]);
  expect(offered(2)).toEqual(["3/4", "56", "۱۲"]);
  expect(offered(7)).toEqual(["صحیح", "غلط"]);
  expect(items.filter((item) => lacksOptions(item, items))).toEqual([]);
  const few = cards("True", "Lima", "56");
  expect(few.map((item) => lacksOptions(item, few))).toEqual([false, true, true]);
});

test("options are numbered where they name one another by number, unless the numbers are the options", () => {
  const lettered = (...wrong) => lettersFor({ prompt: "?", right: ["Both 1 and 2"], wrong });
  expect(lettered("Bats", "Owls")).toEqual(["1", "2", "3"]);
  expect(lettered("2", "1")).toEqual(["A", "B", "C"]);
});

test("a card with nothing like it to borrow is typed, in any case or digits", () => {
  const set = { kind: "set", name: "", items: cards("La Paz", "56") };
  const options = dealOptions(set, 0, seededRandom(1));
  expect(askedOf(set, { id: "q", item: 0, options })).toEqual({
    id: "q",
    prompt: "Card 0",
    input: "text",
    options: null,
  });
  const marked = (item, text) => {
    const { given, right } = markAnswer(set, item, text);
    return [givenText(set, item, given), right];
  };
  expect([marked(0, " la  paz"), marked(0, "Lima"), marked(1, "۵۶")]).toEqual([
    ["La Paz", true],
    ["Lima", false],
    ["56", true],
  ]);
});
