import { type Item, MOST_QUESTIONS, type QuestionSource } from "../questions/sources.ts";
import { type Answer, identityOf, type Pupil } from "./lesson.ts";
import type { Report, Score } from "./views.ts";

const WRONG_OPTIONS = 3;

function groupBy<Value, Key>(values: readonly Value[], keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const group = groups.get(keyOf(value));
    if (group) group.push(value);
    else groups.set(keyOf(value), [value]);
  }
  return groups;
}

function scoreOf(answers: readonly Answer[]): Score {
  return { answered: answers.length, right: answers.filter(({ right }) => right).length };
}

function commonestWrong(answers: readonly Answer[]): string | null {
  const wrong = answers.filter(({ right, given }) => !right && given !== "");
  const groups = [...groupBy(wrong, ({ given }) => given).values()];
  return groups.sort((one, other) => other.length - one.length)[0]?.[0]?.given ?? null;
}

export function reportOf(pupils: readonly Pupil[], all: readonly Answer[]): Report {
  const ids = new Set(pupils.map(({ id }) => id));
  const answers = all.filter(({ pupil }) => ids.has(pupil));
  const misses = ({ answered, right }: Score): number => answered - right;
  const questions = [...groupBy(answers, ({ prompt }) => prompt)]
    .map(([prompt, given]) => ({
      prompt,
      ...scoreOf(given),
      answer: (given[0] as Answer).answer,
      commonestWrong: commonestWrong(given),
    }))
    .sort((one, other) => misses(other) - misses(one) || one.right - other.right);
  const places = new Map(questions.map(({ prompt }, place) => [prompt, place]));
  const byPupil = groupBy(answers, ({ pupil }) => pupil);
  return {
    questions,
    pupils: pupils.map((pupil) => {
      const own = byPupil.get(pupil.id) ?? [];
      const marks = [...groupBy(own, ({ prompt }) => places.get(prompt) as number)].map(
        ([place, given]): [number, number, number] => [place, given.length, scoreOf(given).right],
      );
      return { ...identityOf(pupil), ...scoreOf(own), marks };
    }),
  };
}

/** The questions that somebody missed, as a set's items. Sums and cards are given wrong options to choose among. */
export function missedItems({ questions }: Report, source: QuestionSource | null): Item[] {
  const items = source?.kind === "set" ? source.items : [];
  const byPrompt = groupBy(items, ({ prompt }) => prompt);
  const missed = questions.filter(({ answered, right }) => right < answered).slice(0, MOST_QUESTIONS);
  return missed.map(({ prompt, answer, commonestWrong }) => {
    const asked = byPrompt.get(prompt);
    const item = asked?.find(({ right }) => right.includes(answer)) ?? { prompt, right: [answer], wrong: [] };
    if (item.wrong.length > 0) return item;
    const after = items.indexOf(item) + 1;
    const likely = asked
      ? [...items.slice(after), ...items.slice(0, after)].map(({ right }) => right[0] as string)
      : [1, -1, 2, 10].map((step) => String(Math.abs(Number(answer) + step)));
    const rights = new Set((asked ?? [item]).flatMap(({ right }) => right.map((text) => text.toLowerCase())));
    // An answer may be any text, and the whole class will see these.
    const isOption = (text: string): boolean => (asked ? likely.includes(text) : /^\d{1,4}$/.test(text));
    const tempting = commonestWrong !== null && isOption(commonestWrong) ? [commonestWrong] : [];
    const wrong = [...new Set([...tempting, ...likely])].filter((text) => !rights.has(text.toLowerCase()));
    return { ...item, wrong: wrong.slice(0, WRONG_OPTIONS) };
  });
}
