import { plainNumber } from "../digits.ts";
import type { Kind } from "../kind.ts";
import { type Item, isDrawn, type QuestionSet } from "../sources.ts";

const itemAt = ({ items }: QuestionSet, item: number): Item => items[item] as Item;

/** A sum that was put in a set to be practised. It keeps its topic, and so its number pad. */
export const setSum: Kind<QuestionSet> = {
  fits(source, item) {
    const topic = source.kind === "set" ? source.items[item]?.topic : undefined;
    return topic !== undefined && !isDrawn(topic);
  },
  count: ({ items }) => items.length,
  itemAt,
  show: () => ({ input: "number" }),
  mark(set, item, text) {
    const given = plainNumber(text);
    return { given, right: itemAt(set, item).right.includes(given) };
  },
};
