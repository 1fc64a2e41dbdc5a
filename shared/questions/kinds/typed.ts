import { plainNumber } from "../digits.ts";
import type { Kind } from "../kind.ts";
import { lacksOptions, plain } from "../options.ts";
import type { QuestionSet } from "../sources.ts";
import { choice } from "./choice.ts";

const bare = (text: string): string => plain(plainNumber(text)).replace(/\s+/g, " ");

/** A card with no options to borrow is answered by typing, since a lone option would give it away. */
export const loneCard: Kind<QuestionSet> = {
  ...choice,
  fits: (source, item) => source.kind === "set" && lacksOptions(choice.itemAt(source, item), source.items),
  options: undefined,
  show: () => ({ input: "text" }),
  mark(set, item, text) {
    const meant = choice.itemAt(set, item).right.find((answer) => bare(answer) === bare(text));
    return choice.mark(set, item, meant ?? text);
  },
};
