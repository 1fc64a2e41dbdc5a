import { MOST_QUESTIONS } from "../../questions/sources.ts";
import { type Input, sourceOf } from "../source.ts";
import { filledCount, type Row, type Table, tablesOf } from "../table.ts";
import { readAiken } from "./aiken.ts";
import { ankiTables, withMarkup } from "./anki.ts";
import { findHeadings, roleOf } from "./headings.ts";
import { placesIn } from "./keys.ts";
import { type Candidate, type Choices, most, type Reading } from "./reading.ts";
import { readRows } from "./rows.ts";

const MOST_OFFERS = 6;
const RIVALRIES = ["sheet", "separator", "prompts", "markup"] as const;
const NOTHING = { questions: [], skipped: [] };
const unread = (format: string): Reading => ({ ...NOTHING, problem: "unsupported", format });
const CARDS: Choices = { columns: ["question", "right", ...Array(50).fill("unused")], headingRow: 0 };
const GIFT = /^::.{0,200}::|(^|\s)\{\s{0,9}([=~#][^{}]{1,2000}|T|F|TRUE|FALSE)\}/m;
/** "Q: …" over "A: …", which become one row unless an option B follows. */
const PAIR = /^(?:q|question|pregunta) ?\d*[:.)](.+)(\n+)(?:a|ans|answer|respuesta) ?\d*[:.)](.+)$(?!\s*\*?b[:.)])/gim;
const STARRED = ["A) B)*", /^(\* ?[a-h][).] .*|[a-h][).] (\*.*|.*[*✓✔]))$/im] as const;
const FORMATS = { GIFT, XML: /^\s*<(\?xml|quiz\b)/, HTML: /^\s*<(!doc|html|table)/i, JSON: /^[\s[]*\{\s*"[^"]*"\s*:/ };

/** The questions in a file or a paste if one reading alone fits it, and otherwise what has to be settled first. */
export function readQuestions(input: Input, choices: Choices = {}): Reading {
  const source = sourceOf(input, choices.encoding);
  if (typeof source !== "string" && "problem" in source) return { ...NOTHING, ...source };
  const [text, sheets] = typeof source === "string" ? [source] : ["", source[1] && source.map(({ name }) => name)];
  const anki = ankiTables(text, choices.separator);
  const tables = anki[0] ? anki : tablesOf(text.replace(PAIR, "$1\t$3$2") || source, choices, findHeadings);
  // Aiken's "Answer: word" is no row of headings.
  const headings = tables.map(({ rows, choice }) => findHeadings(choice.separator === ":" ? [] : rows)).find(Boolean);
  if (!anki[0] && !choices.separator && !choices.columns && !headings) {
    const lines = text.split("\n").map((text, at) => ({ line: at + 1, text }));
    const aiken = readAiken(text || tables[1] ? lines : (tables[0]?.rows ?? []), choices);
    if (aiken[0]) return decide(aiken);
    for (const [name, sign] of [...Object.entries(FORMATS), STARRED]) if (sign.test(text)) return unread(name);
    if (tables.some(hasOptionsDown)) return { ...NOTHING, problem: "options-down" };
  }
  if (/(option,right,?){2}/.test(`${headings?.cells.map(roleOf)}`)) return unread("Answer 1, Correct 1");
  if (!choices.columns && tables[0] && tables.every(hasAnswersDown)) return { ...NOTHING, problem: "options-down" };
  if (!tables[0]) return { ...NOTHING, sheets, problem: choices.sheet ? "sheet" : text.trim() ? "separator" : "empty" };
  const isVast = ({ rows }: Table): boolean => rows.filter((row) => filledCount(row) > 1).length > 3 * MOST_QUESTIONS;
  if (tables.every(isVast)) return { ...NOTHING, problem: "too-many" };
  const given = anki[0] ? { ...CARDS, ...choices } : choices;
  const shown = anki[0] ? tables : tables.flatMap((table) => withMarkup(table, choices.markup));
  return { ...decide(shown.flatMap((table) => readTable(table, given, shown.length > 1))), sheets };
}

/** A question in one row, and "a", "b" and "c" beside its options in the next ones. */
function hasOptionsDown({ rows }: Table): boolean {
  const labels = rows.map(({ cells }) => placesIn(cells.find(Boolean) ?? "")?.join());
  const starts = labels.filter((label, at) => label === "1" && at > 0 && !labels[at - 1] && labels[at + 1] === "2");
  return most(labels, Boolean) && starts.length > (/[?؟]/.test(rows[0]?.text ?? "") ? 0 : 1);
}

/** A row for each option, under a question that is written once, or else repeated with a mark for the right one. */
function hasAnswersDown({ rows }: Table): boolean {
  const roles = findHeadings(rows)?.cells.map(roleOf) ?? [];
  const [asks, answer] = [roles.indexOf("question"), roles.indexOf("right")];
  const isMarked = ({ cells }: Row): boolean => /^([01]|true|false|yes|no)$/i.test(cells[answer + 1] ?? "");
  const repeats = (row: Row, at: number): boolean => row.cells[asks] === rows[at - 1]?.cells[asks] && isMarked(row);
  const further = rows.filter((row, at) => row.cells[answer] && (!row.cells[asks] || repeats(row, at)));
  return !/option|wrong/.test(roles.join()) && further.length > Math.max(1, rows.length / 4);
}

/** With no headings to vouch for a separator, it must split nearly every line. */
function readTable({ rows, choice, isGuess }: Table, given: Choices, hasRivals: boolean): Candidate[] {
  const limit = Math.min(Math.max(3, rows.length / 5), rows.length / 2);
  return readRows(rows, given).map((each) => {
    const isPatchy = each.skipped.filter(({ reason }) => reason !== "not-text").length >= limit;
    const isVouched = given.separator || given.columns || each.layout?.headings || !choice.separator;
    const doubt = isGuess || (isPatchy && !isVouched) ? "separator" : each.doubt;
    const choices = hasRivals || doubt === "separator" ? { ...each.choices, ...choice } : each.choices;
    return { ...each, choices, doubt, separator: choice.separator };
  });
}

/** Readings that give the same questions are one. If only one is left, and nothing casts doubt on it, it is taken. */
function decide(candidates: Candidate[]): Reading {
  const isPoor = ({ questions, skipped }: Candidate): number => Number(skipped.length > questions.length / 2);
  const byResult = new Map<string, Candidate>();
  for (const each of candidates.sort((one, other) => isPoor(one) - isPoor(other))) {
    const result = JSON.stringify(each.questions);
    if (each.skipped.length < (byResult.get(result)?.skipped.length ?? Infinity)) byResult.set(result, each);
  }
  const offers = [...byResult.values()].filter(({ questions }) => questions[0]).slice(0, MOST_OFFERS);
  const [{ choices, doubt, ...best } = candidates[0] as Candidate, rival] = offers;
  if (best.questions.length > MOST_QUESTIONS) return { ...NOTHING, problem: "too-many" };
  if (!rival && !doubt) return best.questions[0] || best.skipped[0] ? best : { ...NOTHING, problem: "empty" };
  const differs = RIVALRIES.find((name) => rival && rival.choices[name] !== choices[name]);
  return { ...best, ...NOTHING, problem: differs ?? doubt ?? "answers", offers };
}
