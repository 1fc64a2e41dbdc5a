import type { Item } from "../../questions/sources.ts";
import { filledCount, type Row } from "../table.ts";
import { isComplete, isPicture, layoutsOf } from "./columns.ts";
import { isTemplate, numberOf, PICTURE } from "./headings.ts";
import { makeItem } from "./item.ts";
import { byPosition, byText, lettered, type Options, placesIn, STAR, unlabelled } from "./keys.ts";
import { type Candidate, type Choices, candidate, type Layout, most, type SkipReason, skip } from "./reading.ts";

const QUIZIZZ_INSTRUCTIONS = /^text of the question\b/i;
const MANY_KEYS = 8;
const TYPED = /^fill|blank|typed|typing|type.(in|answer)|short.answer/i;

type Parts = { row: Row; prompt: string; type: string; answers: string[]; options: Options; others: string[] };
type Marker = (answer: string, options: Options) => string[] | undefined;

/** Each likely layout of a table, read in each likely style of key. */
export function readRows(rows: Row[], given: Choices): Candidate[] {
  return layoutsOf(rows, given).flatMap((layout, _, layouts) => {
    const { columns, headings, split } = layout;
    const doubt = layout.isEvident && layouts.length === 1 && isComplete(columns) ? undefined : "columns";
    const choices = doubt ? { ...given, columns, split, headingRow: headings?.line ?? 0 } : given;
    if (!isComplete(columns)) return { ...candidate([], choices, doubt), layout };
    const hasOwnNotes = headings && (isTemplate(headings) || /template/i.test(rows[0]?.text ?? ""));
    const isNote = (row: Row): unknown => hasOwnNotes && row.line < headings.line && filledCount(row) < 2;
    const own = rows.filter((row) => row !== headings && !isNote(row));
    const styles = inEachStyle(own.map(partsReader(layout)), layout, choices, !!given.columns);
    return styles.map((each) => ({ ...each, layout, doubt: doubt ?? each.doubt }));
  });
}

function inEachStyle(parsed: Parts[], layout: Layout, choices: Choices, isChosen: boolean): Candidate[] {
  const { columns, headings } = layout;
  const holdsKeys = columns.includes("key");
  const answered = parsed.filter(({ answers }) => answers[0]);
  // An answer that stands before the options, and is seldom among them, is one that they are all wrong for.
  const isListed = ({ answers: [answer = ""], options, others }: Parts): unknown =>
    byText(answer, options) || (placesIn(answer) && !others.some((option) => placesIn(option)));
  const isApart = !holdsKeys && columns.indexOf("right") < columns.lastIndexOf("option") && !most(answered, isListed);
  const asText: Marker = (text, among) => byText(text, among) ?? (isApart || !among.size ? [text] : undefined);
  function read(answers: Choices["answers"]): Candidate {
    const asKey: Marker = (answer, options) => byPosition(answer, options, answers === "position" ? 1 : 0);
    const outcomes = parsed.flatMap((parts) => {
      const outcome = readRow(parts, layout, answers === "text" || !columns.includes("option") ? asText : asKey);
      if (typeof outcome === "string") return skip(parts.row, outcome);
      return outcome ? { row: parts.row.line, item: outcome } : [];
    });
    return candidate(outcomes, { ...choices, answers }, answers === "from-zero" ? "answers" : undefined);
  }
  if (choices.answers || !columns.includes("option") || (!holdsKeys && (isChosen || !columns.includes("right"))))
    return [{ ...read(choices.answers ?? "text"), choices, doubt: undefined }];

  // Keys count from 1, unless one is 0, a heading hints otherwise, or many all stop short of the last option.
  const isShort = (row: Parts): unknown => placesIn(`${row.answers}`)?.every((at) => row.options.has(at + 1));
  const isKnown = headings && (isTemplate(headings) || headings.cells.includes("Correct answer number"));
  const mayBeShort = !isKnown && answered.length >= MANY_KEYS && answered.every(isShort);
  const hasZero = answered.some(({ answers }) => placesIn(answers.join())?.includes(0));
  const mayBeZero = hasZero || headings?.cells.some((cell) => numberOf(cell) === 0 || /index|zero|\b0\b/i.test(cell));
  const fits = ({ skipped }: Candidate): boolean => skipped.every(({ reason }) => reason !== "no-such-option");
  const [position, text] = [read("position"), read("text")];
  if (!mayBeZero && !mayBeShort && holdsKeys && (isChosen || fits(position))) return [{ ...position, choices }];
  const fromZero = mayBeZero || mayBeShort ? [read("from-zero")] : [];
  const styles = mayBeZero ? [text, ...fromZero, position] : [text, position, ...fromZero];
  // Answers that are mostly among the options are no coincidence, even if a few are mistyped.
  const likely = styles.filter((each) => fits(each) || (each === text && text.questions.length >= answered.length / 2));
  return likely.some(fits) && !(holdsKeys && likely[0] === text) ? likely : styles;
}

/** "Answer 2" is the second wherever its column stands. Without such headings, columns count from the left. */
function partsReader({ columns, headings, split }: Layout): (row: Row) => Parts {
  const numbers = columns.flatMap((role, at) => (role === "option" ? (numberOf(headings?.cells[at] ?? "") ?? -1) : []));
  const areNumbered = !split && !numbers.includes(-1) && new Set(numbers).size === numbers.length;
  const place = (at: number): number => (areNumbered ? (numbers[at] ?? 0) + Number(numbers.includes(0)) : at + 1);
  return (row) => {
    const cells = columns.map((_, at) => row.cells[at] ?? "");
    const texts = (role: string, title = /(?:)/): string[] =>
      cells.filter((_, at) => columns[at] === role && title.test(headings?.cells[at] ?? ""));
    const pieces = (cell: string): string[] =>
      split ? cell.split(split).map((text, at) => unlabelled(text.trim(), at + 1)) : [cell];
    const [before, ...inOne] = numbers.length === 1 ? lettered(texts("option").join()) : [];
    const written = before === "" ? inOne : texts("option").flatMap(pieces);
    const keys = [...texts("right"), ...texts("key")];
    const listed = keys.length ? written : written.map((text) => text.replace(STAR, ""));
    const placed = listed.map((text, index) => [place(index), text] as const);
    const options = new Map(placed.filter(([, text]) => text).sort(([one], [other]) => one - other));
    const spare = row.cells.filter((_, at) => (columns[at] ?? "unused") === "unused");
    const hasPicture = row.hasPicture || texts("unused", PICTURE).some(Boolean) || spare.some(isPicture);
    const [prompt = "", type = ""] = [...texts("question"), texts("unused", /typ|tipo/i).join("")];
    const answers = (keys.length ? keys : listed.filter((text, at) => text !== written[at])).filter(Boolean);
    const others = [...options.values(), ...texts("wrong").flatMap(pieces).filter(Boolean)];
    return { row: { ...row, hasPicture }, prompt, type, answers, options, others };
  };
}

/** Null for a template's numbered blank. */
function readRow(parts: Parts, { columns, headings }: Layout, mark: Marker): Item | SkipReason | null {
  const { row, prompt, type, answers, options, others } = parts;
  const repeatsHeadings = headings?.cells.every((heading, at) => heading === (row.cells[at] ?? ""));
  if (row.line < (headings?.line ?? 0) || repeatsHeadings || QUIZIZZ_INSTRUCTIONS.test(prompt)) return "heading";
  if (row.badQuotes) return "bad-quotes";
  if (!prompt && answers.length + others.length === 0 && !/\p{L}/u.test(row.text)) return null;
  if (isPicture(prompt) || /\{\{c\d+::/.test(prompt) || (row.hasPicture && !prompt)) return "not-text";
  if (!prompt) return "no-question";
  if (row.cells.some((cell, at) => cell && !columns[at] && !isPicture(cell))) return "extra-cells";
  if (others.length === 0 && lettered(prompt)[1] && placesIn(answers.join())) return "no-options";
  // A fill-in-the-blank row lists the answers that it accepts as its options.
  const typed = TYPED.test(type);
  const marked = answers.map((answer) => mark(answer, options) ?? (typed && !others[0] ? [answer] : undefined));
  if (marked.includes(undefined)) return "no-such-option";
  const item = makeItem(prompt, typed && !answers[0] ? others : (marked as string[][]).flat(), others);
  if (typeof item === "string") return item;
  if ([...item.right, ...item.wrong].every(isPicture)) return "not-text";
  if (options.size === 1 && item.wrong.length === 0 && !typed && !/card/i.test(type)) return "one-option";
  return { ...item, ...(typed && { typed }), ...(row.hasPicture && { needsPicture: true }) };
}
