import { plainNumber } from "../digits.ts";
import type { Kind } from "../kind.ts";
import { isDrawn, type QuestionSet } from "../sources.ts";
import { choice } from "./choice.ts";

/** A sum that was put in a set to be practised. It keeps its topic, and so its number pad. */
export const setSum: Kind<QuestionSet> = {
  ...choice,
  fits(source, item) {
    const topic = source.kind === "set" ? source.items[item]?.topic : undefined;
    return topic !== undefined && !isDrawn(topic);
  },
  options: undefined,
  show: () => ({ input: "number" }),
  mark(set, item, text) {
    const given = plainNumber(text);
    return { given, right: choice.itemAt(set, item).right.includes(given) };
  },
};
