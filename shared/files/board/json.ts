import { refuse } from "./problem.ts";

/** A JSON value that remembers its line, and keeps both of two equal keys. `JSON.parse` does neither. */
export interface Value {
  line: number;
  /** A string's content, a bare word or number, or the bracket that opens `items`. */
  text: string;
  key?: string;
  items?: Value[];
}

const DEEPEST = 8;
// Comments, bare keys, other quotes and a last comma are not JSON, but hand-edited files have them.
const TOKEN = /(?:\/\/|#).*|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|“[^“”\n]*”|[\w.+-]+|\S|\n/g;

export function parseJson(source: string): Value {
  const tokens: Value[] = [];
  let line = 1;
  for (const text of source.match(TOKEN) ?? []) {
    if (text === "\n") line++;
    else if (!/^(\/\/|#)/.test(text)) tokens.push({ line, text });
  }
  const end = { line: tokens[tokens.length - 1]?.line ?? 1, text: "" };
  let at = 0;

  function fail(): never {
    const { line } = tokens[at] ?? end;
    const near = tokens.slice(Math.max(0, at - 4), at + 4).filter((token) => token.line === line);
    return refuse("bad-json", line, near.map((token) => token.text).join(""));
  }

  function skip(text: string): boolean {
    const found = tokens[at]?.text === text;
    if (found) at++;
    return found;
  }

  function scalar(): string {
    const { text } = tokens[at] ?? end;
    try {
      const content =
        text[0] === '"'
          ? JSON.parse(text.replace(/\t/g, " "))
          : /^['“](.*).$|^([\w.+-]+)$/.exec(text)?.slice(1).join("");
      if (content === undefined) fail();
      at++;
      return content;
    } catch {
      return fail();
    }
  }

  function value(depth: number): Value {
    const { line, text } = tokens[at] ?? end;
    if (text === "null" && skip(text)) return { line, text: "" };
    if (depth > DEEPEST || !(skip("{") || skip("["))) return { line, text: scalar() };
    const close = text === "{" ? "}" : "]";
    const items: Value[] = [];
    while (!skip(close)) {
      const key = text === "{" ? { key: scalar() } : undefined;
      if (key && !skip(":")) fail();
      items.push({ ...value(depth + 1), ...key });
      if (!skip(",") && tokens[at]?.text !== close) fail();
    }
    return { line, text, items };
  }

  const root = value(0);
  return at < tokens.length ? fail() : root;
}
