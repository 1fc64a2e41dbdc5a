import { type Item, MOST_QUESTIONS, QuestionSet } from "../../shared/questions/sources.ts";
import { setId } from "../../shared/referee/stored-sets.ts";
import { type Database, parsed, quoted, text } from "./database.ts";

/** The one copy of each set that rooms and lessons have in memory. */
const inMemory = new WeakMap<Database, Map<string, WeakRef<QuestionSet>>>();

/** Names the set that a room, a lesson or a library item uses from now on. A set is dropped with its last user. */
export function assignSet(database: Database, user: string, set: QuestionSet | null): void {
  database.run("DELETE FROM set_users WHERE user = ?", user);
  if (!set) return;
  // Writing a set again mends a damaged copy.
  const sql = `INSERT INTO sets VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
    SET name = excluded.name, count = excluded.count, question_set = excluded.question_set
    WHERE (name, count, question_set) <> (excluded.name, excluded.count, excluded.question_set)`;
  database.run(sql, setId(set), quoted(set.name), set.items.length, JSON.stringify(set));
  database.run("INSERT INTO set_users VALUES (?, ?)", user, setId(set));
}

export function setJson(database: Database, id: string): string {
  const sql = `SELECT ${text("question_set")} FROM sets WHERE id = ?`;
  return database.countAsRows(database.one<{ question_set: string }>(sql, id)?.question_set);
}

export function readSet(database: Database, id: string): QuestionSet | undefined {
  const sets = inMemory.get(database) ?? new Map<string, WeakRef<QuestionSet>>();
  const known = sets.get(id)?.deref();
  if (known) return known;
  for (const [each, set] of sets) if (!set.deref()) sets.delete(each);
  const set = parsed(QuestionSet, setJson(database, id));
  if (set) inMemory.set(database, sets.set(id, new WeakRef(set)));
  return set;
}

const BLANK: Item = { prompt: "?", right: ["?"], wrong: [] };

/** A set's name and length, with blanks for its questions. */
export function peekSet(database: Database, id: string): QuestionSet | undefined {
  const row = database.one<{ name: string; count: number }>(`SELECT count, ${text("name")} FROM sets WHERE id = ?`, id);
  const name = row && parsed(QuestionSet.shape.name, row.name);
  if (!row || name === undefined) return undefined;
  return { kind: "set", name, items: Array.from({ length: Math.min(row.count, MOST_QUESTIONS) }, () => BLANK) };
}
