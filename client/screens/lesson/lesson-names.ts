import type { LessonSummary } from "../../../shared/lesson/views.ts";
import { language, t } from "../../i18n/i18n.ts";
import { sourceName } from "../choices/question-names.ts";

export function topicOf({ questions }: LessonSummary): string {
  return questions ? sourceName(questions) : t.setup.noQuestions;
}

export function dateOf({ createdAt }: LessonSummary, withTime = true): string {
  const day = { day: "numeric", month: "short", year: "numeric" } as const;
  const time = { hour: "numeric", minute: "2-digit" } as const;
  return new Date(createdAt).toLocaleString(`${language.get()}-u-nu-latn`, withTime ? { ...day, ...time } : day);
}
