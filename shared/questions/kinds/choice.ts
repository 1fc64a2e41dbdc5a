import type { Kind } from "../kind.ts";
import { lettersFor, optionsFor } from "../options.ts";
import { type Item, MOST_ANSWERS, type QuestionSet } from "../sources.ts";

/** A stored choice counts through the item's right answers, then its wrong ones, and from here the set's items. */
const FIRST_BORROWED = 2 * MOST_ANSWERS;

const itemAt = ({ items }: QuestionSet, item: number): Item => items[item] as Item;
const ownOptions = ({ right, wrong }: Item): string[] => [...right, ...wrong];

/** A set's question, answered by choosing an option. */
export const choice: Kind<QuestionSet> = {
  fits: (source) => source.kind === "set",
  count: ({ items }) => items.length,
  itemAt,
  options: (set, item, random) => optionsFor(itemAt(set, item), set.items, random),
  show(set, item) {
    const letters = lettersFor(itemAt(set, item));
    return { input: "choice", ...(letters && { letters }) };
  },
  mark(set, item, text) {
    const right = itemAt(set, item).right.includes(text);
    const own = ownOptions(itemAt(set, item)).indexOf(text);
    if (own >= 0) return { given: own, right };
    const lender = set.items.findIndex((other) => other.right[0] === text);
    return { given: lender < 0 ? text : FIRST_BORROWED + lender, right };
  },
  textOf: (set, item, given) =>
    given < FIRST_BORROWED ? ownOptions(itemAt(set, item))[given] : set.items[given - FIRST_BORROWED]?.right[0],
};
