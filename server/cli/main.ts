import { version } from "../../package.json";

interface Subcommand {
  USAGE: string;
  run(args: string[]): void | Promise<void>;
}

/** Loaded on demand, so that `snakes boards` does not wait for the server's libraries. */
const SUBCOMMANDS: Record<string, () => Promise<Subcommand>> = {
  serve: () => import("./serve.ts"),
  discover: () => import("./discover.ts"),
  boards: () => import("./boards.ts"),
  analyze: () => import("./analyze.ts"),
  generate: () => import("./generate.ts"),
  backup: () => import("./backup.ts"),
};

export async function main(args: string[]): Promise<void> {
  const [first] = args;
  const isNamed = first !== undefined && !first.startsWith("-");
  const name = isNamed ? first : "serve";
  const load = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (!load)
    throw new Error(
      `There is no command ${JSON.stringify(name)}; the commands are ${Object.keys(SUBCOMMANDS).join(", ")}.`,
    );

  if (args.includes("--version") || args.includes("-v")) console.log(version);
  else if (args.includes("--help") || args.includes("-h")) {
    const shown = await Promise.all((isNamed ? [load] : Object.values(SUBCOMMANDS)).map((each) => each()));
    console.log(shown.map(({ USAGE }) => USAGE.trim()).join("\n\n"));
  } else await (await load()).run(isNamed ? args.slice(1) : args);
}
