import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Flags } from "./flags.ts";
import { defaultDataFolder } from "./platform.ts";

export const USAGE = `
snakes backup FILE
  Copies every game and record to a new FILE, also while the server runs.
  To restore, put FILE in an empty folder as snakes.db, and serve with that folder as --data-dir.
`;
export const MOST_ARGUMENTS = 1;
export const LAST_FLAG_WINS = true;
export const FLAGS = {
  "data-dir": {
    value: "DIR",
    help: "the data folder to copy (default: SNAKES_DATA_DIR, or else your user's data folder)",
  },
};

export async function run(flags: Flags<typeof FLAGS>, [named]: string[]): Promise<void> {
  if (!named) throw new Error("Name one file to write: snakes backup FILE.");
  const { databaseFile } = await import("../db/data-folder.ts");
  const { copyDatabase } = await import("../db/database-file.ts");
  const { env, platform } = process;
  const folder = resolve(flags["data-dir"] ?? (env.SNAKES_DATA_DIR || defaultDataFolder(platform, env)));
  const copy = resolve(named);
  if (!existsSync(databaseFile(folder))) throw new Error(`There are no games to back up in ${folder}.`);
  if (existsSync(copy)) throw new Error(`${copy} already exists; name a new file.`);
  copyDatabase(databaseFile(folder), copy);
  console.log(`Every game and record has been copied to ${copy}`);
}
