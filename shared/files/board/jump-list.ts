import type { Entry } from "./draft.ts";
import { refuse } from "./problem.ts";
import { BOTH_KINDS, type JumpKind, KIND, kindIn, NUMBER, refuseDates, squareIn } from "./spelling.ts";

const LABEL = new RegExp(`(${BOTH_KINDS}|${KIND})`);
const LABEL_WITH_COUNTER = new RegExp(`(${KIND}) #?\\d+[:.)] (?=(from )?\\d+ ?(-|>|to))`, "g");
const BULLET = /^\s*(?:(?:[-*+>]|\d+[.)])\s|[•·◦▪●‣]|#+ (?!\d))/;
// Words in brackets, unless they name a kind or say that the end comes first.
const REMARK = new RegExp(`\\((?!(?:to|end|tail)\\b)(?:(?!${KIND})[\\p{L}\\p{M} ,>-])+\\)`, "gu");
const FILLER = /\b(?:from|at|on|an?|the|my|is|are|none|squares?|go(?:es)?|leads?|slides?|climbs?|jumps)\b|["'“”]|\*\*/g;

const PUNCTUATION = /^[\s,;|&.()[\]{}]*$/;
const LINK = /^(?:[\s,;|]+|\s*(?:[-=>:~\ufffd]+|to|(?:down|up)(?: to)?|[↓↘⬇↑↗⬆])\s*)$/;
/** Loosest first: a list is cut at these until every part holds one jump. */
const DIVIDERS = [/[()[\]{}]/, /[;|]| \/ /, /[,&]|\.\s/, /\t/, /\b +\b(?=\d+ ?[^\d ])/];

/**
 * The jumps in one respelt line, such as `snakes: 16-6, 47 to 26` or `1,38,ladder`.
 * `heading` is the kind in force before the line; the result has the one in force after it.
 */
export function readJumpList(text: string, line: number, heading?: JumpKind): { entries: Entry[]; heading?: JumpKind } {
  refuseDates(text, line);
  const parts = text
    .replace(/\b(\d+ ?[-\ufffd] ?\d+)(\ufffd?)/g, (_, pair, gap) => pair.replace("\ufffd", "-") + (gap && " "))
    .replace(BULLET, "")
    .replace(LABEL_WITH_COUNTER, "$1 ")
    .replace(REMARK, "")
    .replace(FILLER, " ")
    .replace(/ +/g, " ")
    .split(LABEL);
  const labelsFollow = /\d/.test(parts[0] ?? "") && !/[\d:]/.test(parts[parts.length - 1] ?? "");

  const entries: Entry[] = [];
  let kind = heading;
  for (let index = 0; index < parts.length; index += 2) {
    const label = parts[labelsFollow ? index + 1 : index - 1];
    if (label) kind = kindIn(label);
    const list = (parts[index] ?? "").replace(/\band\b/g, ",");
    entries.push(...jumpsIn(index ? list.replace(/^ ?(?:[:=]+|-+(?!\d))?>?/, "") : list, line, kind, 0));
  }
  return { entries, heading: labelsFollow ? heading : kind };
}

function jumpsIn(text: string, line: number, kind: JumpKind | undefined, depth: number): Entry[] {
  const numbers = text.match(NUMBER) ?? [];
  const divider = DIVIDERS[depth];
  if (numbers.length > 2 && divider) return text.split(divider).flatMap((part) => jumpsIn(part, line, kind, depth + 1));

  const squares = numbers.map((number) => squareIn(number, line));
  const negative = /(?:^|[,;|\t([]) ?(-\d+)/.exec(text);
  if (negative) refuse("not-whole", line, negative[1] as string);
  const [before = "", link = "", after = ""] = text.split(NUMBER);
  if (squares.length === 0 && PUNCTUATION.test(text)) return [];
  if (squares.length !== 2) refuse(/^([\d\W]|to)*$/.test(text) && numbers[0] ? "unpaired" : "unclear", line, text);
  if (!PUNCTUATION.test(before + after) || !LINK.test(link)) refuse("unclear", line, text);

  const [from, to] = squares as [number, number];
  // "6 down to 16" calls itself a snake, and so is refused as one that goes up.
  const belied = from < to ? /down|[↓↘⬇]/.test(link) && "snakes" : /up|[↑↗⬆]/.test(link) && "ladders";
  return [{ jump: [from, to], kind: belied || kind, line }];
}
