import { readQuestions } from "../../shared/files/questions/read.ts";
import type { Candidate, Choices, Reading, Role, SkipReason } from "../../shared/files/questions/reading.ts";
import { KEY_STYLES, ROLES } from "../../shared/files/questions/reading.ts";
import { MOST_LINES, MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES } from "../../shared/files/source.ts";
import { MARKUPS } from "../../shared/files/table.ts";
import { decodeText } from "../../shared/files/text.ts";
import { unpacked } from "../../shared/files/workbook.ts";
import { plainText } from "../../shared/game/text.ts";
import { lacksOptions } from "../../shared/questions/options.ts";
import { LONGEST_ANSWER, LONGEST_PROMPT, MOST_ANSWERS, MOST_QUESTIONS } from "../../shared/questions/sources.ts";
import { type Flags, quoted, wholeNumber } from "./flags.ts";
import { startOf } from "./read-file.ts";

export const USAGE = `
snakes questions FILE [--json]
  Prints the questions in a spreadsheet (.xlsx or CSV), in Quizlet or Anki cards or in Aiken text, and the rows
  that were skipped. The other flags settle what the file leaves in doubt.
`;
export const MOST_ARGUMENTS = 1;
export const FLAGS = {
  json: { help: "print JSON" },
  columns: { value: "LIST", help: `what each column holds, from the left: ${ROLES.join(", ")}` },
  headings: { value: "ROW", help: "the row with the headings, if their words are not known; 0 for none" },
  answers: {
    value: "AS",
    help: 'whether a 2 as the answer is the "text" 2, the option in "position" 2, or the third, "from-zero"',
  },
  split: { value: "S", help: "what stands between several options in one cell" },
  prompts: {
    value: "AS",
    help: 'whether the lines above Aiken options are the "whole" question, or only the "last-line"',
  },
  markup: { value: "AS", help: 'whether tags such as <b> are "html" formatting, or "text" to be shown' },
  separator: { value: "S", help: 'what stands between cells, such as ";", tab or ---' },
  encoding: { value: "E", help: "of a text file, such as windows-1252 (default: utf-8)" },
  sheet: { value: "N", help: "which sheet of a workbook, from 1" },
};

const REASONS: Record<SkipReason, string> = {
  "no-question": "there is no question",
  "no-answer": "no right answer is marked",
  "no-such-option": "the right answer is not one of the options",
  "no-options": "the options do not run A, B, C, one to a line",
  "too-long": `a question may have ${LONGEST_PROMPT} characters, and an answer ${LONGEST_ANSWER}`,
  "too-many-answers": `a question may have ${MOST_ANSWERS} right answers and ${MOST_ANSWERS} wrong ones`,
  "extra-cells": "it has more cells than the other rows, perhaps from a separator in its text",
  "bad-quotes": "a quotation mark is not closed",
  garbled: "its text is garbled",
  "one-option": "it has only one option",
  note: "it is a note on the question above",
  "not-text": "it is a picture or a cloze card",
  heading: "it is a title or belongs to the headings",
};

export async function run(flags: Flags<typeof FLAGS>, [path]: string[]): Promise<void> {
  if (path === undefined) throw new Error("The questions command needs a file, such as: snakes questions quiz.xlsx");
  const choices = choicesOf(flags);
  const reading = readQuestions(await unpacked(await startOf(path)), choices);
  if (reading.questions.length === 0) throw new Error(`In ${quoted(path)}: ${cause(reading, choices)}`);
  const questions = reading.questions.map(({ item }) => item);
  const skipped = reading.skipped.map(({ row, reason }) => ({ row, reason: REASONS[reason] }));
  if (flags.json) return console.log(JSON.stringify({ questions, skipped }, null, 2));

  const lines = questions.flatMap(({ prompt, right, wrong }, index) => [
    `${index + 1}. ${plainText(prompt)}`,
    ...right.map((text) => `   right: ${plainText(text)}`),
    ...wrong.map((text) => `   wrong: ${plainText(text)}`),
    ...(lacksOptions({ prompt, right, wrong }, questions)
      ? ["   It needs wrong answers: no other answer is like its own."]
      : []),
  ]);
  const notes = skipped.map(({ row, reason }) => `Row ${row} was skipped: ${reason}.`);
  console.log([...lines, "", ...notes, `Questions: ${questions.length}. Skipped rows: ${skipped.length}.`].join("\n"));
}

function choicesOf({
  columns,
  headings,
  answers,
  prompts,
  markup,
  split,
  separator,
  encoding,
  sheet,
}: Flags<typeof FLAGS>): Choices {
  if (separator && /["\r\n]/.test(separator))
    throw new Error("--separator cannot hold a quotation mark or a line break.");
  return {
    answers: oneOf("--answers", answers, KEY_STYLES),
    prompts: oneOf("--prompts", prompts, ["whole", "last-line"] as const),
    markup: oneOf("--markup", markup, MARKUPS),
    split: split?.replace(/^line$/i, "\n"),
    encoding: encoding && knownEncoding(encoding),
    separator: separator?.replace(/^(tab|\\t)$/i, "\t"),
    columns: columns?.split(",").map((name) => oneOf("--columns", name.trim().toLowerCase(), ROLES) as Role),
    headingRow: headings ? wholeNumber("--headings", headings, 0, MOST_LINES) : undefined,
    sheet: sheet ? wholeNumber("--sheet", sheet, 1, 1000) : undefined,
  };
}

function knownEncoding(name: string): string {
  try {
    decodeText(Uint8Array.of(32, 32), name);
    return name;
  } catch {
    throw new Error(`--encoding ${quoted(name)} is not known; try windows-1252, windows-1256 or utf-16le.`);
  }
}

function oneOf<Word extends string>(flag: string, given: string | undefined, words: readonly Word[]): Word | undefined {
  const word = words.find((each) => each === given);
  if (!word && given !== undefined) throw new Error(`${flag} takes ${words.join(", ")}, not ${quoted(given)}.`);
  return word;
}

function cause(reading: Reading, given: Choices): string {
  const {
    problem,
    line,
    format,
    skipped: [skipped],
    sheets = [],
    offers = [],
  } = reading;
  if (offers[0])
    return `it is not certain how to read this, so add ${offers.map((offer) => advice(offer, given, sheets)).join("; or ")}`;
  if (format) return `the ${format} format is not read, so save the questions as a table, in .xlsx or CSV`;
  switch (problem) {
    case "too-big":
      return `the file is over the limit of ${MOST_MEGABYTES} MB`;
    case "unpacks-too-big":
      return `the workbook unpacks to over ${MOST_UNPACKED_MEGABYTES} MB or has a vast sheet, so save the questions as CSV`;
    case "too-slow":
      return "the workbook takes too long to read, so save the questions as CSV";
    case "options-down":
      return "the options run down the rows, so put each question on one row, with its options and its right answer";
    case "too-many":
      return `a set may have ${MOST_QUESTIONS} questions in ${MOST_LINES} lines, so split the file`;
    case "unsupported":
      return "this is neither text nor a whole .xlsx workbook, so save it as .xlsx or CSV first";
    case "encoding":
      return `line ${line} cannot be read in this encoding, so name the right one, such as --encoding windows-1252 or utf-16le`;
    case "separator":
      return "it is not clear what separates a question from its answer, so name it with --separator";
    case "sheet":
      return `choose a sheet with --sheet: ${sheets.map((name, index) => `${index + 1} for ${quoted(name)}`).join(", ") || "there is only one"}`;
    case "columns":
      return "no columns hold a question and its right answer, so mark the answers, or name the columns with --columns";
    default:
      return skipped
        ? `no row is a usable question; in row ${skipped.row}, ${REASONS[skipped.reason]}`
        : "there are no questions";
  }
}

/** The flags for one likely reading, with the question that tells it from the others. */
function advice({ choices, questions }: Candidate, given: Choices, sheets: string[]): string {
  const { sheet, separator, columns, headingRow, split, answers, prompts, markup } = choices;
  const flags = [
    sheet !== given.sheet && `--sheet ${sheet}`,
    separator !== given.separator && `--separator="${separator?.replace("\t", "tab").replace(/[$\\]/g, "\\$&")}"`,
    columns !== given.columns &&
      `--columns ${columns
        ?.map((role) => role ?? "unused")
        .join()
        .replace(/(,unused)+$/, "")}`,
    headingRow !== given.headingRow && `--headings ${headingRow}`,
    split !== given.split && `--split="${split?.replace("\n", "line")}"`,
    answers !== given.answers && `--answers ${answers}`,
    prompts !== given.prompts && `--prompts ${prompts}`,
    markup !== given.markup && `--markup ${markup}`,
  ];
  const [first] = questions.map(({ item }) => [item.prompt, ...item.right].map((text) => quoted(text)).join(" → "));
  const from = sheet && sheets[sheet - 1] ? ` in ${quoted(sheets[sheet - 1] as string)}` : "";
  return `${flags.filter(Boolean).join(" ")} for ${questions.length}${from} that begin with ${first}`;
}
