import fc from "fast-check";
import { expect, test } from "vitest";
import { readQuestions } from "../../../../shared/files/questions/read.ts";
import { unpacked } from "../../../../shared/files/workbook.ts";
import { KAHOOT_HEADINGS, workbook } from "./workbooks.ts";

// biome-ignore format: a language reads best on one line
const LANGUAGES = [
  { question: "Question", option: "Option", right: "Correct answer", wrong: "Wrong", answer: "Answer", letters: [..."ABCD"], digits: "0123456789", words: ["oak", "owl", "red, ripe", "ice", "front", "back"] },
  { question: "Pregunta", option: "Opción", right: "Respuesta correcta", wrong: "Incorrecta", answer: "Respuesta", letters: [..."abcd"], digits: "0123456789", words: ["sí", "año", "sol; luna", "mar", "pan"] },
  { question: "प्रश्न", option: "विकल्प", right: "सही उत्तर", wrong: "गलत उत्तर", answer: "उत्तर", letters: [..."कखगघ"], digits: "०१२३४५६७८९", words: ["आम", "घर", "गाय", "लाल", "नदी"] },
  { question: "سوال", option: "آپشن", right: "صحیح جواب", wrong: "غلط جواب", answer: "جواب", letters: ["الف", "ب", "ج", "د"], digits: "۰۱۲۳۴۵۶۷۸۹", words: ["آم", "گھر", "پانی", "لال", "دریا"] },
];

const KEYS = {
  text: ({ options, at }) => options[at],
  number: ({ at }, { digits }) => digits[at + 1],
  "number from 0": ({ at }, { digits }) => digits[at],
  letter: ({ at }, { letters }) => letters[at],
  "letter and text": ({ options, at }, { letters }) => `${letters[at]}) ${options[at]}`,
};

const wrongs = ({ options, at }) => options.filter((_, place) => place !== at);
const keyed = (set, key) => set.map((each) => [each.prompt, ...each.options, key(each)]);
const plain = (set) => set.map((each) => [each.prompt, each.options[each.at], ...wrongs(each)]);
const lettered = ({ option, letters }) => letters.map((letter) => `${option} ${letter}`);

/** Each gives rows, or whole text. */
const LAYOUTS = {
  "lettered options": (set, key, l) => [[l.question, ...lettered(l), l.right], ...keyed(set, key)],
  "options from 1": (set, key, l) => [
    [l.question, ...[1, 2, 3, 4].map((n) => `${l.option} ${n}`), l.answer],
    ...keyed(set, key),
  ],
  "options from 0": (set, key, l) => [
    [l.question, ...[0, 1, 2, 3].map((n) => `${l.option} ${n}`), l.answer],
    ...keyed(set, key),
  ],
  "options in one cell": (set, key, l) => [
    [l.question, l.option, l.answer],
    ...set.map((each) => [each.prompt, each.options.join(" | "), key(each)]),
  ],
  "wrong answers": (set, _, l) => [[l.question, l.right, ...[1, 2, 3].map((n) => `${l.wrong} ${n}`)], ...plain(set)],
  "no headings": (set) => plain(set),
  "no headings, and keys": (set, key) => keyed(set, key),
  Kahoot: (set) => [
    KAHOOT_HEADINGS.map((cell) => cell ?? ""),
    ...set.map(({ prompt, options, at }, n) => [`${n + 1}`, prompt, ...options, "20", `${at + 1}`]),
  ],
  Aiken: (set, _, l, style) =>
    set
      .flatMap((each) => [
        each.prompt,
        ...each.options.map((text, at) => `${l.letters[at]}) ${text}`),
        `${l.answer}: ${KEYS[/number/.test(style) ? "letter" : style](each, l)}`,
      ])
      .join("\n"),
};

const file = fc.constantFrom(...LANGUAGES).chain((language) => {
  // Sums are the hard case, since their answers look like keys.
  const texts = fc.constantFrom(language.words, [...language.digits.slice(0, 7)]);
  const question = (all) =>
    fc.record({ options: fc.shuffledSubarray(all, { minLength: 4, maxLength: 4 }), at: fc.nat(3) });
  return fc.record({
    language: fc.constant(language),
    questions: texts.chain((all) => fc.array(question(all), { minLength: 2, maxLength: 6 })),
    style: fc.constantFrom(...Object.keys(KEYS)),
    separator: fc.constantFrom(",", ";", "\t", "|", "workbook"),
    title: fc.constantFrom("", "Week 3"),
    shout: fc.boolean(),
    encoding: fc.constantFrom("utf8", "utf16le"),
  });
});

test.each(Object.keys(LAYOUTS))(
  "a set written with %s reads back, or is offered, and never as another",
  async (name) => {
    const property = fc.asyncProperty(
      file,
      async ({ language, questions, style, separator, title, shout, encoding }) => {
        const set = questions.map((each, n) => ({
          ...each,
          prompt: `${language.words[0]} ${n}, ${language.words[1]}?`,
        }));
        // Nothing tells keys from 0 apart from keys from 1 unless one of them is 0.
        fc.pre(style !== "number from 0" || set.some(({ at }) => at === 0));
        const written = LAYOUTS[name](set, (each) => KEYS[style](each, language), language, style);
        const isTable = Array.isArray(written);
        const shouts = shout && !name.startsWith("no headings");
        const rows = isTable && [
          [title],
          shouts ? written[0].map((cell) => cell.toUpperCase()) : written[0],
          ...written.slice(1),
        ];
        const csv = () =>
          rows.map((row) => row.map((cell) => (/[,;|]/.test(cell) ? `"${cell}"` : cell)).join(separator)).join("\r\n");
        const bytes =
          isTable && separator === "workbook"
            ? workbook({ Quiz: rows })
            : Buffer.from(`\ufeff${isTable ? csv() : `${title}\n${written}`}`, encoding);
        const input = await unpacked(bytes);

        const items = (reading) => reading.questions.map(({ item }) => item);
        const known = set.map((each) => ({ prompt: each.prompt, right: [each.options[each.at]], wrong: wrongs(each) }));
        const reading = readQuestions(input);
        if (!reading.problem) return void expect(items(reading)).toEqual(known);
        expect(reading.offers.map(items)).toContainEqual(known);
        for (const offer of reading.offers) expect(items(readQuestions(input, offer.choices))).toEqual(items(offer));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 60) });
  },
);
