import * as z from "zod/mini";
import { Count } from "../game/game.ts";
import { SourceSummary, Sums } from "../questions/sources.ts";
import { StoredSettings } from "../room/migrate.ts";
import { Answer, hasQuestion } from "./answers.ts";
import { MOST_PUPILS } from "./commands.ts";
import { Identity, LessonPhase, type LessonSummary } from "./views.ts";

export const LESSON_FORMAT = 1;

export const Pupil = z.extend(Identity, {
  device: z.string(),
  /** Null until the lesson starts. */
  table: z.nullable(Count),
  /** Absent for the lesson's own questions, and null for none. */
  topic: z.optional(z.nullable(Sums)),
  released: z.boolean(),
});
export type Pupil = z.infer<typeof Pupil>;

/** The tables are made to agree with this, so nothing about them is stored here but who sits at which. */
export const Lesson = z.object({
  format: z.literal(LESSON_FORMAT),
  code: z.string().check(z.regex(/^[A-Z]{4,32}$/)),
  createdAt: z.int(),
  minutes: z.number(),
  questions: z.nullable(SourceSummary),
  phase: LessonPhase,
  playedMs: z.number(),
  /** `playedMs` when the last round was called. */
  lastRoundAt: z.nullable(z.number()),
  /** Games finished, counted at the end. */
  games: Count,
  pupils: z.array(Pupil).check(z.maxLength(MOST_PUPILS)),
  /** The class list, until the lesson is over. */
  names: z.array(z.string()),
  /** The devices of removed pupils. */
  removed: z.array(z.string()),
  /** The code of the lesson that this one practises, from which pupils bring their own topics. */
  practises: z.optional(z.string()),
});
export type Lesson = z.infer<typeof Lesson>;

/** A lesson with all that its report needs. */
export const KeptLesson = z
  .object({ lesson: Lesson, settings: StoredSettings, answers: z.array(Answer) })
  .check(z.refine(({ settings, answers }) => answers.every((answer) => hasQuestion(answer, settings.questions))));
export type KeptLesson = z.infer<typeof KeptLesson>;

export function msLeft({ minutes, playedMs }: Lesson): number {
  return Math.max(0, minutes * 60_000 - playedMs);
}

export function summaryOfLesson({ code, phase, createdAt, minutes, questions, pupils }: Lesson): LessonSummary {
  return { code, phase, createdAt, minutes, questions, pupilCount: pupils.length };
}

export function identityOf({ id, name, named, character }: Pupil): Identity {
  return { id, name, named, character };
}
