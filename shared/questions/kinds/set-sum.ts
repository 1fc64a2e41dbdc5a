import { plainNumber } from "../digits.ts";
import type { Kind } from "../kind.ts";
import { isDrawn, type QuestionSet } from "../sources.ts";
import { choice } from "./choice.ts";

/** A sum that was put in a set to be practised. It keeps its topic, and so its number pad, unless it came with options. */
export const setSum: Kind<QuestionSet> = {
  ...choice,
  fits(source, item) {
    const copy = source.kind === "set" ? source.items[item] : undefined;
    return copy?.topic !== undefined && copy.wrong.length === 0 && !isDrawn(copy.topic);
  },
  options: undefined,
  show: () => ({ input: "number" }),
  mark(set, item, text) {
    const given = plainNumber(text);
    return { given, right: choice.itemAt(set, item).right.includes(given) };
  },
};
