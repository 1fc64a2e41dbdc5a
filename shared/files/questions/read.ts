import { MOST_QUESTIONS } from "../../questions/sources.ts";
import { type Input, sourceOf } from "../source.ts";
import { type Row, type Table, tablesOf } from "../table.ts";
import { tidy } from "../text.ts";
import { readAiken } from "./aiken.ts";
import { readAnki } from "./anki.ts";
import { findHeadings } from "./headings.ts";
import { placesIn } from "./keys.ts";
import { type Candidate, type Choices, most, type Reading } from "./reading.ts";
import { readRows } from "./rows.ts";

const MOST_OFFERS = 6;
const NOTHING = { questions: [], skipped: [] };
const OTHER_FORMATS = Object.entries({
  GIFT: /^::.{0,200}::|(^|\s)\{\s{0,9}([=~#][^{}]{1,2000}|T|F|TRUE|FALSE)\}/m,
  XML: /^\s*<(\?xml|quiz\b|questestinterop)/,
  HTML: /^\s*<(!doctype|html|table)\b/i,
  JSON: /^\s*(\[\s*)?[[{]\s*"[^"]*"\s*[:,]/,
});

/** The questions in a file or a paste if one reading alone fits it, and otherwise what has to be settled first. */
export function readQuestions(input: Input, choices: Choices = {}): Reading {
  const source = sourceOf(input, choices.encoding);
  if (typeof source !== "string" && "problem" in source) return { ...NOTHING, ...source };
  const [text, sheets] = typeof source === "string" ? [source, []] : ["", source];
  const anki = readAnki(text, choices);
  if (anki.length > 0) return decide(anki);

  const tables = tablesOf(source, choices, findHeadings);
  if (!choices.separator && !choices.columns && !tables.some(({ rows }) => findHeadings(rows))) {
    const lines = text.split("\n").map((line, at): Row => ({ line: at + 1, text: tidy(line), cells: [tidy(line)] }));
    const aiken = readAiken(text || tables[1] ? lines.filter(({ text }) => text) : (tables[0]?.rows ?? []), choices);
    if (aiken.length > 0) return decide(aiken);
    const format = OTHER_FORMATS.find(([, pattern]) => pattern.test(text))?.[0];
    if (format) return { ...NOTHING, problem: "unsupported", format };
    if (tables.some(hasOptionsDown)) return { ...NOTHING, problem: "options-down" };
  }
  const names = sheets.length > 1 ? sheets.map(({ name }) => name) : undefined;
  if (!tables[0])
    return { ...NOTHING, sheets: names, problem: choices.sheet ? "sheet" : text.trim() ? "separator" : "empty" };
  return { ...decide(tables.flatMap((table) => readTable(table, choices, tables.length > 1))), sheets: names };
}

/** A question in one row, and "a", "b" and "c" beside its options in the next ones. */
function hasOptionsDown({ rows }: Table): boolean {
  const labels = rows.map(({ cells }) => placesIn(cells.find(Boolean) ?? "")?.join());
  const starts = labels.filter((label, at) => label === "1" && at > 0 && !labels[at - 1] && labels[at + 1] === "2");
  return (
    most(labels, Boolean) &&
    starts.length > (rows.length > 7 ? 1 : 0) &&
    (starts.length > 1 || /[?؟]/.test(rows[0]?.text ?? ""))
  );
}

function readTable({ rows, choice, isPlain }: Table, given: Choices, hasRivals: boolean): Candidate[] {
  return readRows(rows, isPlain && !hasRivals ? given : { ...given, ...choice }).map((each) => {
    // With no headings to vouch for a separator, it must split nearly every line.
    const isPatchy =
      !given.separator &&
      !each.layout?.headings &&
      each.skipped.length > Math.min(Math.max(2, rows.length / 5), rows.length / 2 - 0.1);
    const isGuess = !isPlain || (isPatchy && choice.separator && !given.columns);
    return {
      ...each,
      separator: choice.separator,
      ...(isGuess && { doubt: "separator", choices: { ...each.choices, ...choice } }),
    };
  });
}

/** Readings that give the same questions are one. If only one is left, and nothing casts doubt on it, it is taken. */
function decide(candidates: Candidate[]): Reading {
  const isPoor = ({ questions, skipped }: Candidate): number => Number(skipped.length > questions.length / 2);
  candidates.sort((one, other) => isPoor(one) - isPoor(other));
  const byResult = new Map<string, Candidate>();
  for (const each of candidates.filter(({ questions }) => questions[0])) {
    const result = JSON.stringify(each.questions);
    if (each.skipped.length < (byResult.get(result)?.skipped.length ?? Infinity)) byResult.set(result, each);
  }
  const distinct = [...byResult.values()];
  const [{ choices, doubt, ...best } = candidates[0] as Candidate, rival] = distinct;
  if (best.questions.length > MOST_QUESTIONS) return { ...NOTHING, problem: "too-many" };
  if (!rival && !doubt) return best.questions[0] || best.skipped[0] ? best : { ...NOTHING, problem: "empty" };
  const differs = (["sheet", "separator", "prompts"] as const).find(
    (name) => rival && rival.choices[name] !== choices[name],
  );
  return { ...best, ...NOTHING, problem: differs ?? doubt ?? "answers", offers: distinct.slice(0, MOST_OFFERS) };
}
