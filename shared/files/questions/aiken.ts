import { makeItem, tidy } from "./item.ts";
import { byPosition } from "./keys.ts";
import { collect, type Found, type Reading, type Skipped, type SkipReason } from "./reading.ts";

const ANSWER = /^answer ?:\s*(.*)$/i;
const OPTION = /^\(?([a-z])[.)]\s*(.*)$/i;

interface Line {
  row: number;
  text: string;
}

export function isAiken(text: string): boolean {
  return /^[ \t]*answer ?:/im.test(text) && /^[ \t]*\(?a[.)].*\n\s*\(?b[.)]/im.test(text);
}

/** Moodle's Aiken text: a prompt, options from "A)" on, and "ANSWER: B". */
export function readAiken(text: string): Reading {
  const blocks: Line[][] = [[]];
  for (const [index, written] of text.split("\n").entries()) {
    const line = { row: index + 1, text: tidy(written) };
    if (line.text) blocks[blocks.length - 1]?.push(line);
    if (ANSWER.test(line.text)) blocks.push([]);
  }
  return collect(blocks.flatMap((block, index) => readBlock(block, index === 0)));
}

function skip(lines: Line[], reason: SkipReason): Skipped[] {
  return lines[0] ? [{ row: lines[0].row, reason, text: lines.map(({ text }) => text).join(" · ") }] : [];
}

/** Read from the answer upwards, so that a title, or a question that lacks its answer, does not spoil the next one. */
function readBlock(lines: Line[], isFirst: boolean): (Found | Skipped)[] {
  const key = ANSWER.exec(lines[lines.length - 1]?.text ?? "")?.[1];
  if (key === undefined) return skip(lines, "no-answer");
  const matches = lines.map(({ text }) => OPTION.exec(text));
  const letters = matches.map((match) => match?.[1]?.toLowerCase());
  const first = letters.lastIndexOf("a");
  const areInOrder = letters.slice(first, -1).every((letter, index) => letter === (index + 10).toString(36));
  if (first < 0 || !areInOrder) return skip(lines, "no-options");
  if (first === 0) return skip(lines, "no-question");

  // A prompt may run over several lines, except the first one, above which there may be a title.
  let start = first - 1;
  while (!isFirst && !matches[start - 1] && lines[start - 1]?.row === (lines[start] as Line).row - 1) start--;
  const prompt = lines.slice(start, first).map(({ text }) => text);
  const options = matches.slice(first, -1).map((match) => match?.[2] ?? "");
  const right = key ? byPosition(key, new Map(options.map((option, index) => [index + 1, option]))) : [];
  const item = right ? makeItem(prompt.join("\n"), right, options) : "no-such-option";
  return [
    ...skip(lines.slice(0, start), "no-answer"),
    ...(typeof item === "string" ? skip(lines.slice(start), item) : [{ row: (lines[start] as Line).row, item }]),
  ];
}
