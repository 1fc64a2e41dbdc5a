import type { Kind } from "../kind.ts";
import { lacksOptions } from "../options.ts";
import type { QuestionSet } from "../sources.ts";
import { nearest, spellingOf, withoutSpareSpaces } from "../spelling.ts";
import { choice } from "./choice.ts";

/** A set's question that asks to be typed, or a card with no options to borrow, which a lone option would give away. */
export const typed: Kind<QuestionSet> = {
  ...choice,
  fits(source, item) {
    if (source.kind !== "set") return false;
    const asked = choice.itemAt(source, item);
    return asked.typed === true || lacksOptions(asked, source.items);
  },
  options: undefined,
  show: () => ({ input: "text" }),
  mark(set, item, text) {
    const spelling = spellingOf(text);
    const meant = choice.itemAt(set, item).right.find((answer) => spellingOf(answer) === spelling);
    return choice.mark(set, item, meant ?? withoutSpareSpaces(text).normalize());
  },
  correction: (set, item, text) => nearest(choice.itemAt(set, item).right, text),
};
