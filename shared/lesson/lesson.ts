import * as z from "zod/mini";
import { Count } from "../game/game.ts";
import { SourceSummary, Sums } from "../questions/sources.ts";
import { StoredSettings } from "../room/migrate.ts";
import { forLesson } from "../room/settings.ts";
import { Answer, hasQuestion } from "./answers.ts";
import { called } from "./class-list.ts";
import { MOST_PUPILS } from "./commands.ts";
import { Identity, LessonPhase, LessonSummary } from "./views.ts";

export const LESSON_FORMAT = 2;

/** A place on the class list. One that `wasRemoved` can be tapped again, but is neither stored nor kept as an absence. */
export const Child = z.object({ id: z.string(), name: z.string(), wasRemoved: z.optional(z.boolean()) });
export type Child = z.infer<typeof Child>;

export const Pupil = z.extend(Identity, {
  /** The id of their place on the class list. */
  child: z.optional(z.string()),
  device: z.string(),
  /** Null until the lesson starts. */
  table: z.nullable(Count),
  /** Absent for the lesson's own questions, and null for none. */
  topic: z.optional(z.nullable(Sums)),
  /** The items that are dealt to them first, for having missed them in earlier lessons. */
  misses: z.optional(z.array(Count)),
  released: z.boolean(),
});
export type Pupil = z.infer<typeof Pupil>;

/** The tables are made to agree with this, so nothing about them is stored here but who sits at which. */
const CurrentLesson = z.object({
  format: z.literal(LESSON_FORMAT),
  code: z.string().check(z.regex(/^[A-Z]{4,32}$/)),
  createdAt: z.int(),
  minutes: z.number(),
  questions: z.nullable(SourceSummary),
  setId: LessonSummary.shape.setId,
  phase: LessonPhase,
  playedMs: z.number(),
  /** `playedMs` when the last round was called. */
  lastRoundAt: z.nullable(z.number()),
  /** Games finished, counted at the end. */
  games: Count,
  pupils: z.array(Pupil).check(z.maxLength(MOST_PUPILS)),
  /** The library's class list that `names` was copied from. */
  class: LessonSummary.shape.class,
  names: z.array(Child),
  /** The devices of removed pupils. */
  removed: z.array(z.string()),
  /** The code of the lesson that this one practises, from which pupils bring their own topics. */
  practises: z.optional(z.string()),
});
export type Lesson = z.infer<typeof CurrentLesson>;

const Format1 = z.looseObject({
  format: z.literal(1),
  names: z.array(z.string()),
  pupils: z.array(z.looseObject({ name: z.string() })),
});

/** In format 1, a pupil's place on the class list was known only by its spelling. */
function migrate(stored: unknown): unknown {
  const old = Format1.safeParse(stored).data;
  if (!old) return stored;
  const names = old.names.map((name, line) => ({ id: String(line), name }));
  const pupils = old.pupils.map((pupil) => ({ ...pupil, child: called(names, pupil.name)?.id }));
  return { ...old, format: LESSON_FORMAT, names, pupils };
}

export const Lesson = z.pipe(z.transform(migrate), CurrentLesson);

/** A lesson with all that its report needs. */
export const KeptLesson = z
  .object({
    lesson: Lesson,
    settings: z.pipe(
      z.transform((stored): unknown => forLesson(stored)),
      StoredSettings,
    ),
    answers: z.array(Answer),
  })
  .check(z.refine(({ settings, answers }) => answers.every((answer) => hasQuestion(answer, settings.questions))));
export type KeptLesson = z.infer<typeof KeptLesson>;

/** Loading gives a lesson a new code, and two may be made in one millisecond. Pupils' ids tell those apart. */
export function isSameLesson(one: Lesson, other: Lesson): boolean {
  const sharePupil = one.pupils.some(({ id }) => other.pupils.some((pupil) => pupil.id === id));
  const areEmpty = one.pupils.length + other.pupils.length === 0;
  return one.createdAt === other.createdAt && (one.code === other.code || sharePupil || areEmpty);
}

/** Who took part and how they did, as text by which two copies of a lesson are compared. */
export function marksOf({ pupils }: Lesson, answers: Answer[]): string {
  return JSON.stringify(
    pupils.map(({ id, name }) => [name, answers.flatMap(({ pupil, right }) => (pupil === id ? right : []))]),
  );
}

export function msLeft({ minutes, playedMs }: Lesson): number {
  return Math.max(0, minutes * 60_000 - playedMs);
}

export function summaryOfLesson(lesson: Lesson): LessonSummary {
  const { code, phase, createdAt, minutes, questions, setId, pupils } = lesson;
  return { code, phase, createdAt, minutes, questions, setId, class: lesson.class, pupilCount: pupils.length };
}

export function identityOf({ id, name, named, character }: Pupil): Identity {
  return { id, name, named, character };
}
