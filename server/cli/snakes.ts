#!/usr/bin/env node
import { version } from "../../package.json";
import { keepOnScreen, wasDoubleClicked } from "./double-click.ts";
import { helpFor, parseFlags, quoted, type Subcommand } from "./flags.ts";

/** Loaded on demand, so that `snakes boards` does not wait for the server's libraries. */
const SUBCOMMANDS: Record<string, () => Promise<Subcommand>> = {
  serve: () => import("./serve.ts"),
  discover: () => import("./discover.ts"),
  boards: () => import("./boards.ts"),
  analyze: () => import("./analyze.ts"),
  generate: () => import("./generate.ts"),
  questions: () => import("./questions.ts"),
  backup: () => import("./backup.ts"),
};

async function main(args: string[]): Promise<void> {
  const [first] = args;
  const isNamed = first !== undefined && !first.startsWith("-");
  const name = isNamed ? first : "serve";
  const load = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  const names = Object.keys(SUBCOMMANDS).join(", ");
  if (!load) throw new Error(`There is no command ${quoted(name)}; the commands are ${names}.`);

  if (args.includes("--version") || args.includes("-v")) return console.log(version);
  if (args.includes("--help") || args.includes("-h")) {
    const shown = await Promise.all((isNamed ? [load] : Object.values(SUBCOMMANDS)).map((each) => each()));
    return console.log(shown.map(helpFor).join("\n\n"));
  }
  const subcommand = await load();
  await subcommand.run(...parseFlags(name, subcommand, isNamed ? args.slice(1) : args));
}

// `snakes boards | head` closes the pipe early, which is no error.
process.stdout.on("error", () => {});

function report(message: string): void {
  console.error(message);
  if (wasDoubleClicked()) keepOnScreen(message);
  process.exitCode = 1;
}

if (wasDoubleClicked()) {
  process.title = "Snakes and Ladders";
  process.on("uncaughtException", (error) => {
    report(error.stack ?? String(error));
    process.exit();
  });
}

// Not awaited: in the build the subcommands import this file, and would wait for it for ever.
main(process.argv.slice(2)).catch((error: unknown) => {
  const [sentence = ""] = (error instanceof Error ? error.message : String(error)).split("\n");
  report(/[.?]$/.test(sentence) ? sentence : `${sentence}.`);
});
