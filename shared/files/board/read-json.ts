import { type Draft, type Entry, stateName, stateSize } from "./draft.ts";
import { parseJson, type Value } from "./json.ts";
import { Rejection, refuse } from "./problem.ts";
import { type JumpKind, kindIn, respell, squareIn } from "./spelling.ts";

const LIKE_JUMPS = /^[[{].*\d|^\d{1,3}\D{1,4}\d{1,3}(,|$)/;
const LIKE_SIZE = /^([5-9]|1[0-2]|25|36|49|64|81|100|121|144)\b/;

export function readJson(text: string): Draft {
  const draft: Draft = { entries: [] };
  const seen = new Set<string>();
  const unknown: Value[] = [];

  for (const field of parseJson(text).items ?? []) {
    const { key = "", line, items } = field;
    const word = respell(key).trim();
    const kind = /^\p{L}+$/u.test(word) && word.length < 8 ? kindIn(word) : undefined;
    if (!kind && word !== "name" && word !== "size") {
      unknown.push(field);
      continue;
    }
    if (seen.has(kind ?? word)) refuse("repeated", line, key);
    seen.add(kind ?? word);
    if (kind ? !items && field.text : items) refuse("unclear", line, `${key}: ${sketch(field)}`);
    if (kind) draft.entries.push(...(items ?? []).map((item) => entryOf(item, kind)));
    else if (word === "name") stateName(draft, field.text, line);
    else if (field.text) stateSize(draft, field.text, line);
  }

  // An author or a version is harmless, but what could be jumps or the size under a misspelt key is not.
  for (const field of unknown) {
    const { key = "", line } = field;
    const value = sketch(field);
    if (/^\d/.test(key) || LIKE_JUMPS.test(value) || (!draft.size && LIKE_SIZE.test(value)))
      refuse("unclear", line, key);
  }
  if (!seen.has("snakes") && !seen.has("ladders")) throw new Rejection({ kind: "no-jumps" });
  return draft;
}

/** Takes `[16, 6]`, `{"from": 16, "to": 6}` and, in an object, `"16": 6`. */
function entryOf(item: Value, kind: JumpKind): Entry {
  const { key, line, text, items } = item;
  if (key !== undefined) return { jump: [squareIn(key, line), squareOf(item)], kind, line };
  if (items?.length !== 2) refuse(/\p{L}/u.test(sketch(item)) || !text ? "unclear" : "unpaired", line, sketch(item));
  const named = (end: RegExp): Value =>
    items.find((each) => end.test(each.key ?? "")) ?? refuse("unclear", line, sketch(item));
  const ends = text === "{" ? [/^(from|start)$/i, /^(to|end)$/i].map(named) : items;
  return { jump: ends.map(squareOf) as Entry["jump"], kind, line };
}

function squareOf(value: Value): number {
  return squareIn(sketch(value), value.line);
}

/** A value in short, to quote in a refusal. */
function sketch({ text, items }: Value): string {
  if (!items) return text || "null";
  const inner = items.map((item) => (item.key === undefined ? "" : `${item.key}: `) + sketch(item));
  return `${text}${inner.join(", ")}${text === "{" ? "}" : "]"}`;
}
