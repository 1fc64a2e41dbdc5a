import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { requireSqlite } from "./sqlite.ts";

export const USAGE = `
snakes backup FILE
  Copies every game and record to a new FILE, also while the server runs.
  To restore, put FILE in an empty folder as snakes.db, and serve with that folder as --data-dir.
  --data-dir DIR    the data folder to copy (default: SNAKES_DATA_DIR, or else your user's data folder)
`;

export async function run(args: string[]): Promise<void> {
  await requireSqlite();
  const { databaseFile, defaultDataFolder } = await import("../db/data-folder.ts");
  const { copyDatabase } = await import("../db/database-file.ts");
  const { env, platform } = process;
  const { values, positionals } = parseArgs({
    args,
    options: { "data-dir": { type: "string" } },
    allowPositionals: true,
  });
  const [named, ...extra] = positionals;
  if (!named || extra.length > 0) throw new Error("Name one file to write: snakes backup FILE.");
  if (values["data-dir"] === "") throw new Error("--data-dir needs a value.");

  const folder = resolve(values["data-dir"] ?? (env.SNAKES_DATA_DIR || defaultDataFolder(platform, env)));
  const copy = resolve(named);
  if (!existsSync(databaseFile(folder))) throw new Error(`There are no games to back up in ${folder}.`);
  if (existsSync(copy)) throw new Error(`${copy} already exists; name a new file.`);
  copyDatabase(databaseFile(folder), copy);
  console.log(`Every game and record has been copied to ${copy}`);
}
