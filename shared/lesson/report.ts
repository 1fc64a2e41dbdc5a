import { copyOf, givenText, wordsOf } from "../questions/items.ts";
import { type Item, MOST_QUESTIONS, type QuestionSource, type Sums } from "../questions/sources.ts";
import { nameKey } from "../room/names.ts";
import { sameJson } from "../room/view.ts";
import { type Answer, type WordedAnswer, wholeTopic } from "./answers.ts";
import { absentees } from "./class-list.ts";
import { identityOf, type KeptLesson, type Lesson, type Pupil } from "./lesson.ts";
import type { Report, Score } from "./views.ts";

function groupBy<Value, Key>(values: readonly Value[], keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const group = groups.get(keyOf(value));
    if (group) group.push(value);
    else groups.set(keyOf(value), [value]);
  }
  return groups;
}

function scoreOf(answers: readonly { right: boolean }[]): Score {
  return { answered: answers.length, right: answers.filter(({ right }) => right).length };
}

/** An answer with its words. `question` is an item of the lesson's, or else the words of a sum from an own topic. */
function inWords(answer: Answer, questions: QuestionSource | null): WordedAnswer & { question: number | string } {
  if ("prompt" in answer) return { ...answer, question: `${answer.prompt} = ${answer.answer}` };
  const { pupil, topic, item, given, right } = answer;
  const source = (topic ?? questions) as QuestionSource;
  const worded = { pupil, right, ...wordsOf(source, item), given: givenText(source, item, given) };
  return topic ? inWords(worded, null) : { ...worded, question: item };
}

function commonestWrong(answers: readonly WordedAnswer[]): string | null {
  const wrong = answers.filter(({ right, given }) => !right && given !== "");
  const groups = [...groupBy(wrong, ({ given }) => given).values()];
  return groups.sort((one, other) => other.length - one.length)[0]?.[0]?.given ?? null;
}

export function reportOf({ lesson, settings, answers: all }: KeptLesson): Report {
  const { pupils } = lesson;
  const ids = new Set(pupils.map(({ id }) => id));
  const answers = all.filter(({ pupil }) => ids.has(pupil)).map((answer) => inWords(answer, settings.questions));
  const misses = ({ answered, right }: Score): number => answered - right;
  const rows = [...groupBy(answers, ({ question }) => question)]
    .map(([question, given]) => {
      const { prompt, answer } = given[0] as WordedAnswer;
      const item = typeof question === "number" ? question : null;
      const picture = item === null ? undefined : wordsOf(settings.questions as QuestionSource, item).picture;
      return {
        question,
        item,
        prompt,
        ...(picture && { picture }),
        ...scoreOf(given),
        answer,
        commonestWrong: commonestWrong(given),
      };
    })
    .sort(
      (one, other) =>
        Number(one.item === null) - Number(other.item === null) ||
        misses(other) - misses(one) ||
        one.right - other.right,
    );
  const places = new Map(rows.map(({ question }, place) => [question, place]));
  const byPupil = groupBy(answers, ({ pupil }) => pupil);
  return {
    absent: absentees(lesson),
    questions: rows.map(({ question: _question, ...row }) => row),
    pupils: pupils.map((pupil) => {
      const own = byPupil.get(pupil.id) ?? [];
      const marks = [...groupBy(own, ({ question }) => places.get(question) as number)].map(
        ([place, given]): [number, number, number] => [place, given.length, scoreOf(given).right],
      );
      return { ...identityOf(pupil), ...scoreOf(own), marks };
    }),
  };
}

/** The lesson's own questions that somebody missed, as a set's items. */
export function missedItems(kept: KeptLesson): Item[] {
  const source = kept.settings.questions as QuestionSource;
  const missed = reportOf(kept).questions.flatMap(({ item, answered, right }) =>
    right < answered ? (item ?? []) : [],
  );
  return missed.slice(0, MOST_QUESTIONS).map((item) => copyOf(source, item));
}

/** Who a pupil was in an earlier lesson: by their place in the same class, or else their name, or else their device. */
export function samePupil(earlier: Lesson, now: Lesson, { child, name, named, device }: Pupil): Pupil | undefined {
  const isSameClass = now.class !== undefined && now.class.id === earlier.class?.id;
  return earlier.pupils.find((each) =>
    isSameClass && child && each.child
      ? each.child === child
      : each.named === named && (named ? nameKey(each.name) === nameKey(name) : each.device === device),
  );
}

/** What a pupil missed of their own topic, or all of it if they missed nothing. */
export function ownPractice(id: string, topic: Sums, answers: readonly Answer[]): Sums {
  const missed = answers.flatMap((answer) =>
    "item" in answer && answer.pupil === id && !answer.right && sameJson(answer.topic, wholeTopic(topic))
      ? answer.item
      : [],
  );
  return missed.length > 0 ? { ...topic, only: [...new Set(missed)].slice(0, MOST_QUESTIONS) } : wholeTopic(topic);
}
