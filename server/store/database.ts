import Libsql from "libsql";
import { MIGRATIONS } from "./migrations.ts";

/** libsql aborts the process when it is given a boolean or a Buffer, so only these get through. */
type Value = string | number;

/** A connection that prepares each statement once. */
export class Database {
  rowsRead = 0;
  private readonly connection: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement<[Value[]]>>();

  constructor(file: string) {
    this.connection = new Libsql(file);
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.prepared(sql).run(values).changes;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    const rows = this.prepared(sql).all(values) as Row[];
    this.rowsRead += rows.length;
    return rows;
  }

  one<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  exec(sql: string): void {
    this.connection.exec(sql);
  }

  transaction(work: () => void): void {
    this.exec("BEGIN IMMEDIATE");
    try {
      work();
      this.exec("COMMIT");
    } catch (error) {
      if (this.connection.inTransaction) this.exec("ROLLBACK");
      throw error;
    }
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  private prepared(sql: string): Libsql.Statement<[Value[]]> {
    const statement = this.statements.get(sql) ?? this.connection.prepare<[Value[]]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

export function openDatabase(file: string): Database {
  const database = new Database(file);
  const version = database.one<{ user_version: number }>("PRAGMA user_version")?.user_version ?? 0;
  if (version > MIGRATIONS.length) throw new Error(`${file} was made by a newer version of Snakes and Ladders.`);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index >= version) database.transaction(() => database.exec(`${migration}; PRAGMA user_version = ${index + 1}`));
  }
  return database;
}
