import * as z from "zod/mini";
import { Answer, numbered, WordedAnswer, wholeTopic } from "../../shared/lesson/answers.ts";
import { QuestionSource, Sums } from "../../shared/questions/sources.ts";
import { type Database, parsed, text } from "./database.ts";

/** A topic is written once in `topics`, and answers name it by its number. It says nothing of any pupil. */
export function writeAnswer(database: Database, code: string, answer: Answer): void {
  const isWorded = "prompt" in answer;
  const topic = !isWorded && answer.topic ? JSON.stringify(wholeTopic(answer.topic)) : null;
  if (topic) database.run("INSERT OR IGNORE INTO topics (sums) VALUES (?)", topic);
  const asked = isWorded ? [null, JSON.stringify([answer.prompt, answer.answer])] : [answer.item, null];
  const sql = "INSERT INTO lesson_answers VALUES (?, ?, (SELECT id FROM topics WHERE sums = ?), ?, ?, ?, ?)";
  database.run(sql, code, answer.pupil, topic, ...asked, answer.given, Number(answer.right));
}

/** More than three pages hold, which is as far from a deleted row as SQLite moves others. */
const NEAR_ROWS = 600;

/**
 * Deletes a lesson's answers, but for those of the pupils who stay. The rows nearby move, and may leave stray copies
 * (see `erasable`). So their words are blanked meanwhile, at the same length, which moves nothing.
 */
export function deleteAnswers(database: Database, code: string, staying: string[] = []): void {
  const doomed = "FROM lesson_answers WHERE code = ? AND pupil NOT IN (SELECT value FROM json_each(?))";
  const values = [code, JSON.stringify(staying)];
  if (!database.one(`SELECT 1 ${doomed} LIMIT 1`, ...values)) return;
  const near = (side: string): string => `(SELECT rowid AS row FROM lesson_answers WHERE ${side} LIMIT ${NEAR_ROWS})`;
  database.exec("CREATE TABLE kept (row INTEGER PRIMARY KEY, words)");
  database.run(
    `INSERT INTO kept SELECT rowid, given FROM lesson_answers WHERE given GLOB '*[^0-9]*'
      AND rowid >= (SELECT min(row) FROM ${near(`rowid <= (SELECT min(rowid) ${doomed}) ORDER BY rowid DESC`)})
      AND rowid <= (SELECT max(row) FROM ${near(`rowid >= (SELECT max(rowid) ${doomed}) ORDER BY rowid`)})`,
    ...values,
    ...values,
  );
  const give = (words: string): void =>
    database.exec(`UPDATE lesson_answers SET given = ${words} WHERE rowid IN (SELECT row FROM kept)`);
  give("zeroblob(length(CAST(given AS BLOB)))");
  database.run(`DELETE ${doomed}`, ...values);
  give("(SELECT words FROM kept WHERE row = lesson_answers.rowid)");
  database.exec("DROP TABLE kept");
}

/** In the order that they were given. Patching an empty object leaves out what is null. */
export function readAnswers(database: Database, code: string, pupil?: string): Answer[] {
  const sql = `SELECT CAST(json_patch('{}', json_object('pupil', pupil, 'topic', json(sums), 'item', item,
      'prompt', words ->> 0, 'answer', words ->> 1, 'given', given, 'right', json(iif(is_right, 'true', 'false'))
    )) AS BLOB) AS answer
    FROM lesson_answers LEFT JOIN topics ON topics.id = topic
    WHERE code = ? AND pupil = coalesce(?, pupil) AND json_valid(coalesce(sums, words, 0)) ORDER BY lesson_answers.rowid`;
  return database
    .all<{ answer: string }>(sql, code, pupil ?? null)
    .flatMap(({ answer }) => parsed(Answer, answer) ?? []);
}

/** `isOwn` if any answer was to a topic of the pupil's own. */
export interface PupilScore {
  answered: number;
  right: number;
  isOwn: boolean;
}

/** They are counted here, since a `GROUP BY` would sort every answer first. */
export function readScores(database: Database, code: string): Map<string, PupilScore> {
  const sql = `SELECT CAST(json_array(
      json_group_array(pupil) FILTER (WHERE is_right),
      json_group_array(pupil) FILTER (WHERE NOT is_right),
      json_group_array(DISTINCT pupil) FILTER (WHERE topic IS NOT NULL)
    ) AS BLOB) AS lists FROM lesson_answers WHERE code = ?`;
  const { lists } = database.one(sql, code) as { lists: string };
  const [right, wrong, own]: [string[], string[], string[]] = JSON.parse(lists);
  const scores = new Map<string, PupilScore>();
  right.concat(wrong).forEach((pupil, at) => {
    if (!scores.has(pupil)) scores.set(pupil, { answered: 0, right: 0, isOwn: own.includes(pupil) });
    const score = scores.get(pupil) as PupilScore;
    score.answered++;
    score.right += Number(at < right.length);
  });
  return scores;
}

const OldSettings = z.object({ questions: z.nullable(QuestionSource) });
const OldLesson = z.object({ pupils: z.array(z.object({ id: z.string(), topic: z.nullish(Sums) })) });
const OldAnswer = z.omit(WordedAnswer, { pupil: true });

/** Answers used to repeat their question's words. */
export function migrateAnswers(database: Database): void {
  database.exec(`
    ALTER TABLE lesson_answers RENAME TO worded_answers;
    CREATE TABLE topics (id INTEGER PRIMARY KEY, sums TEXT NOT NULL UNIQUE);
    CREATE TABLE lesson_answers (
      code TEXT NOT NULL,
      pupil TEXT NOT NULL,
      topic INTEGER,
      item INTEGER,
      words TEXT,
      given NOT NULL,
      is_right INTEGER NOT NULL
    );
    CREATE INDEX answers_by_code ON lesson_answers (code)`);
  for (const { code } of database.all<{ code: string }>(`SELECT DISTINCT ${text("code")} FROM worded_answers`)) {
    const json = (column: string, table: string): string =>
      database.one<Record<string, string>>(`SELECT ${text(column)} FROM ${table} WHERE code = ?`, code)?.[column] ?? "";
    const questions = parsed(OldSettings, json("settings", "lesson_settings"))?.questions ?? null;
    const pupils = parsed(OldLesson, json("lesson", "lessons"))?.pupils ?? [];
    const sql = `SELECT ${text("pupil", "answer")} FROM worded_answers WHERE code = ? ORDER BY rowid`;
    const worded = database.all<{ pupil: string; answer: string }>(sql, code).flatMap(({ pupil, answer }) => {
      const old = parsed(OldAnswer, answer);
      return old ? [{ pupil, ...old }] : [];
    });
    for (const answer of numbered(worded, questions, pupils)) writeAnswer(database, code, answer);
  }
  database.exec("DROP TABLE worded_answers");
}
