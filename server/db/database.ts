import type * as z from "zod/mini";
import { type Connection, connect, resultCode, type Statement, type Value } from "./driver.ts";

const SQLITE_BUSY = 5;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

const CHARACTERS_PER_ROW = 2048;
const UTF8 = new TextDecoder();

/** Selects text columns safely: libsql aborts the process when it meets text that is not UTF-8. */
export function text(...columns: string[]): string {
  return columns.map((column) => `CAST(${column} AS BLOB) AS ${column}`).join(", ");
}

/** libsql cuts a string at a NUL; as JSON it has none. */
export function quoted(raw: string): string {
  return JSON.stringify(raw);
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
  return [SQLITE_CORRUPT, SQLITE_NOTADB].includes(resultCode(error));
}

export function isBusy(error: unknown): boolean {
  return resultCode(error) === SQLITE_BUSY;
}

/** A connection that prepares each statement once. */
export class Database {
  rowsRead = 0;
  /** SQLite has come upon a damaged page. From then on nothing is written. */
  isDamaged = false;
  private readonly connection: Connection;
  private readonly statements = new Map<string, Statement>();

  constructor(file: string, { readOnly = false } = {}) {
    this.connection = connect(file, readOnly);
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.prepared(sql).run(...values).changes;
  }

  /** Returns the new row's number. */
  append(sql: string, ...values: Value[]): number {
    return Number(this.prepared(sql).run(...values).lastInsertRowid);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    const rows = this.detectingDamage(() => this.prepared(sql).all(...values)) as Record<string, unknown>[];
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

  /** `clause` begins with FROM. */
  codes(clause: string, ...values: Value[]): string[] {
    return this.all<{ code: string }>(`SELECT ${text("code")} ${clause}`, ...values).map(({ code }) => code);
  }

  pragma(name: string): number {
    return this.one<Record<string, number>>(`PRAGMA ${name}`)?.[name] ?? 0;
  }

  /** Requests are charged for the rows that they read, so a large value counts as many. Returns the value. */
  countAsRows(json = ""): string {
    this.rowsRead += Math.floor(json.length / CHARACTERS_PER_ROW);
    return json;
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
      this.rollBack();
      throw error;
    }
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  private rollBack(): void {
    try {
      this.exec("ROLLBACK");
    } catch {
      // After some errors, such as a full disk, SQLite has rolled back by itself.
    }
  }

  private detectingDamage<Outcome>(work: () => Outcome): Outcome {
    try {
      return work();
    } catch (error) {
      this.isDamaged ||= isDamage(error);
      throw error;
    }
  }

  private prepared(sql: string): Statement {
    const known = this.statements.get(sql);
    if (known) return known;
    const statement = this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
