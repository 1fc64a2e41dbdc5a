// The only file that knows which SQLite is in use: Node's own from 22.13 on, and the libsql package before that.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type Libsql from "libsql";

/** libsql aborts the process when it is given a boolean or a Buffer, so only these get through. */
export type Value = string | number | null;

export interface Statement {
  run(...values: Value[]): { changes: number; lastInsertRowid: number | bigint };
  all(...values: Value[]): unknown[];
}

export interface Connection {
  prepare(sql: string): Statement;
  exec(sql: string): void;
  close(): void;
}

type Connect = (file: string, readOnly: boolean) => Connection;

interface NodeSqlite {
  DatabaseSync: new (file: string, options: { readOnly: boolean }) => Connection;
}

function nodeSqlite(): Connect | undefined {
  // Loading it warns that it is experimental, which would only alarm whoever hosts.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const sqlite = process.getBuiltinModule("node:sqlite") as NodeSqlite | undefined;
  process.emitWarning = emitWarning;
  return sqlite && ((file, readOnly) => new sqlite.DatabaseSync(file, { readOnly }));
}

function libsql(): Connect {
  try {
    const Database = createRequire(import.meta.url)("libsql") as typeof Libsql;
    // libsql ignores its `readonly` option.
    return (file, readOnly) => new Database(readOnly ? `${pathToFileURL(file)}?mode=ro` : file);
  } catch {
    const system = `${process.platform} ${process.arch}`;
    throw new Error(`The database library libsql does not load on ${system}, so install Node 22.13 or later.`);
  }
}

export const connect: Connect = nodeSqlite() ?? libsql();

/** SQLite's primary result code, or 0 for any other error. */
export function resultCode(error: unknown): number {
  const { errcode, rawCode } = error as { errcode?: number; rawCode?: number };
  return (errcode ?? rawCode ?? 0) & 0xff;
}
