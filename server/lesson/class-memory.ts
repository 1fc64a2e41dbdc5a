import { hasQuestion } from "../../shared/lesson/answers.ts";
import { called } from "../../shared/lesson/class-list.ts";
import {
  type Attendance,
  type ChildHistory,
  historiesOf,
  levelFor,
  missesIn,
  type PastAnswer,
  topicOf,
} from "../../shared/lesson/history.ts";
import type { Lesson, Pupil } from "../../shared/lesson/lesson.ts";
import { ownPractice, samePupil } from "../../shared/lesson/report.ts";
import type { QuestionSource } from "../../shared/questions/sources.ts";
import { sameJson } from "../../shared/room/view.ts";
import type { LessonStore } from "./lesson-store.ts";

/** A child's misses are looked for in this many of their lessons on a topic. */
const LESSONS_SEARCHED = 10;

/** What pupils bring to one lesson from earlier ones. */
export class ClassMemory {
  private histories: ChildHistory[] | undefined;

  constructor(
    private readonly store: LessonStore,
    private readonly questions: QuestionSource | null,
  ) {}

  /** `lesson`, with the level of whoever is newly known since `before`, and the misses for each new level. */
  recall(lesson: Lesson, before: Lesson): Lesson {
    const { questions } = this;
    if (!questions || lesson.pupils === before.pupils) return lesson;
    const pupils = lesson.pupils.map((pupil) => {
      const was = before.pupils.find(({ id }) => id === pupil.id);
      const isKnown = was && was.child === pupil.child;
      if (isKnown && sameJson(was.topic, pupil.topic)) return pupil;
      const past = this.lessonsOf(lesson, pupil);
      const topic = isKnown || pupil.topic !== undefined ? pupil.topic : this.topicFor(lesson, pupil, past);
      const source = topic === undefined ? questions : topic;
      return { ...pupil, topic, misses: source && lesson.phase !== "over" ? this.missesOf(past, source) : undefined };
    });
    return { ...lesson, pupils };
  }

  private lessonsOf(lesson: Lesson, { child, name, named }: Pupil): Attendance[] {
    if (!lesson.class) return [];
    this.histories ??= historiesOf(lesson.names, this.lessonsBefore(lesson, lesson.class.id));
    const history = child ? this.histories.find(({ id }) => id === child) : named && called(this.histories, name);
    return history ? history.lessons : [];
  }

  /** A set that has since been renamed is given today's name, by which its levels and misses are found. */
  private lessonsBefore({ code, createdAt, setId, questions }: Lesson, classId: string): Lesson[] {
    return this.store
      .codesOfClass(classId)
      .flatMap((each) => this.store.find(each) ?? [])
      .filter((each) => each.code !== code && each.createdAt <= createdAt)
      .map((each) => (setId && each.setId === setId ? { ...each, questions } : each));
  }

  private topicFor(lesson: Lesson, pupil: Pupil, past: Attendance[]): Pupil["topic"] {
    const earlier = lesson.practises ? this.store.find(lesson.practises) : undefined;
    const was = earlier && samePupil(earlier, lesson, pupil);
    if (!was) return levelFor(past, topicOf(earlier?.questions ?? this.questions));
    return was.topic && ownPractice(was.id, was.topic, this.store.answers(earlier.code, was.id));
  }

  private missesOf(past: Attendance[], source: QuestionSource): number[] | undefined {
    const lessons = past
      .filter(({ lesson, pupil }) => pupil && [lesson.questions, pupil.topic].map(topicOf).includes(topicOf(source)))
      .slice(0, LESSONS_SEARCHED);
    const misses = missesIn(
      source,
      lessons.map(({ lesson, pupil }) => this.answersOf(lesson.code, pupil as Pupil)),
    );
    return misses.length > 0 ? misses : undefined;
  }

  private answersOf(code: string, { id }: Pupil): PastAnswer[] {
    const questions = this.store.settings(code)?.questions ?? null;
    return this.store
      .answers(code, id)
      .flatMap((answer) =>
        "item" in answer && hasQuestion(answer, questions)
          ? { ...answer, source: (answer.topic ?? questions) as QuestionSource }
          : [],
      );
  }
}
