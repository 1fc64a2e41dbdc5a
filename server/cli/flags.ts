import { parseArgs } from "node:util";
import { plainText } from "../../shared/game/text.ts";

/** `value` names the flag's value in the help; a flag without one is a switch. */
type FlagTable = Record<string, { value?: string; help?: string }>;

export type Flags<Table extends FlagTable> = {
  [Name in keyof Table]?: Table[Name] extends { value: string } ? string : boolean;
};

/** What a subcommand's file exports. */
export interface Subcommand {
  USAGE: string;
  FLAGS: FlagTable;
  /** How many arguments that are not flags it takes; by default, none. */
  MOST_ARGUMENTS?: number;
  /** By default a flag that is given twice is an error. */
  LAST_FLAG_WINS?: boolean;
  run(flags: Record<string, string | boolean | undefined>, args: string[]): void | Promise<void>;
}

export function helpFor({ USAGE, FLAGS }: Subcommand): string {
  const rows = Object.entries(FLAGS).flatMap(([name, { value = "", help }]) =>
    help ? `  ${`--${name} ${value}`.padEnd(18)}${help}` : [],
  );
  return [USAGE.trim(), ...rows].join("\n");
}

/** What somebody typed, made safe to print inside a sentence. */
export function quoted(typed: string): string {
  return `"${plainText(typed)}"`;
}

/** `parseArgs`, with each mistake as one plain sentence. */
export function parseFlags(command: string, subcommand: Subcommand, args: string[]): Parameters<Subcommand["run"]> {
  const { FLAGS, MOST_ARGUMENTS = 0, LAST_FLAG_WINS } = subcommand;
  const options = Object.fromEntries(
    Object.entries(FLAGS).map(([name, { value }]) => [name, { type: value ? "string" : "boolean" } as const]),
  );
  const { tokens, values, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(FLAGS, name)) throw new Error(`The ${command} command has no flag ${plainText(rawName)}.`);
    if (seen.has(name) && !LAST_FLAG_WINS) throw new Error(`${rawName} is given twice.`);
    seen.add(name);
    const wantsValue = FLAGS[name]?.value !== undefined;
    const isNextFlag = !inlineValue && /^-\D/.test(value ?? "");
    if (wantsValue && (!value || isNextFlag)) throw new Error(`${rawName} needs a value.`);
    if (!wantsValue && value !== undefined) throw new Error(`${rawName} takes no value.`);
  }
  const extra = positionals[MOST_ARGUMENTS];
  if (extra !== undefined) throw new Error(`The ${command} command did not expect ${quoted(extra)}.`);
  return [values, positionals];
}

export function wholeNumber(flag: string, typed: string, least: number, most: number): number {
  const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw new Error(`${flag} must be a whole number from ${least} to ${most}, not ${quoted(typed)}.`);
}
