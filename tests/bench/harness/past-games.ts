import { databaseFile } from "../../../server/db/data-folder.ts";
import { Database } from "../../../server/db/database.ts";
import { launch } from "./launch.ts";
import { SNAKES } from "./snakes.ts";
import { closeTables, openTable } from "./table.ts";

export const PLAYED = 100;
/** Enough players to fill the records screen. */
const GROUPS = 20;

/** Plays games to their end on a real server, each in a room of its own. */
export async function playGames(folder: string) {
  const server = await launch(SNAKES, folder);
  const groups = Array.from({ length: GROUPS }, async (_, group) => {
    for (let game = 0; game < PLAYED / GROUPS; game++) {
      const table = await openTable(SNAKES, server.url, group);
      while (!table.isOver()) await table.roll();
      await closeTables([table]);
    }
  });
  await Promise.all(groups);
  await server.stop();
}

/** Stores every room, move, result and record `times` over, under other keys: playing so many would take too long. */
export function multiplyGames(folder: string, times: number) {
  const database = new Database(databaseFile(folder));
  const copies = {
    rooms: "code || n, creator || n, request_id, updated_at + n, json_set(room, '$.code', code || n)",
    moves: "code || n, roll_no, step",
    results: "game_id || n, json_set(result, '$.gameId', game_id || n)",
    records:
      "key || n, computer, wins, losses, json_set(standing, '$.key', key || n), json_set(record, '$.key', key || n)",
  };
  database.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
    CREATE TEMP TABLE copies AS WITH RECURSIVE c (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < ${times - 1})
      SELECT printf('-%04d', n) AS n FROM c`);
  for (const [table, columns] of Object.entries(copies)) {
    const unfiled = table === "moves" ? "UNION ALL SELECT * FROM new_moves" : "";
    database.exec(`CREATE TEMP TABLE played AS SELECT * FROM ${table} ${unfiled};
      INSERT INTO ${table} SELECT ${columns} FROM copies CROSS JOIN played; DROP TABLE played`);
  }
  database.exec("PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL");
  database.close();
}
