import type { LessonSummary } from "../../../shared/lesson/views.ts";
import { language, phrases } from "../../i18n/i18n.ts";
import { isolated } from "../../i18n/names.ts";
import { sourceName } from "../choices/question-names.ts";

const t = phrases("lesson");

/** The class, if the lesson has one, and the topic. */
export function titleOf(lesson: LessonSummary, withoutQuestions = t.setup.noQuestions): string {
  if (lesson.damaged) return t.lesson.damaged;
  const topic = lesson.questions ? sourceName(lesson.questions) : withoutQuestions;
  return lesson.class?.name ? `${isolated(lesson.class.name)} · ${topic}` : topic;
}

export function dateOf({ createdAt }: LessonSummary, withTime = true): string {
  const day = { day: "numeric", month: "short", year: "numeric" } as const;
  const time = { hour: "numeric", minute: "2-digit" } as const;
  return new Date(createdAt).toLocaleString(`${language.get()}-u-nu-latn`, withTime ? { ...day, ...time } : day);
}

/** As 2026-12-31, for files. */
export function dayOf({ createdAt }: { createdAt: number }): string {
  return new Date(createdAt).toLocaleDateString("sv");
}

export function classTitle(name: string, pupils: number): string {
  return `${isolated(name || t.lesson.classList)} · ${t.lesson.pupils(pupils)}`;
}
