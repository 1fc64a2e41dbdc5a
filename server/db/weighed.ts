import type { Database } from "./database.ts";

const CHARACTERS_PER_ROW = 2048;

/** Requests are charged for the rows that they read, so a large value counts as many. Returns the value. */
export function weighed(database: Database, json = ""): string {
  database.rowsRead += Math.floor(json.length / CHARACTERS_PER_ROW);
  return json;
}
