import Libsql from "libsql";
import type * as z from "zod/mini";

/** libsql aborts the process when it is given a boolean or a Buffer, so only these get through. */
type Value = string | number;

const UTF8 = new TextDecoder();

/** Selects text columns safely: libsql aborts the process when it meets text that is not UTF-8. */
export function text(...columns: string[]): string {
  return columns.map((column) => `CAST(${column} AS BLOB) AS ${column}`).join(", ");
}

/** Undefined if a column of JSON is damaged. */
export function parsed<Value>(schema: z.ZodMiniType<Value>, json: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test((error as NodeJS.ErrnoException).code ?? "");
}

/** A connection that prepares each statement once. */
export class Database {
  rowsRead = 0;
  /** SQLite has come upon a damaged page. From then on nothing is written. */
  isDamaged = false;
  private readonly connection: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement<[Value[]]>>();

  constructor(file: string) {
    this.connection = new Libsql(file);
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.prepared(sql).run(values).changes;
  }

  /** Returns the new row's number. */
  append(sql: string, ...values: Value[]): number {
    return Number(this.prepared(sql).run(values).lastInsertRowid);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    const rows = this.detectingDamage(() => this.prepared(sql).all(values)) as Record<string, unknown>[];
    this.rowsRead += rows.length;
    for (const row of rows) {
      for (const [column, value] of Object.entries(row)) {
        if (typeof value === "object" && value) row[column] = UTF8.decode(value as ArrayBuffer);
      }
    }
    return rows as Row[];
  }

  one<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  exec(sql: string): void {
    this.connection.exec(sql);
  }

  transaction(work: () => void): void {
    if (this.isDamaged) throw new Error("The database is damaged, and is being left as it is.");
    this.exec("BEGIN IMMEDIATE");
    try {
      this.detectingDamage(work);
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

  private detectingDamage<Outcome>(work: () => Outcome): Outcome {
    try {
      return work();
    } catch (error) {
      this.isDamaged ||= isDamage(error);
      throw error;
    }
  }

  private prepared(sql: string): Libsql.Statement<[Value[]]> {
    const known = this.statements.get(sql);
    if (known) return known;
    const statement = this.connection.prepare<[Value[]]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
