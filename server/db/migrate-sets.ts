import * as z from "zod/mini";
import { VALUES } from "../../shared/library/kinds.ts";
import { QuestionSet } from "../../shared/questions/sources.ts";
import { setId } from "../../shared/referee/stored-sets.ts";
import { type Database, parsed, quoted } from "./database.ts";
import { assignSet } from "./set-rows.ts";

const SettingsWithSet = z.looseObject({ questions: QuestionSet });

/** Makes one of the copies of a set that rooms, lessons and libraries each had. A damaged copy stays where it is. */
export function migrateSets(database: Database): void {
  database.exec(`
    ALTER TABLE room_sets RENAME TO sets;
    ALTER TABLE sets RENAME code TO id;
    CREATE TABLE set_users (user TEXT PRIMARY KEY, id TEXT NOT NULL) WITHOUT ROWID;
    CREATE INDEX users_by_set ON set_users (id);
    CREATE TRIGGER drop_unused_set AFTER DELETE ON set_users
      WHEN NOT EXISTS (SELECT 1 FROM set_users WHERE id = old.id) BEGIN DELETE FROM sets WHERE id = old.id; END;
    INSERT INTO set_users SELECT 'room:' || id, id FROM sets`);

  /** One at a time, since together they may not fit in memory. */
  function* copies(
    table: string,
    keySql: string,
    column: string,
  ): Generator<{ key: string; json: string; row: number }> {
    const sql = `SELECT CAST(${keySql} AS BLOB) AS key, CAST(${column} AS BLOB) AS json, rowid AS row FROM ${table}`;
    for (const { row } of database.all<{ row: number }>(`SELECT rowid AS row FROM ${table}`)) {
      yield* database.all<{ key: string; json: string; row: number }>(`${sql} WHERE rowid = ?`, row);
    }
  }

  for (const { key, json } of copies("sets", "id", "question_set")) {
    const set = parsed(QuestionSet, json);
    if (!set) continue;
    assignSet(database, `room:${key}`, set);
    const names = ["kept-apart", setId(set)].map((name) => `"questions":"${name}"`);
    database.run("UPDATE rooms SET room = replace(room, ?, ?) WHERE code = ?", ...names, key);
  }
  for (const { key, json, row } of copies("lesson_settings", "code", "settings")) {
    const settings = parsed(SettingsWithSet, json);
    if (!settings) continue;
    assignSet(database, `lesson:${key}`, settings.questions);
    const rest = JSON.stringify({ ...settings, questions: setId(settings.questions) });
    database.run("UPDATE lesson_settings SET settings = ? WHERE rowid = ?", rest, row);
  }
  for (const { key, json, row } of copies("library", "owner || ':' || id", "value")) {
    const set = parsed(VALUES.set, json);
    if (!set) continue;
    assignSet(database, `library:${key}`, set);
    database.run("UPDATE library SET value = ? WHERE rowid = ?", quoted(setId(set)), row);
  }
}
