import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { isComplete } from "../../shared/files/questions/columns.ts";
import { readQuestions } from "../../shared/files/questions/read.ts";
import type { Choices, Reading, Role, SkipReason } from "../../shared/files/questions/reading.ts";
import {
  MOST_BYTES,
  MOST_LINES,
  MOST_MEGABYTES,
  MOST_UNPACKED_MEGABYTES,
  ROLES,
} from "../../shared/files/questions/reading.ts";
import { decodeText } from "../../shared/files/text.ts";
import { plainText } from "../../shared/game/text.ts";
import { lacksOptions } from "../../shared/questions/options.ts";
import { LONGEST_ANSWER, LONGEST_PROMPT, MOST_ANSWERS, MOST_QUESTIONS } from "../../shared/questions/sources.ts";
import { type Flags, quoted, wholeNumber } from "./flags.ts";

export const USAGE = `
snakes questions FILE [--json]
  Prints the questions in a spreadsheet (.xlsx or CSV), in Quizlet or Anki cards or in Aiken text, and the rows
  that were skipped. The other flags settle what the file leaves in doubt.
`;
export const MOST_ARGUMENTS = 1;
export const FLAGS = {
  json: { help: "print JSON" },
  columns: { value: "LIST", help: `what each column holds, from the left: ${ROLES.join(", ")}` },
  headings: { value: "ROW", help: "the row with the headings, if their words are not known" },
  answers: { value: "AS", help: 'whether a 2 as the answer is the "text" 2 or the option in "position" 2' },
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
  formatted: "a cell holds a date, a fraction or a percentage, so format it as text or save the sheet as CSV",
  "not-text": "it is a picture or a cloze card",
  heading: "it belongs to the headings",
};

export async function run(flags: Flags<typeof FLAGS>, [path]: string[]): Promise<void> {
  if (path === undefined) throw new Error("The questions command needs a file, such as: snakes questions quiz.xlsx");
  const choices = choicesOf(flags);
  const reading = await readQuestions(await startOf(path), choices);
  if (reading.questions.length === 0) throw new Error(`In ${quoted(path)}: ${cause(reading)}`);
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

function choicesOf({ columns, headings, answers, separator, encoding, sheet }: Flags<typeof FLAGS>): Choices {
  if (answers !== undefined && answers !== "text" && answers !== "position") {
    throw new Error(`--answers must be text or position, not ${quoted(answers)}.`);
  }
  if (separator && /["\r\n]/.test(separator))
    throw new Error("--separator cannot hold a quotation mark or a line break.");
  return {
    answers,
    encoding: encoding && knownEncoding(encoding),
    separator: separator?.replace(/^(tab|\\t)$/i, "\t"),
    columns: columns?.split(",").map(roleNamed),
    headingRow: headings ? wholeNumber("--headings", headings, 1, MOST_LINES) : undefined,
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

function roleNamed(name: string): Role {
  const role = ROLES.find((each) => each === name.trim().toLowerCase());
  if (!role) throw new Error(`--columns takes ${ROLES.join(", ")}, not ${quoted(name)}.`);
  return role;
}

/** One byte past the limit is enough to refuse a file, however large it is. */
function startOf(path: string): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: MOST_BYTES })).catch(({ code = "" }: NodeJS.ErrnoException) => {
    const why = { ENOENT: "does not exist", EISDIR: "is a folder, not a file" }[code];
    throw new Error(`${quoted(path)} ${why ?? `cannot be read (${code})`}.`);
  });
}

function cause({ problem, example, skipped: [skipped], separator, sheets = [], layout }: Reading): string {
  switch (problem) {
    case "too-big":
      return `the file is over the limit of ${MOST_MEGABYTES} MB`;
    case "unpacks-too-big":
      return `the workbook unpacks to over ${MOST_UNPACKED_MEGABYTES} MB or has a vast sheet, so save the questions as CSV`;
    case "too-many":
      return `a set may have ${MOST_QUESTIONS} questions in ${MOST_LINES} lines, so split the file`;
    case "unsupported":
      return "this is neither text nor a whole .xlsx workbook, so save it as .xlsx or CSV first";
    case "encoding":
      return `line ${example?.row} cannot be read in this encoding, so name the right one, such as --encoding windows-1252 or utf-16le`;
    case "separator":
      return `it is not clear what separates a question from its answer, so name it, such as --separator="${separator === "\t" ? "tab" : (separator ?? ";")}"`;
    case "sheet":
      return `choose a sheet with --sheet: ${sheets.map((name, index) => `${index + 1} for ${quoted(name)}`).join(", ") || "there is only one"}`;
    case "columns":
      return `it is not clear which columns hold the question and its right answer, so name them, such as --columns ${suggestion(layout?.columns ?? [])}, with --headings ROW if a row has headings`;
    case "answers":
      return `the answer in row ${example?.row} may be the answer itself or an option's position, so add --answers text or --answers position`;
    default:
      return skipped
        ? `no row is a usable question; in row ${skipped.row}, ${REASONS[skipped.reason]}`
        : "there are no questions";
  }
}

/** The reader's guess, unless that would be refused too. */
function suggestion(columns: (Role | null)[]): string {
  if (!isComplete(columns)) return "question,right,wrong or question,option,option,key";
  const list = columns.map((role) => role ?? "unused").join(",");
  return list.replace(/(,unused)+$/, "");
}
