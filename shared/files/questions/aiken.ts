import type { Row } from "../table.ts";
import { tidy } from "../text.ts";
import { roleOf } from "./headings.ts";
import { makeItem } from "./item.ts";
import { byPosition, byText, LABELLED, placeOf, placesIn } from "./keys.ts";
import { type Candidate, type Choices, candidate, type Found, type Skipped, skip } from "./reading.ts";

/** "Answer: B" or "Points: 1", as its name and its value. */
const FIELD = /^([\p{L}\p{M} ]{2,30})[:：.=-]\s*(.*)$/u;

const placeAt = (line: Row | undefined): number | undefined => placeOf(LABELLED.exec(line?.text ?? "")?.[1] ?? "");
const fieldRole = ({ text }: Row): string => roleOf(FIELD.exec(text)?.[1] ?? "") ?? "";
const isAnswer = (line: Row): boolean => /right|key/.test(fieldRole(line));

/** Moodle's Aiken text: a prompt, options from "A)" on, and "ANSWER: B". None if the lines are not that. */
export function readAiken(written: Pick<Row, "line" | "text">[], choices: Choices): Candidate[] {
  const lines = written.flatMap(({ line, text }) => (tidy(text) ? { line, text: tidy(text), cells: [text] } : []));
  const ends = lines.flatMap((line, at) => (isAnswer(line) ? at + 1 : []));
  if (!ends.some((end) => placeAt(lines[end - 2]))) return [];
  return (choices.prompts ? [choices.prompts] : (["whole", "last-line"] as const)).map((prompts) => {
    const blocks = [0, ...ends].map((start, at) => readBlock(lines.slice(start, ends[at]), lines[start - 1], prompts));
    return candidate(blocks.flat(), { ...choices, prompts });
  });
}

/** Read from the answer upwards, so that a title, or a question that lacks its answer, does not spoil the next one. */
function readBlock(block: Row[], above: Row | undefined, prompts: Choices["prompts"]): (Found | Skipped)[] {
  const afterNotes = block.findIndex((line) => !above || fieldRole(line) !== "unused" || /[?؟]$/.test(line.text));
  const notes = block.splice(0, afterNotes < 0 ? block.length : afterNotes).map((line) => skip(line, "note"));
  const skipAll = (lines: Row[], reason: Skipped["reason"]): Skipped[] => lines.map((line) => skip(line, reason));
  const last = block[block.length - 1];
  if (!last || !isAnswer(last)) return [...notes, ...skipAll(block, "no-answer")];
  const first = block.length - 1 - (placeAt(block[block.length - 2]) ?? 0);
  const listed = block.slice(Math.max(first, 0), -1);
  if (!listed[0] || listed.some((line, at) => placeAt(line) !== at + 1))
    return [...notes, ...skipAll(block, "no-options")];

  let start = first - 1;
  const follows = (at: number): boolean => block[at - 1]?.line === (block[at]?.line ?? 0) - 1;
  while (follows(start) && !(placeAt(block[start - 1]) && placeAt(block[start - 2]))) start--;
  // Lines that no blank line sets off from the last question may be its remarks, or the file's title.
  const isSetOff = (block[start]?.line ?? 0) - 1 > (block[start - 1]?.line ?? above?.line ?? Number.POSITIVE_INFINITY);
  const prompt = block.slice(Math.max(prompts === "whole" || isSetOff ? start : first - 1, 0), first);
  const options = new Map(listed.map(({ text }, at) => [at + 1, LABELLED.exec(text)?.[2] ?? ""]));
  const key = FIELD.exec(last.text)?.[2] ?? "";
  // Among lettered options a number is the answer itself.
  const isItself = /\p{N}/u.test(key) && placesIn(key) && !/^\(?\p{N}/u.test(listed[0].text);
  const right = key ? (isItself ? byText : byPosition)(key, options) : [];
  const made = right && makeItem(prompt.map(({ text }) => text).join("\n"), right, [...options.values()]);
  const item = options.size < 2 ? "one-option" : (made ?? "no-such-option");
  const own = block.splice(first - prompt.length);
  const outcome = typeof item === "string" ? skipAll(own, item) : [{ row: own[0]?.line ?? 0, item }];
  return [...notes, ...skipAll(block, "no-answer"), ...outcome];
}
