import * as z from "zod/mini";
import { type Answer, hasQuestion } from "../../shared/lesson/answers.ts";
import { withoutOldNames } from "../../shared/lesson/class-list.ts";
import { type KeptLesson, Lesson, summaryOfLesson } from "../../shared/lesson/lesson.ts";
import type { LessonSummary } from "../../shared/lesson/views.ts";
import type { QuestionSet } from "../../shared/questions/sources.ts";
import { parseSettings, setOf, withSetId } from "../../shared/referee/stored-sets.ts";
import { accept, type Result, refuse } from "../../shared/room/result.ts";
import { forLesson, type Settings } from "../../shared/room/settings.ts";
import { deleteAnswers, type PupilScore, readAnswers, readScores, writeAnswer } from "../db/answer-rows.ts";
import { type Database, parsed, quoted, text } from "../db/database.ts";
import { erasable } from "../db/erasing.ts";
import { deleteRoom } from "../db/room-rows.ts";
import { assignSet, readSet } from "../db/set-rows.ts";
import type { SqliteStore } from "../db/sqlite-store.ts";

/** The host of a lesson's tables. No device has such a name. */
export function hostOf(code: string): string {
  return `lesson:${code}`;
}

/** One pupil's answers are to become another's. */
export interface Merged {
  pupil: string;
  into: string;
}

/** A whole lesson is to go, or `only` one child's place and pupil in it. */
const Erasure = z.object({
  code: z.string(),
  only: z.optional(z.object({ child: z.optional(z.string()), pupil: z.optional(z.string()) })),
});
export type Erasure = z.infer<typeof Erasure>;

function rowOf(lesson: Lesson): [isOver: number, json: string] {
  return [Number(lesson.phase === "over"), erasable(JSON.stringify(lesson))];
}

/** Lessons in SQLite. Answers are only read here: each is written with its table's room, in one transaction. */
export class LessonStore {
  private readonly database: Database;

  constructor(private readonly rooms: SqliteStore) {
    this.database = rooms.database;
  }

  has(code: string): boolean {
    return this.database.one("SELECT 1 FROM lessons WHERE code = ?", code) !== undefined;
  }

  madeAt(createdAt: number): Lesson[] {
    return this.lessons("WHERE created_at = ?", createdAt);
  }

  set(id: string): QuestionSet | undefined {
    return readSet(this.database, id);
  }

  codeFor(requestId: string): string | undefined {
    return this.database.codes("FROM lessons WHERE request_id = ?", quoted(requestId))[0];
  }

  /** The latest first. A damaged one is listed too, since it still holds names and must be found to be deleted. */
  list(): LessonSummary[] {
    const sql = `SELECT created_at, ${text("code", "lesson")} FROM lessons ORDER BY created_at DESC, rowid DESC`;
    return this.database.all<{ code: string; created_at: number; lesson: string }>(sql).map((row) => {
      const lesson = parsed(Lesson, row.lesson);
      if (lesson?.code === row.code) return summaryOfLesson(lesson);
      const unknown = { phase: "over", minutes: 0, questions: null, pupilCount: 0, damaged: true } as const;
      return { code: row.code, createdAt: Number(row.created_at) || 0, ...unknown };
    });
  }

  unfinished(): Lesson[] {
    return this.lessons("WHERE NOT is_over");
  }

  /** The latest first. */
  codesOfClass(id: string): string[] {
    const clause = "FROM lessons WHERE instr(lesson, ?) ORDER BY created_at DESC, rowid DESC";
    return this.database.codes(clause, `"class":{"id":${quoted(id)}`);
  }

  finishedCodes(): string[] {
    return this.database.codes("FROM lessons WHERE is_over");
  }

  /** The lesson without its settings and answers. */
  find(code: string): Lesson | undefined {
    return this.lessons("WHERE code = ?", code).find((lesson) => lesson.code === code);
  }

  load(code: string): Result<KeptLesson> {
    const lesson = this.find(code);
    if (!lesson) return refuse(this.has(code) ? "damaged" : "no-such-lesson");
    const settings = this.settings(code);
    if (!settings) return refuse("damaged");
    return accept({
      lesson,
      settings,
      answers: this.answers(code).filter((each) => hasQuestion(each, settings.questions)),
    });
  }

  settings(code: string): Settings | undefined {
    const sql = `SELECT ${text("settings")} FROM lesson_settings WHERE code = ?`;
    const stored = parsed(z.unknown(), this.database.one<{ settings: string }>(sql, code)?.settings ?? "");
    return parseSettings(forLesson(stored), (id) => this.set(id));
  }

  answers(code: string, pupil?: string): Answer[] {
    return readAnswers(this.database, code, pupil);
  }

  scores(code: string): Map<string, PupilScore> {
    return readScores(this.database, code);
  }

  add(requestId: string, { lesson, settings, answers }: KeptLesson): Promise<void> {
    const { code, createdAt } = lesson;
    return this.rooms.writes.add(() => {
      this.database.run(
        "INSERT INTO lessons VALUES (?, ?, ?, ?, ?)",
        code,
        quoted(requestId),
        createdAt,
        ...rowOf(lesson),
      );
      this.database.run("INSERT INTO lesson_settings VALUES (?, ?)", code, JSON.stringify(withSetId(settings)));
      assignSet(this.database, `lesson:${code}`, setOf(settings));
      for (const answer of answers) writeAnswer(this.database, code, answer);
    });
  }

  /** What the change drops goes with it: the answers of whoever has left, and a finished lesson's tables. */
  save(lesson: Lesson, merged?: Merged): Promise<void> {
    const { database } = this;
    const { code, pupils } = lesson;
    return this.rooms.writes.add(() => {
      if (database.one("SELECT 1 FROM lessons WHERE code = ? AND is_over", code)) this.deleteTables(code);
      this.write(lesson);
      const move = "UPDATE lesson_answers SET pupil = ? WHERE code = ? AND pupil = ?";
      if (merged) database.run(move, merged.into, code, merged.pupil);
      const staying = pupils.map(({ id }) => id);
      deleteAnswers(database, code, staying);
    });
  }

  /** When only the clock has moved, there are no answers to look through and nothing to erase. */
  saveTime(lesson: Lesson): Promise<void> {
    return this.rooms.writes.add(() => this.write(lesson), { keepsNames: true });
  }

  private write(lesson: Lesson): void {
    const sql = "UPDATE lessons SET is_over = ?, lesson = ? WHERE code = ?";
    this.database.run(sql, ...rowOf(withoutOldNames(lesson)), lesson.code);
  }

  delete(code: string): Promise<void> {
    return this.rooms.writes.add(() => {
      for (const table of ["lessons", "lesson_settings", "erasures"]) {
        this.database.run(`DELETE FROM ${table} WHERE code = ?`, code);
      }
      deleteAnswers(this.database, code);
      assignSet(this.database, `lesson:${code}`, null);
      this.deleteTables(code);
    });
  }

  erasuresDue(): Erasure[] {
    const rows = this.database.all<{ erasure: string }>(`SELECT ${text("erasure")} FROM erasures`);
    return rows.flatMap(({ erasure }) => parsed(Erasure, erasure) ?? []);
  }

  setErasuresDue(due: Erasure[]): Promise<void> {
    return this.rooms.writes.add(() => {
      this.database.run("DELETE FROM erasures");
      for (const each of due) this.database.run("INSERT INTO erasures VALUES (?, ?)", each.code, JSON.stringify(each));
    });
  }

  /** Even those that are damaged, which the Referee cannot open to delete. */
  private deleteTables(code: string): void {
    for (const room of this.database.codes("FROM rooms WHERE creator = ?", hostOf(code)))
      deleteRoom(this.database, room);
  }

  private lessons(clause: string, ...values: (string | number)[]): Lesson[] {
    const rows = this.database.all<{ lesson: string }>(`SELECT ${text("lesson")} FROM lessons ${clause}`, ...values);
    return rows.flatMap(({ lesson }) => parsed(Lesson, lesson) ?? []);
  }
}
