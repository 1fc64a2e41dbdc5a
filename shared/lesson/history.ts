// A class's history is its stored lessons. Nothing else is kept, so whatever saves or erases those does so to it.
import { itemCount, wordsOf } from "../questions/items.ts";
import type { QuestionSource, SourceSummary } from "../questions/sources.ts";
import { nameKey } from "../room/names.ts";
import { wholeTopic } from "./answers.ts";
import { pupilFor } from "./class-list.ts";
import type { Child, Lesson, Pupil } from "./lesson.ts";

const MOST_MISSES = 20;

/** A child in one lesson. `child` is missing if they were not on its list, and `pupil` if they were absent. */
export interface Attendance {
  lesson: Lesson;
  child?: string;
  pupil?: Pupil;
}

export interface ChildHistory extends Child {
  /** The latest first. */
  lessons: Attendance[];
}

/**
 * The children of `list`, and then whoever else has been in `lessons`, of which the latest is first. A child is known
 * by their id. One who had none, or was taken off the list and put back, is known by their name.
 */
export function historiesOf(list: readonly Child[], lessons: readonly Lesson[]): ChildHistory[] {
  const all: ChildHistory[] = list.map(({ id, name }) => ({ id, name, lessons: [] }));
  const byId = new Map(all.map((each) => [each.id, each]));
  const byName = new Map(all.map((each) => [nameKey(each.name), each]));
  const known = new Set(all.map(({ name }) => name));
  for (const lesson of lessons) {
    const listed = lesson.names.map((child) => ({ ...child, child: child.id, pupil: pupilFor(lesson, child) }));
    const others = lesson.pupils.flatMap((pupil) => (pupil.named && !pupil.child ? { ...pupil, pupil } : []));
    const taken = new Set(listed.map(({ id }) => byId.get(id)));
    for (const { id, name, child, pupil } of [...listed, ...others]) {
      let history = byId.get(id);
      if (!history) {
        const namesake = byName.get(nameKey(name));
        history = namesake && !taken.has(namesake) ? namesake : { id, name, lessons: [] };
        if (history !== namesake) all.push(history);
        byId.set(id, history);
        taken.add(history);
      }
      if (!known.has(name) && !byName.has(nameKey(name))) byName.set(nameKey(name), history);
      known.add(name);
      history.lessons.push({ lesson, child, pupil });
    }
  }
  return all;
}

/** Sums are one topic at every level, and a set stays one topic while it is edited. */
export function topicOf(source: SourceSummary | QuestionSource | null | undefined): string {
  return !source ? "" : source.kind === "sums" ? source.topic : `set ${source.name}`;
}

/** What the child had in their last lesson on `topic`, or else when they last had it as their own. */
export function levelFor(lessons: readonly Attendance[], topic: string): Pupil["topic"] {
  const last =
    lessons.find(({ lesson, pupil }) => pupil && topicOf(lesson.questions) === topic) ??
    lessons.find(({ pupil }) => topicOf(pupil?.topic) === topic);
  return last?.pupil?.topic && wholeTopic(last.pupil.topic);
}

export interface PastAnswer {
  source: QuestionSource;
  item: number;
  right: boolean;
}

/**
 * The items of `source` that a child missed in the last lesson that asked them, those never put right first.
 * `lessons` has the latest first. Questions are matched by their words, since a set or a level may have changed.
 */
export function missesIn(source: QuestionSource, lessons: readonly PastAnswer[][]): number[] {
  const keyOf = (from: QuestionSource, item: number): string => JSON.stringify(wordsOf(from, item));
  const tries = new Map<string, boolean[]>();
  for (const answers of lessons) {
    const own = new Map<string, boolean[]>();
    for (const answer of answers) {
      const key = keyOf(answer.source, answer.item);
      own.set(key, [answer.right, ...(own.get(key) ?? [])]);
    }
    for (const [key, marks] of own) if (!tries.has(key)) tries.set(key, marks);
  }
  const missed = [...tries].filter(([, marks]) => marks.includes(false));
  if (missed.length === 0) return [];
  const only = source.kind === "sums" ? source.only : undefined;
  const asked = [...Array(itemCount(source)).keys()].filter((item) => !only?.length || only.includes(item));
  const items = new Map(asked.map((item) => [keyOf(source, item), item]));
  return missed
    .sort(([, one], [, other]) => Number(one[0]) - Number(other[0]))
    .flatMap(([key]) => items.get(key) ?? [])
    .slice(0, MOST_MISSES);
}
