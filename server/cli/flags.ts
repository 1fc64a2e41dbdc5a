import { type ParseArgsConfig, parseArgs } from "node:util";
import { plainText } from "../../shared/game/text.ts";

type Options = NonNullable<ParseArgsConfig["options"]>;
type Parsed<Known extends Options> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>;

/** What somebody typed, made safe to print inside a sentence. */
export function quoted(typed: string): string {
  return `"${plainText(typed)}"`;
}

/** `parseArgs`, with each mistake as one plain sentence. */
export function readFlags<const Known extends Options>(
  command: string,
  args: string[],
  options: Known,
  mostPositionals = 0,
): Parsed<Known> {
  const { tokens, ...parsed } = parseArgs({ args, options, strict: false, tokens: true });
  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(options, name)) throw new Error(`The ${command} command has no flag ${plainText(rawName)}.`);
    if (seen.has(name)) throw new Error(`${rawName} is given twice.`);
    seen.add(name);
    const wantsValue = options[name]?.type === "string";
    if (wantsValue && (value === undefined || value.startsWith("--"))) throw new Error(`${rawName} needs a value.`);
    if (!wantsValue && value !== undefined) throw new Error(`${rawName} takes no value.`);
  }
  const extra = parsed.positionals[mostPositionals];
  if (extra !== undefined) throw new Error(`The ${command} command did not expect ${quoted(extra)}.`);
  return parsed as unknown as Parsed<Known>;
}

export function wholeNumber(flag: string, typed: string, least: number, most: number): number {
  const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw new Error(`${flag} must be a whole number from ${least} to ${most}, not ${quoted(typed)}.`);
}
