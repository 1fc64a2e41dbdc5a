import { History, type Stamp } from "../../shared/library/history.ts";
import {
  type Entry,
  type Kind,
  type LibraryItem,
  listed,
  SUMMARIES,
  type Summary,
  VALUES,
  type Value,
} from "../../shared/library/kinds.ts";
import type { LibraryStore } from "../../shared/library/store.ts";
import { setId } from "../../shared/referee/stored-sets.ts";
import { type Database, parsed, quoted, text } from "./database.ts";
import { erasable } from "./erasing.ts";
import type { GroupCommit } from "./group-commit.ts";
import { assignSet, setJson } from "./set-rows.ts";

const OF_KIND = "FROM library WHERE owner = ? AND kind = ?";

type Row = Record<"id" | "summary" | "value" | "history", string> & { changed_at: number };

function stampOf({ changed_at: changedAt, history }: Row): Stamp {
  return history ? { changedAt, history: parsed(History, history) } : { changedAt };
}

/** A set's `value` is its id. */
export class LibraryRows implements LibraryStore {
  constructor(
    private readonly database: Database,
    private readonly writes: GroupCommit,
    private readonly onDamaged: (what: string) => void,
  ) {}

  list(owner: string, kind: Kind): Entry<Summary>[] {
    const sql = `SELECT changed_at, ${text("id", "summary", "history")} ${OF_KIND} ORDER BY library.id`;
    return this.database.all<Row>(sql, owner, kind).flatMap((row) => {
      const value = parsed<Summary>(SUMMARIES[kind], this.database.countAsRows(row.summary));
      if (value) return { id: row.id, ...stampOf(row), value };
      // A summary is only a copy, so its damage need lose nothing.
      const item = this.get(owner, kind, row.id);
      return item ? listed(item) : [];
    });
  }

  texts(owner: string, kind: Kind): { id: string; text: string }[] {
    const rows = this.database.all<Row>(`SELECT ${text("id", "summary", "value")} ${OF_KIND}`, owner, kind);
    return rows.map(({ id, summary, value }) => ({ id, text: this.database.countAsRows(summary + value) }));
  }

  count(owner: string, kind: Kind): number {
    return this.database.one<{ count: number }>(`SELECT count(*) AS count ${OF_KIND}`, owner, kind)?.count ?? 0;
  }

  get(owner: string, kind: Kind, id: string): LibraryItem | undefined {
    const sql = `SELECT changed_at, ${text("value", "history")} ${OF_KIND} AND id = ?`;
    const row = this.database.one<Row>(sql, owner, kind, id);
    if (!row) return undefined;
    const json = kind === "set" ? setJson(this.database, row.value.slice(1, -1)) : this.database.countAsRows(row.value);
    const value = parsed<Value>(VALUES[kind], json);
    if (!value) this.onDamaged(`The ${kind} ${id}`);
    return value && ({ kind, id, ...stampOf(row), value } as LibraryItem);
  }

  put(owner: string, item: LibraryItem): Promise<void> {
    const { kind, id, changedAt, history, value } = item;
    const sql = "REPLACE INTO library VALUES (?, ?, ?, ?, ?, ?, ?)";
    const summary = JSON.stringify(listed(item).value);
    const json = [
      kind === "class" ? erasable(summary) : summary,
      kind === "set" ? quoted(setId(value)) : JSON.stringify(value),
    ];
    return this.writes.add(() => {
      this.database.run(sql, owner, kind, id, changedAt, ...json, JSON.stringify(history) ?? null);
      if (kind === "set") assignSet(this.database, `library:${owner}:${id}`, value);
    });
  }

  delete(owner: string, kind: Kind, id: string): Promise<void> {
    return this.writes.add(() => {
      this.database.run(`DELETE ${OF_KIND} AND id = ?`, owner, kind, id);
      if (kind === "set") assignSet(this.database, `library:${owner}:${id}`, null);
    });
  }
}
