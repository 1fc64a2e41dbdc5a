import { expect, test } from "vitest";
import { readQuestions } from "../../../../shared/files/questions/read.ts";
import { questionTable } from "../../../../shared/files/questions/write.ts";
import { writeCsv } from "../../../../shared/files/table.ts";
import { KAHOOT_HEADINGS } from "./workbooks.ts";

/** A question as "prompt = right / wrong", and a skipped row as its number and reason. */
const told = ({ questions, skipped }) => [
  ...questions.map(({ item }) => `${item.prompt} = ${[item.right.join("+"), ...item.wrong].join(" / ")}`),
  ...skipped.map(({ row, reason }) => `${row} ${reason}`),
];
const SKY = ["Sky? = blue / red", "Grass? = green / pink"];

// biome-ignore format: a case reads best on one line
test.each([
  ["headings from 0 over keys from 1", "Question,Option 0,Option 1,Answer\nSky?,red,blue,2\nGrass?,green,pink,1", SKY],
  ["keys in Roman numerals", "Question,Option 1,Option 2,Answer\nSky?,red,blue,(ii)\nGrass?,green,pink,i", SKY],
  ["English letters spelt in Hindi", "Question,A,B,Answer\nSky?,red,blue,बी\nGrass?,green,pink,ए", SKY],
  ["Markdown's bold", "| Question | Answer | Wrong |\n| Sky? | **blue** | red |", [SKY[0]]],
  ["a Markdown table", "Question | Answer | Wrong\n:--|:-:|--:\nSky? | blue | red\nGrass? | green | pink", SKY],
  ["other words for the answer", "Sky?\n1) red\n2) blue\nCorrect answer: 2\nGrass?\n(a) green\n(b) pink\nAns. green", SKY],
  ["notes after the answer", "Sky?\nA. red\nB. blue\nANSWER: B\nFeedback: Look up\nGrass?\nA. green\nB. pink\nANSWER: A", [SKY[0], SKY[1], "5 note"]],
  ["a letter and a text that disagree", "Sky?\nA. red\nB. blue\nAnswer: A) blue", [1, 2, 3, 4].map((row) => `${row} no-such-option`)],
  ["a question with one option", "Question,A,B,Answer\nSky?,red,blue,B\nSun?,hot,,A", [SKY[0], "3 one-option"]],
  ["options inside the question", "Question,Answer\nSky? a) red b) blue,b\nSun?,hot", ["Sun? = hot", "2 no-options"]],
  ["a stray line among Q and A", "Q: Sky?\nA: blue\nor grey\nQ: Sun?\nA: hot", ["Sky? = blue", "Sun? = hot", "3 no-answer"]],
  ["lettered options in one cell", "Question,Options,Answer\nSky?,A) red B) blue,B\nGrass?,a. green b. pink,A", ["Sky? = blue / red", "Grass? = green / pink"]],
  ["pictures for answers", "Question,Answer,Wrong\nOwl?,owl.png,hen.png\nImage?,a.png,a.txt", ["Image? = a.png / a.txt", "2 not-text"]],
  ["nothing but pictures for answers", "Owl?,owl.png\nHen?,hen.png", ["1 not-text", "2 not-text"]],
  ["Q and A lines", "Q: Sky, by day?\nA: blue\n\nQuestion 2: Sun?\nAnswer: hot", ["Sky, by day? = blue", "Sun? = hot"]],
  ["a far cell", `Question,Answer\nSky?,blue${",".repeat(200)}red\nSun?,hot`, ["Sun? = hot", "2 extra-cells"]],
  ["pictures for questions", "Question,Answer\nowl.png,owl\nSun?,hot", ["Sun? = hot", "2 not-text"]],
  ["Anki's entities", "#separator:tab\n6 &divide; 2 &ne; &frac12;\tH<sub>2</sub>O", ["6 ÷ 2 ≠ ½ = H₂O"]],
  ["exactly 50,000 lines", `${"\n".repeat(49_999)}Sun?\thot\n`, ["Sun? = hot"]],
])("a file with %s is read unasked", (_, text, expected) => {
  expect(told(readQuestions(text))).toEqual(expected);
});

// biome-ignore format: a case reads best on one line
test.each([
  ["keys from 0", "Question,A,B,Answer\nSky?,red,blue,1\nGrass?,green,pink,0", "answers", SKY],
  ["an index that may count from 0", "Question,A,B,Correct index\nSky?,red,blue,1", "answers", [SKY[0]]],
  ["a heading that says keys start at 0", "Question,A,B,Answer (0-1)\nSky?,red,blue,1", "answers", [SKY[0]]],
  ["a heading that says zero", "Question,A,B,Answer (zero based)\nSky?,red,blue,1", "answers", [SKY[0]]],
  ["statements under a heading", "Statement,True or false\nIce floats.,T", "columns", ["Ice floats. = T"]],
  ["wrong answers in one cell", "Question,Answer,Distractors\nSky?,blue,red; tan", "columns", ["Sky? = blue / red / tan"]],
  ["front and back among opposites", "up,down\nfront,back\nin,out", "columns", ["up = down", "front = back", "in = out"]],
  ["front and back as the first opposites", "front\tback\nin\tout", "columns", ["front = back", "in = out"]],
  ["headings in unknown words", "Frage;Antwort\nSky?;blue\nSun?;hot", "columns", ["Sky? = blue", "Sun? = hot"]],
  ["a star in a list", "Question,Answers\nSky?,red|blue*\nGrass?,*green|pink", "columns", SKY],
  ["starred columns", "Question,A,B\nSky?,red,blue*\nGrass?,green ✓,pink", "columns", SKY],
  ["stars and no headings", "Sky?,red,*blue\nGrass?,*green,pink", "columns", SKY],
  ["HTML", "Question,Answer\n<p>5<sup>2</sup> &amp; 1?</p>,<b>26</b>", "markup", ["5² & 1? = 26"]],
  ["the answer first", "blue\tSky?\nhot\tSun?", "columns", ["Sky? = blue", "Sun? = hot"]],
  ["a first prompt of two lines", "Look up.\nSky?\nA. red\nB. blue\nANSWER: B", "prompts", [`Look up.\n${SKY[0]}`]],
])("a file with %s is asked about, with the right reading first", (_, text, problem, expected) => {
  const reading = readQuestions(text);
  expect(reading).toMatchObject({ problem, questions: [] });
  expect(told(readQuestions(text, reading.offers[0].choices))).toEqual(expected);
});

test("many keys that never name the last option may count from 0", () => {
  const rows = [...Array(8).keys()].map((at) => `Q${at}?,red,tan,blue,${1 + (at % 2)}`);
  const text = ["Question,A,B,C,Answer", ...rows].join("\n");
  expect(readQuestions(text).offers.map(({ questions }) => questions[0].item.right)).toEqual([["red"], ["tan"]]);
  expect(readQuestions(`${text}\nSky?,red,tan,blue,3`).questions).toHaveLength(9);
});

test("tags can be kept as text", () => {
  expect(told(readQuestions("Bold?\t<b></b>", { markup: "text" }))).toEqual(["Bold? = <b></b>"]);
});

test.each(["What is 2,000 + 7?\nWhat is 3,500 - 1?", "If it rains, what falls?\nAt night, what shines?"])(
  "the commas of %j are not taken for separators",
  (text) => expect(readQuestions(text)).toMatchObject({ problem: "columns", questions: [] }),
);

test.each([
  ["Sky? {=blue ~red}", { problem: "unsupported", format: "GIFT" }],
  ["// Week 3\nThe sun is hot, they say. {TRUE}", { problem: "unsupported", format: "GIFT" }],
  ['<?xml version="1.0"?>\n<quiz></quiz>', { problem: "unsupported", format: "XML" }],
  ['[{"question": "Sky?", "answer": "blue"}]', { problem: "unsupported", format: "JSON" }],
  ["Sky, by day?\nA) red\n*B) blue", { problem: "unsupported", format: "A) B)*" }],
  ["Question,Answer 1,Correct 1,Answer 2,Correct 2\nSky?,red,0,blue,1", { format: "Answer 1, Correct 1" }],
  ["Sky?\nA,red\nB,blue\nGrass?\nA,green\nB,pink", { problem: "options-down" }],
  ["Question,Answer,Points\nSky?,red,0\nSky?,blue,1\nSun?,cold,0\nSun?,hot,1", { problem: "options-down" }],
  ["Question,Answers\nSky?,red\n,blue\nSun?,cold\n,hot", { problem: "options-down" }],
  [`${KAHOOT_HEADINGS.join("\t")}\n1\n2\n3`, { problem: "empty" }],
])("%j is refused with its cause", (text, cause) => {
  expect(readQuestions(text)).toMatchObject({ ...cause, questions: [] });
});

test("blanks are typed and named pictures are marked, and both survive saving", () => {
  const items = (text) => readQuestions(text).questions.map(({ item }) => item);
  const set = items(
    [
      "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link",
      "The sky is __,Fill-in-the-Blank,blue,azure,,30,",
      "Which bird?,Multiple Choice,owl,hen,2,30,https://example.org/17",
    ].join("\n"),
  );
  expect(set).toEqual([
    { prompt: "The sky is __", right: ["blue", "azure"], wrong: [], typed: true },
    { prompt: "Which bird?", right: ["hen"], wrong: ["owl"], needsPicture: true },
  ]);
  expect(items(writeCsv(questionTable(set)))).toEqual(set);
  const pictured = [{ prompt: "Which bird?", right: ["hen"], wrong: [], needsPicture: true }];
  expect(items("Question,Answer,See\nWhich bird?,hen,birds/hen.JPG")).toEqual(pictured);
  expect(items("#separator:tab\nWhich bird?<img src=hen.png>\then")).toEqual(pictured);
});
