import { topicOf } from "../../../../shared/lesson/history.ts";
import type { LessonSummary, Progress } from "../../../../shared/lesson/views.ts";
import { phrases } from "../../../i18n/i18n.ts";
import { setName } from "../../choices/question-names.ts";
import type { Rows } from "../../choices/saving/workbook.ts";
import { dayOf } from "../lesson-names.ts";
import { trendOf } from "./trend.ts";

const t = phrases("lesson", "questions");

export type PupilProgress = Progress["pupils"][number];

/** `at` is a lesson's place in each pupil's scores. */
export interface Topic {
  key: string;
  name: string;
  lessons: (LessonSummary & { at: number })[];
}

/** The one taught last is first. A lesson that nobody came to is left out, or else all would seem absent. */
export function topicsIn({ lessons, pupils }: Progress): Topic[] {
  const topics = new Map<string, Topic>();
  for (const [at, lesson] of [...lessons.entries()].reverse()) {
    const { questions, setId, phase } = lesson;
    if (phase === "gathering" || !pupils.some(({ scores }) => scores[at])) continue;
    const key = setId ? `id ${setId}` : topicOf(questions);
    const name = questions?.kind === "set" ? setName(questions.name) : questions && t.topics[questions.topic];
    const topic = topics.get(key) ?? { key, name: name ?? t.setup.noQuestions, lessons: [] };
    topic.lessons.unshift({ ...lesson, at });
    topics.set(key, topic);
  }
  return [...topics.values()];
}

/** A row for each child. Each topic has a column for the trend, and then two for each lesson, which can be summed. */
export function progressTable(pupils: PupilProgress[], topics: Topic[]): Rows {
  const words = t.lessonReport;
  const headings = topics.flatMap(({ name, lessons }) => [
    name,
    ...lessons.flatMap((lesson) => [words.right, words.answered].map((what) => `${name} ${dayOf(lesson)}: ${what}`)),
  ]);
  const cellsOf = (pupil: PupilProgress, { lessons }: Topic): (string | number)[] => {
    const trend = trendOf(pupil, lessons);
    const scores = lessons.flatMap<string | number>(({ at }) => {
      const score = pupil.scores[at];
      return score ? [score.right, score.answered] : [pupil.absent.includes(at) ? words.absent : "", ""];
    });
    return [trend ? t.progress[trend] : "", ...scores];
  };
  return [
    [t.lobby.name, ...headings],
    ...pupils.map((pupil) => [pupil.name, ...topics.flatMap((topic) => cellsOf(pupil, topic))]),
  ];
}
