import { type Node, type ParseError, parseTree } from "jsonc-parser";
import type { Jump } from "../../game/board.ts";
import { type Draft, setAside, stateName, stateSize, stateWorld } from "./draft.ts";
import { Rejection, refuse } from "./problem.ts";
import { type JumpKind, KIND, kindIn, respell, squareIn } from "./spelling.ts";

/** The parser recurses, so nesting has a limit. */
const DEEPEST = 9;
const TOKEN =
  /"(?:[^"\\\n]|\\.)*"?|(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)|('[^'\n]*'|“[^“”\n]*”|\ufffd\w[^:,}\]\n]*\ufffd)|[\w.+-]+|./g;
const KIND_KEY = new RegExp(`^${KIND}$`);
const STATE = { name: stateName, world: stateWorld, size: stateSize, boardsize: stateSize, squares: stateSize };
const LIKE_JUMPS = /^[[{].*\d|^\d{1,3}\D{1,4}\d{1,3}(,|$)/;
const LIKE_SIZE = /^([5-9]|1[0-2]|25|36|49|64|81|100|121|144)\b/;

/** A JSON value with its line. `text` is a string's content, or else the value as it was written. */
type Value = { line: number; key: string; text: string; items: Value[] | undefined };

export function readJson(source: string): Draft {
  const draft: Draft = { entries: [], setAside: new Map() };
  const seen = new Set<string>();
  const unknown: Value[] = [];
  for (const field of parse(source, draft).items ?? []) {
    const { line, key, text, items } = field;
    const word = respell(key).replace(/[ _-]/g, "");
    const kind = KIND_KEY.test(word) ? kindIn(word) : undefined;
    const state = Object.entries(STATE).find(([name]) => name === word)?.[1];
    if (!kind && !state) unknown.push(field);
    else if (seen.has(kind ?? word)) refuse("repeated", line, key);
    else if (kind && items) for (const item of items) readJump(draft, item, kind);
    else if (text && (kind || items)) refuse("unclear", line, `${key}: ${text}`);
    else if (text) state?.(draft, text, line);
    seen.add(kind ?? word);
  }
  // An author or a version is harmless, but what could be jumps or the size under a misspelt key is not.
  for (const { line, key, text } of unknown) {
    const isLikeJumps = /^\d/.test(key) || LIKE_JUMPS.test(text.replace(/\n/g, ""));
    if (isLikeJumps || (!draft.size && LIKE_SIZE.test(text))) refuse("unclear", line, key);
    setAside(draft, `${key}: ${text}`, line);
  }
  if (!seen.has("snakes") && !seen.has("ladders")) throw new Rejection({ kind: "no-jumps" });
  return draft;
}

/** Takes `[16, 6]`, `{"from": 16, "to": 6}`, `{"top": 16, "bottom": 6}` and, in an object, `"16": 6`. */
function readJump(draft: Draft, item: Value, kind: JumpKind): void {
  const { line, key, text, items = [] } = item;
  const [start, end] = kind === "snakes" ? ["head|top", "tail|bottom"] : ["bottom|foot|base", "top"];
  const named = (words: string): Value =>
    items.find((each) => new RegExp(`^(${words})$`, "i").test(each.key)) ?? refuse("unclear", line, text);
  const pair = items[0]?.key ? [`from|start|${start}`, `to|end|${end}`].map(named) : items;
  const ends = key ? [{ line, text: key }, item] : pair;
  if (ends.length !== 2) refuse(/\p{L}|^$/u.test(text) ? "unclear" : "unpaired", line, text || "null");
  draft.entries.push({ jump: ends.map((each) => squareIn(each.text || "null", each.line)) as Jump, kind, line });
  for (const other of items) if (!ends.includes(other)) setAside(draft, `${other.key}: ${other.text}`, other.line);
}

function parse(source: string, draft: Draft): Value {
  let depth = 0;
  // Hand-edited files have bare words, other quotes and other comments, which the parser would refuse.
  const json = source.replace(TOKEN, (token, quoted) => {
    depth += Number(/^[[{]/.test(token)) - Number(/^[\]}]/.test(token));
    if (depth > DEEPEST || depth < 0) return "?";
    if (quoted) return JSON.stringify(token.slice(1, -1));
    return /^(?!null$)[\w.+-]/.test(token) ? `"${token}"` : token.replace(/^#/, "//").replace(/[^\S\n]|^\ufffd/g, " ");
  });
  const lineAt = [1];
  for (let at = 0, line = 1; at < json.length; at++) lineAt.push(json[at] === "\n" ? ++line : line);
  for (const { 0: token, index = 0 } of json.matchAll(TOKEN))
    if (/^\/[/*]/.test(token)) setAside(draft, token, lineAt[index] ?? 1);

  const errors: ParseError[] = [];
  const root = parseTree(json, errors, { allowTrailingComma: true });
  if (errors[0] || !root) {
    const at = Math.min(errors[0]?.offset ?? 0, json.trimEnd().length);
    const near = json.slice(Math.max(json.lastIndexOf("\n", at - 1) + 1, at - 20)).split("\n", 1);
    refuse("bad-json", lineAt[at] ?? 1, near.join().replace(/"/g, ""));
  }
  const toValue = ({ type, offset, length, value, children }: Node, key = ""): Value => {
    if (type === "property" && children?.[1]) return toValue(children[1], children[0]?.value);
    const text = children ? json.slice(offset, offset + length).replace(/"/g, "") : (value ?? "");
    return { line: lineAt[offset] ?? 1, key, text, items: children?.map((child) => toValue(child)) };
  };
  return toValue(root);
}
