import type { Item } from "../../questions/sources.ts";
import { filledCount, type Row } from "../table.ts";
import { isComplete, PICTURE_FILE, type Plan, plansFor } from "./columns.ts";
import { isTemplate, numberOf, PICTURE, roleOf } from "./headings.ts";
import { makeItem } from "./item.ts";
import { byPosition, byText, type Options, placesIn, unlabelled } from "./keys.ts";
import { type Candidate, type Choices, candidate, most, type Role, type SkipReason, skip } from "./reading.ts";

const QUIZIZZ_INSTRUCTIONS = /^text of the question\b/i;
const TYPED = /^fill|blank|typed|typing|type.(in|answer)|short.answer/i;

type Parts = Record<"prompt" | "type", string> & {
  answers: string[];
  options: Options;
  wrong: string[];
  isPictured: boolean;
};
type Marker = (answer: string, options: Options) => string[] | undefined;

/** Each likely plan of a table, read in each likely style of key. */
export function readRows(rows: Row[], given: Choices): Candidate[] {
  return plansFor(rows, given).flatMap((plan, _, plans) => {
    const { columns, headings, split } = plan;
    const isSure = plan.isEvident && plans.length === 1 && isComplete(columns);
    const choices = isSure ? given : { ...given, columns, split, headingRow: headings?.line ?? 0 };
    const candidates = isComplete(columns)
      ? inEachStyle(rows, plan, choices, !!given.columns)
      : [candidate([], choices)];
    return candidates.map((each) => ({ ...each, layout: plan, ...(!isSure && { doubt: "columns" as const }) }));
  });
}

function inEachStyle(rows: Row[], plan: Plan, choices: Choices, isChosen: boolean): Candidate[] {
  const { columns, headings } = plan;
  const partsOf = partsReader(plan);
  const parsed = rows.map((row) => ({ row, parts: partsOf(row) }));
  const answered = parsed
    .filter(({ row, parts }) => row.line > (headings?.line ?? 0) && parts.answers[0])
    .map(({ parts }) => parts);
  // An answer that stands before the options, and is seldom among them, is one that they are all wrong for.
  const isListed = ({ answers: [answer = ""], options }: Parts): unknown =>
    byText(answer, options) || (placesIn(answer) && ![...options.values()].some((option) => placesIn(option)));
  const isApart =
    columns.indexOf("right") < columns.lastIndexOf("option") && !columns.includes("key") && !most(answered, isListed);
  const notesAreOwn = !!headings && (isTemplate(headings) || /template/i.test(rows[0]?.text ?? ""));
  function read(answers: Choices["answers"], isNamed = true): Candidate {
    const mark: Marker = (answer, options) => {
      if (options.size === 0 && !columns.includes("key")) return [answer];
      if (answers !== "text") return byPosition(answer, options, answers === "position" ? 1 : 0);
      return byText(answer, options) ?? (isApart ? [answer] : undefined);
    };
    const outcomes = parsed.flatMap(({ row, parts }) => {
      if (row === headings || (notesAreOwn && row.line < headings.line && filledCount(row) === 1)) return [];
      const outcome = readRow(row, parts, plan, mark);
      return !outcome ? [] : typeof outcome === "string" ? skip(row, outcome) : { row: row.line, item: outcome };
    });
    return candidate(
      outcomes,
      isNamed ? { ...choices, answers } : choices,
      answers === "from-zero" && !choices.answers ? "answers" : undefined,
    );
  }
  const holdsKeys = columns.includes("key");
  if (choices.answers || !columns.includes("option") || (isChosen && !holdsKeys))
    return [read(choices.answers ?? "text", false)];

  // Keys count from 1, unless one is 0 or a heading hints otherwise.
  const hasZero = answered.some(({ answers }) => answers.some((answer) => placesIn(answer)?.includes(0)));
  const mayBeZero = hasZero || headings?.cells.some((cell) => numberOf(cell) === 0 || /index/i.test(cell));
  const fits = ({ skipped }: Candidate): boolean => skipped.every(({ reason }) => reason !== "no-such-option");
  const [position, text] = [read("position"), read("text")];
  if (!mayBeZero && holdsKeys && (isChosen || fits(position))) return [{ ...position, choices }];
  const styles = [text, ...(mayBeZero ? [read("from-zero")] : []), position];
  // Answers that are mostly among the options are no coincidence, even if a few are mistyped.
  const likely = styles.filter((each) => fits(each) || (each === text && text.questions.length >= answered.length / 2));
  return likely.some(fits) && !(holdsKeys && likely[0] === text)
    ? likely
    : styles.sort((one, other) => other.questions.length - one.questions.length);
}

/** "Answer 2" is the second wherever its column stands. Without such headings, columns count from the left. */
function partsReader({ columns, headings, split }: Plan): (row: Row) => Parts {
  const titles = columns.map((_, at) => headings?.cells[at] ?? "");
  const having = (...roles: Role[]): number[] =>
    columns.flatMap((role, at) => (role && roles.includes(role) ? at : []));
  const [prompts, answers, options, wrongs, unused] = [
    having("question"),
    having("right", "key"),
    having("option"),
    having("wrong"),
    having("unused"),
  ];
  const numbers = options.map(
    (at) => (roleOf(titles[at] ?? "") ? numberOf(titles[at] ?? "") : undefined) ?? Number.NaN,
  );
  const areNumbered = !numbers.includes(Number.NaN) && new Set(numbers).size === numbers.length;
  const places = numbers.map((number, index) => (areNumbered ? number + Number(numbers.includes(0)) : index + 1));
  const types = unused.filter((at) => /typ|tipo/i.test(titles[at] ?? ""));
  const pictures = unused.filter((at) => PICTURE.test(titles[at] ?? ""));
  return ({ cells, hasPicture }) => {
    const texts = (own: number[]): string[] => own.map((at) => cells[at] ?? "");
    const listed = (own: number[]): string[] =>
      split
        ? texts(own).flatMap((cell) => cell.split(split).map((text, at) => unlabelled(text.trim(), at + 1)))
        : texts(own);
    const placed = listed(options).map((text, at) => [(!split && places[at]) || at + 1, text] as const);
    return {
      prompt: texts(prompts).join(""),
      type: texts(types).join(""),
      answers: texts(answers).filter(Boolean),
      options: new Map(placed.filter(([, text]) => text).sort(([one], [other]) => one - other)),
      wrong: listed(wrongs).filter(Boolean),
      isPictured: hasPicture || texts(pictures).some(Boolean) || texts(unused).some((cell) => PICTURE_FILE.test(cell)),
    };
  };
}

/** Null for a template's numbered blank. */
function readRow(row: Row, parts: Parts, { columns, headings }: Plan, mark: Marker): Item | SkipReason | null {
  const { prompt, type, answers, options, wrong, isPictured } = parts;
  const others = [...options.values(), ...wrong];
  const repeatsHeadings = headings?.cells.every((heading, at) => heading === (row.cells[at] ?? ""));
  if (row.line < (headings?.line ?? 0) || repeatsHeadings || QUIZIZZ_INSTRUCTIONS.test(prompt)) return "heading";
  if (row.badQuotes) return "bad-quotes";
  if (!prompt && answers.length + others.length === 0 && !/\p{L}/u.test(row.text)) return null;
  if (prompt ? /^\S+$/.test(prompt) && PICTURE_FILE.test(prompt) : isPictured) return "not-text";
  if (!prompt) return "no-question";
  if (row.cells.some((cell, at) => cell && !columns[at])) return "extra-cells";
  if (others.length === 0 && /\ba[).] .{1,200}\bb[).] /is.test(prompt) && placesIn(answers.join())) return "no-options";

  // A fill-in-the-blank row lists the answers that it accepts as its options.
  const typed = TYPED.test(type);
  const right = typed && answers.length === 0 ? [others] : answers.map((answer) => mark(answer, options));
  if (right.includes(undefined) && !(typed && options.size === 0)) return "no-such-option";
  const item = makeItem(
    prompt,
    right.flatMap((texts, at) => texts ?? answers[at] ?? []),
    others,
  );
  if (typeof item === "string") return item;
  if (options.size === 1 && item.wrong.length === 0 && !typed && !/card/i.test(type)) return "one-option";
  return { ...item, ...(typed && { typed }), ...(isPictured && { needsPicture: true }) };
}
